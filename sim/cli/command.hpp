#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/interface.hpp"
#include "suite/outputs.hpp"

namespace carrysim::cli {

enum class Exit {
  passed = 0,
  failed = 1,     ///< A check failed, or a golden differs or is missing.
  bad_input = 2,  ///< Bad usage too.
  machine_failed = 3,
  interrupted = 130  ///< Long work was cut short by Ctrl-C before anything failed.
};

/// A flag such as "--jobs", or a positional argument such as "FILE", and where its value goes.
struct Option {
  std::string name;
  std::string value_name;
  std::variant<bool*, int*, double*, std::optional<int>*, std::optional<double>*, std::string*,
               std::vector<std::string>*>
      target;
  std::string help;
  bool required = false;
};

struct Usage {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::vector<std::string> examples;  ///< Each follows "carrysim NAME".
};

/// One subcommand. It describes its options as plain data, which keeps CLI11, a slow header, to one file.
class Command : public Interface {
 public:
  virtual Usage usage() = 0;

  /// Called first, and even after bad usage, when only the options that take text may be filled in.
  virtual void claim_outputs() {}

  /// Called once the options are filled in. May throw InputError or SystemError.
  virtual Exit run() = 0;

  /// Called if the command cannot come to a verdict, so that its reports can say why.
  virtual void report_abort(const std::vector<Diagnostic>& /*causes*/) {}

  suite::Outputs& outputs() { return outputs_; }

 private:
  suite::Outputs outputs_;
};

std::unique_ptr<Command> run_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> update_command();
std::unique_ptr<Command> sweep_command();
std::unique_ptr<Command> hunt_command();
std::unique_ptr<Command> tune_command();
std::unique_ptr<Command> merge_command();
std::unique_ptr<Command> analyze_command();
std::unique_ptr<Command> diff_command();
std::unique_ptr<Command> view_command();
std::unique_ptr<Command> list_command();
std::unique_ptr<Command> validate_command();
std::unique_ptr<Command> inspect_command();
std::unique_ptr<Command> init_command();
std::unique_ptr<Command> schema_command();
std::unique_ptr<Command> manual_command();
std::unique_ptr<Command> completions_command();

/// The table that the help, the manual and the completions all come from.
std::vector<std::unique_ptr<Command>> all_commands();

inline constexpr const char* program_summary =
    "Simulates carrying objects in games, checks the physics, and diffs the result against goldens.";
inline constexpr const char* exit_statuses =
    "0 passed; 1 a check failed, or a golden differs or is missing; 2 bad input; 3 the machine failed.";

/// Names the simulation's revision and the engines too, since goldens depend on them.
std::string version_text();

}  // namespace carrysim::cli
