#pragma once

#include <optional>

#include "cli/command.hpp"
#include "load/resources.hpp"
#include "platform/processes/supervisor.hpp"

namespace carrysim::cli {

/// `--plugin`, the only way that code comes into the program. It must live until its command has ended.
class Plugins {
 public:
  Option flag();

  /// Null without the flag. The first call starts the supervisor, with `time_limit`, and loads the files.
  /// Throws InputError if one is missing.
  std::shared_ptr<const load::ModelCatalog> load(double time_limit);

 private:
  std::vector<std::string> files_;
  std::optional<platform::Supervisor> supervisor_;
  std::shared_ptr<const load::ModelCatalog> catalog_;
};

}  // namespace carrysim::cli
