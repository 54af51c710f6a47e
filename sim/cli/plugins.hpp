#pragma once

#include <optional>
#include <set>

#include "carry/plugin/declaration.hpp"
#include "cli/command.hpp"
#include "load/catalog.hpp"
#include "load/project.hpp"
#include "load/resources.hpp"
#include "platform/paths.hpp"
#include "platform/processes/supervisor.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {

inline load::ModelCatalog catalog_of(const std::vector<std::string>& files) {
  try {
    carry::ModelTypes models;
    for (const std::string& file : files) load_plugin(file, models);
    return load::ModelCatalog(std::move(models));
  } catch (const InputError& error) {
    return load::ModelCatalog::refusing(error.what());
  }
}

/// Says what a plugin did to end the command, and gives the status for that.
inline int report_accusation(const std::string& accusation) {
  report::Terminal::errors({{{}, accusation}});
  return static_cast<int>(Exit::failed);
}

/// `--plugin`, or else the plugins of the project: the only ways that code comes into the program. It must
/// live until its command has ended.
class Plugins {
 public:
  Option flag() {
    return {"--plugin", "FILE", &files_,
            "Load carry models from this shared library, and not the project's; repeatable"};
  }

  /// Without the flag, takes the plugins of the projects that these folders are in. Throws InputError if
  /// those differ, since a command has one set of models.
  void adopt(const std::set<std::filesystem::path>& folders);

  /// Null if there are none. The first call starts the supervisor, with `time_limit`, and loads the files.
  /// Throws InputError if one is missing.
  std::shared_ptr<const load::ModelCatalog> load(double time_limit) {
    if (files_.empty() || catalog_) return catalog_;
    for (std::string& file : files_) {
      const std::filesystem::path library = platform::library_file(file);
      if (std::error_code ignored; !std::filesystem::is_regular_file(library, ignored))
        throw InputError(Location::of("--plugin " + file), "there is no such file");
      file = library.generic_string();
    }
    supervisor_.emplace(time_limit, report_accusation);
    return catalog_ = std::make_shared<const load::ModelCatalog>(catalog_of(files_));
  }

  const std::vector<std::string>& files() const { return files_; }

 private:
  std::vector<std::string> files_;
  std::optional<platform::Supervisor> supervisor_;
  std::shared_ptr<const load::ModelCatalog> catalog_;
};

}  // namespace carrysim::cli
