#include "cli/command.hpp"

#include <fmt/core.h>

#include "dynamics/engine.hpp"
#include "trace/trace.hpp"

namespace carrysim::cli {

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make :
       {run_command, check_command, update_command, sweep_command, hunt_command, tune_command, merge_command,
        analyze_command, diff_command, view_command, list_command, validate_command, inspect_command,
        init_command, schema_command, manual_command, completions_command})
    commands.push_back(make());
  return commands;
}

std::string version_text() {
  std::string text =
      fmt::format("carrysim {} (simulation revision {}", CARRYSIM_VERSION, trace::simulation_revision);
  for (const EngineName name : all_engines) {
    const dynamics::EngineType& engine = dynamics::engine_type(name);
    text += "; " + to_string(engine.build) + (engine.is_at_hand() ? "" : ", not installed");
  }
  return text + ")";
}

}  // namespace carrysim::cli
