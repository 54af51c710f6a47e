#include <fmt/core.h>

#include "cli/flags.hpp"
#include "core/text.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

using Usages = std::vector<Usage>;

bool is_flag(const Option& option) { return option.name.starts_with('-'); }
std::string long_name(const Option& flag) { return flag.name.substr(flag.name.find(',') + 1); }
bool takes_value(const Option& flag) { return !std::holds_alternative<bool*>(flag.target); }

std::string command_names(const Usages& usages) {
  std::vector<std::string> names;
  for (const Usage& usage : usages) names.push_back(usage.name);
  return join(names, " ") + " --help --version";
}

std::string flag_names(const Usage& usage) {
  std::string names;
  for (const Option& option : usage.options) {
    if (is_flag(option)) names += long_name(option) + " ";
  }
  return names + "--help";
}

std::string for_bash(const Usages& usages) {
  std::string cases;
  for (const Usage& usage : usages)
    cases += fmt::format("      {}) words='{}' ;;\n", usage.name, flag_names(usage));
  return fmt::format(R"(_carrysim() {{
  local words=''
  if [ "$COMP_CWORD" -eq 1 ]; then
    words='{}'
  elif [[ $2 == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$2"))
}}
complete -o default -F _carrysim carrysim
)",
                     command_names(usages), cases);
}

std::string for_zsh(const Usages& usages) {
  const auto escaped = [](const std::string& text) {
    return replaced(text, {{"'", R"('\'')"}, {"[", "\\["}, {"]", "\\]"}, {":", "\\:"}});
  };
  std::string commands;
  std::string cases;
  for (const Usage& usage : usages) {
    commands += fmt::format("    '{}:{}'\n", usage.name, escaped(usage.summary));
    cases += "  " + usage.name + ") _arguments";
    for (const Option& option : usage.options) {
      if (!is_flag(option)) continue;
      cases += fmt::format(" \\\n    '*{}[{}]{}'", long_name(option), escaped(option.help),
                           takes_value(option) ? ":" + option.value_name + ":_files" : "");
    }
    cases += " '*:file:_files' ;;\n";
  }
  return fmt::format(R"(#compdef carrysim
if ((CURRENT == 2)); then
  local -a commands=(
{}  )
  _describe command commands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     commands, cases);
}

std::string for_fish(const Usages& usages) {
  const auto escaped = [](const std::string& text) { return replaced(text, {{"'", "\\'"}, {"\\", "\\\\"}}); };
  std::string text;
  for (const Usage& usage : usages) {
    text += fmt::format("complete -c carrysim -n __fish_use_subcommand -f -a {} -d '{}'\n", usage.name,
                        escaped(usage.summary));
    for (const Option& option : usage.options) {
      if (!is_flag(option)) continue;
      text += fmt::format("complete -c carrysim -n '__fish_seen_subcommand_from {}' -l {}{} -d '{}'\n",
                          usage.name, long_name(option).substr(2), takes_value(option) ? " -r" : "",
                          escaped(option.help));
    }
  }
  return text;
}

std::string for_powershell(const Usages& usages) {
  std::string cases;
  for (const Usage& usage : usages) cases += fmt::format("    '{}' = '{}'\n", usage.name, flag_names(usage));
  return fmt::format(R"(Register-ArgumentCompleter -Native -CommandName carrysim, carrysim.exe -ScriptBlock {{
  param($word, $line, $cursor)
  $flags = @{{
{}  }}
  $before = @($line.CommandElements | Where-Object {{ $_.Extent.EndOffset -lt $cursor }})
  $words = if ($before.Count -eq 1) {{ '{}' }} elseif ($word -like '-*') {{ $flags[$before[1].Extent.Text] }}
  "$words" -split ' ' | Where-Object {{ $_ -and $_.StartsWith($word) }}
}}
)",
                     cases, command_names(usages));
}

class CompletionsCommand final : public Command {
 public:
  Usage usage() override {
    return {"completions",
            "Print a script that completes commands and flags in a shell",
            {{"SHELL", "", &shell_, "bash, zsh, fish or powershell", true}},
            {"powershell | Out-String | Invoke-Expression"}};
  }

  Exit run() override {
    const std::map<std::string, std::string (*)(const Usages&)> scripts{
        {"bash", for_bash}, {"zsh", for_zsh}, {"fish", for_fish}, {"powershell", for_powershell}};
    const auto script = scripts.find(lowercase(shell_));
    if (script == scripts.end())
      throw InputError({}, "the shell is bash, zsh, fish or powershell, not " + quote(shell_));
    const std::vector<std::unique_ptr<Command>> commands = all_commands();
    Usages usages;
    for (const auto& command : commands) usages.push_back(command->usage());
    report::Terminal::raw(script->second(usages));
    return Exit::passed;
  }

 private:
  std::string shell_;
};

}  // namespace

std::unique_ptr<Command> completions_command() { return std::make_unique<CompletionsCommand>(); }

}  // namespace carrysim::cli
