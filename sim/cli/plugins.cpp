#include "cli/plugins.hpp"

#include "carry/plugin/library.hpp"

namespace carrysim::cli {
namespace {

ModelCatalog catalog_of(const std::vector<std::string>& files) {
  try {
    CustomModels models;
    for (const std::string& file : files) load_plugin(file, models);
    return ModelCatalog(std::move(models));
  } catch (const InputError& error) {
    return ModelCatalog::refusing(error.what());
  }
}

}  // namespace

Option Plugins::flag() {
  return {"--plugin", "FILE", &files_, "Load carry models from this shared library; repeatable"};
}

std::shared_ptr<const ModelCatalog> Plugins::load(double time_limit) {
  if (files_.empty() || catalog_) return catalog_;
  for (const std::string& file : files_) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
      throw InputError(Location::of("--plugin " + file), "there is no such file");
  }
  supervisor_.emplace(time_limit);
  return catalog_ = std::make_shared<const ModelCatalog>(catalog_of(files_));
}

}  // namespace carrysim::cli
