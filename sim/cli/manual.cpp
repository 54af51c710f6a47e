#include <fmt/core.h>

#include "cli/command.hpp"
#include "core/text.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

/// Text that roff takes literally, even at the start of a line.
std::string roff(std::string_view text) {
  return "\\&" + replaced(text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}});
}

std::string manual_section(const Usage& usage) {
  std::string text = fmt::format(".SS carrysim {}\n{}.\n", usage.name, roff(usage.summary));
  for (const Option& option : usage.options) {
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(replaced(option.name, {{",", ", "}})),
                        roff(option.value_name), roff(option.help));
  }
  text += ".PP\n.EX\n";
  for (const std::string& example : usage.examples)
    text += roff("carrysim " + usage.name + " " + example) + "\n";
  return text + ".EE\n";
}

class ManualCommand final : public Command {
 public:
  Usage usage() override { return {"manual", "Print the man page", {}, {"| man -l -"}}; }

  Exit run() override {
    std::string page = fmt::format(
        ".TH CARRYSIM 1 \"\" \"carrysim {}\"\n"
        ".SH NAME\ncarrysim \\- simulation and regression harness for carrying objects in games\n"
        ".SH SYNOPSIS\n\\fBcarrysim\\fR \\fICOMMAND\\fR [\\fIARGUMENT\\fR...]\n.br\n\\fBcarrysim "
        "\\-\\-version\\fR\n"
        ".SH DESCRIPTION\n{}\n.SH COMMANDS\n",
        CARRYSIM_VERSION, roff(program_summary));
    for (const auto& command : all_commands()) page += manual_section(command->usage());
    page += ".SH EXIT STATUS\n" + roff(exit_statuses) + "\n";
    page += ".SH SEE ALSO\nThe whole manual is in \\fIshare/doc/carrysim\\fR.\n";
    report::Terminal::raw(page);
    return Exit::passed;
  }
};

}  // namespace

std::unique_ptr<Command> manual_command() { return std::make_unique<ManualCommand>(); }

}  // namespace carrysim::cli
