#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/isolation.hpp"
#include "cli/plugins.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "platform/processes/program.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

void add_option(CLI::App& app, const Option& option) {
  const bool positional = !option.name.starts_with('-');
  CLI::Option* added = std::visit(
      Overloaded{
          [&](bool* flag) { return app.add_flag(option.name, *flag, option.help); },
          // A repeatable flag takes one value each time, so that it does not swallow the paths after it.
          [&](std::vector<std::string>* list) {
            return app.add_option(option.name, *list, option.help)->allow_extra_args(positional);
          },
          [&](auto* value) { return app.add_option(option.name, *value, option.help); },
      },
      option.target);
  // CLI11 would take "010" for octal, and refuse "1e6".
  if (std::holds_alternative<int*>(option.target) ||
      std::holds_alternative<std::optional<int>*>(option.target)) {
    added->transform([](const std::string& text) {
      const double value = parse_number(text).value_or(0.5);
      return value == std::floor(value) && std::abs(value) < 1e15 ? std::to_string(std::llround(value))
                                                                  : text;
    });
  }
  added->type_name(option.value_name)->required(option.required);
}

void add_command(CLI::App& app, const Usage& usage) {
  CLI::App& command = *app.add_subcommand(usage.name, usage.summary);
  for (const Option& option : usage.options) add_option(command, option);
  std::string footer = usage.examples.size() == 1 ? "Example:" : "Examples:";
  for (const std::string& example : usage.examples)
    footer += "\n  carrysim " + usage.name + (example.empty() ? "" : " ") + example;
  command.footer(footer);
}

/// CLI11 only says that an argument was not expected.
std::string usage_error(const CLI::App& app, const CLI::ParseError& error) {
  const CLI::App& command = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
  const std::vector<std::string> unknown = app.remaining(true);
  const std::string help =
      "; see 'carrysim " + (&command == &app ? "" : command.get_name() + " ") + "--help'";
  if (unknown.empty()) return error.what() + help;

  std::vector<std::string> known;
  for (const CLI::App* other : command.get_subcommands({})) known.push_back(other->get_name());
  for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
  const std::string& word = unknown.front();
  const std::string hint = suggestion(word.substr(0, word.find('=')), known);
  return std::string(word.starts_with('-') ? "unknown flag "
                     : &command == &app    ? "unknown command "
                                           : "unexpected argument ") +
         quote(word) + (hint.empty() ? help : hint);
}

const std::vector<std::string>& values_of(const CLI::App& parsed, const Option& option) {
  return parsed.get_option(option.name.substr(option.name.find(',') + 1))->results();
}

/// Fills in the options that take text, which CLI11 may not have come to.
void salvage(const CLI::App& parsed, const Usage& usage) {
  for (const Option& option : usage.options) {
    const std::vector<std::string>& values = values_of(parsed, option);
    if (values.empty()) continue;
    if (auto* const* text = std::get_if<std::string*>(&option.target)) **text = values.back();
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&option.target)) **list = values;
  }
}

void expand_paths(const Usage& usage) {
  for (const Option& option : usage.options) {
    auto* const* list = std::get_if<std::vector<std::string>*>(&option.target);
    if (list == nullptr || option.name.starts_with('-')) continue;
    for (const std::string& typed : std::exchange(**list, {}))
      std::ranges::copy(platform::expand_wildcards(typed), std::back_inserter(**list));
  }
}

/// CLI11 takes whatever follows a flag for its value.
std::string swallowed_flag(const CLI::App& parsed, const Usage& usage) {
  for (const Option& option : usage.options) {
    for (const std::string& value : values_of(parsed, option)) {
      if (option.name.starts_with('-') && value.starts_with("--"))
        return option.name + " needs its " + option.value_name + ", but is followed by the flag " +
               quote(value);
    }
  }
  return "";
}

/// The status and the causes of the exception that is being handled.
std::pair<Exit, std::vector<Diagnostic>> current_error() {
  try {
    throw;
  } catch (const InputError& error) {
    return {Exit::bad_input, error.problems()};
  } catch (const std::filesystem::filesystem_error& error) {
    return {Exit::bad_input, {{Location::of(error.path1().generic_string()), error.code().message()}}};
  } catch (const std::bad_alloc&) {
    return {Exit::machine_failed, {{{}, "out of memory"}}};
  } catch (const std::exception& error) {
    return {Exit::machine_failed, {{{}, error.what()}}};
  }
}

Exit carry_out(Command& command, const std::string& misuse) {
  try {
    command.claim_outputs();
    if (!misuse.empty()) throw InputError({}, misuse);
    command.outputs().throw_if_refused();
    return command.run();
  } catch (const std::exception&) {
    const auto [status, causes] = current_error();
    report::Terminal::errors(causes);
    command.report_abort(causes);
    return status;
  }
}

Exit dispatch(int argc, char** argv) {
  const std::vector<std::unique_ptr<Command>> commands = all_commands();
  CLI::App app(program_summary, "carrysim");
  app.set_version_flag("--version", version_text);
  app.require_subcommand(1);
  app.get_formatter()->column_width(32);
  for (const auto& command : commands) add_command(app, command->usage());
  app.footer(std::string("Exit status: ") + exit_statuses);
  std::string misuse;
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::passed;
  } catch (const CLI::ParseError& error) {
    misuse = usage_error(app, error);
  }
  const auto is_chosen = [&](const auto& command) { return app.got_subcommand(command->usage().name); };
  const auto chosen = std::ranges::find_if(commands, is_chosen);
  if (chosen == commands.end()) throw InputError({}, misuse);
  const Usage usage = (*chosen)->usage();
  const CLI::App& parsed = *app.get_subcommand(usage.name);
  if (!misuse.empty()) salvage(parsed, usage);
  expand_paths(usage);
  const std::string swallowed = swallowed_flag(parsed, usage);
  return carry_out(**chosen, swallowed.empty() ? misuse : swallowed);
}

int status_of(const std::function<int()>& work) {
  try {
    return work();
  } catch (const std::exception&) {
    const auto [status, causes] = current_error();
    report::Terminal::errors(causes);
    return static_cast<int>(status);
  }
}

}  // namespace
}  // namespace carrysim::cli

int main(int argc, char** argv) {
  using namespace carrysim::cli;
  const auto command = [&] { return status_of([&] { return static_cast<int>(dispatch(argc, argv)); }); };
  return status_of([&] { return carrysim::platform::play({command, hire_worker, report_accusation}); });
}
