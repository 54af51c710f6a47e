#include "cli/plugins.hpp"

#include "carry/plugin/library.hpp"
#include "load/catalog.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

load::ModelCatalog catalog_of(const std::vector<std::string>& files) {
  try {
    carry::ModelTypes models;
    for (const std::string& file : files) load_plugin(file, models);
    return load::ModelCatalog(std::move(models));
  } catch (const InputError& error) {
    return load::ModelCatalog::refusing(error.what());
  }
}

}  // namespace

Option Plugins::flag() {
  return {"--plugin", "FILE", &files_, "Load carry models from this shared library; repeatable"};
}

std::shared_ptr<const load::ModelCatalog> Plugins::load(double time_limit) {
  if (files_.empty() || catalog_) return catalog_;
  for (const std::string& file : files_) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
      throw InputError(Location::of("--plugin " + file), "there is no such file");
  }
  supervisor_.emplace(time_limit, [](const std::string& accusation) {
    report::Terminal::errors({{{}, accusation}});
    return static_cast<int>(Exit::failed);
  });
  return catalog_ = std::make_shared<const load::ModelCatalog>(catalog_of(files_));
}

}  // namespace carrysim::cli
