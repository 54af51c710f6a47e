#include "cli/flags.hpp"
#include "report/html/html.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

class ViewCommand final : public Command {
 public:
  Usage usage() override {
    return {
        "view",
        "Write the HTML replay of a trace",
        {{"TRACE", "", &trace_file_, "The trace to replay", true},
         {"GOLDEN", "", &golden_file_, "A trace to show as its ghost: the golden, or another carry model's"},
         {"--html", "OUT", &html_file_, "Write the replay here (default: the trace's name, with .html)"},
         {"--scene", "SCENARIO", &scene_file_,
          "Its scenario, if the files of its shapes are not found without"}},
        {"failures/doorway_carry.json golden/doorway_carry.json",
         "velocity_spring.json force_spring.json --html models.html"}};
  }

  void claim_outputs() override {
    if (html_file_.empty() && !trace_file_.empty())
      html_file_ = std::filesystem::path(trace_file_).stem().generic_string() + ".html";
    for (const std::string& input : {trace_file_, golden_file_}) outputs().protect(input, "a trace");
    outputs().claim("--html", html_file_, suite::FileKind::page);
  }

  Exit run() override {
    report::require_viewer("view");
    std::optional<std::filesystem::path> ghost;
    if (!golden_file_.empty()) ghost = golden_file_;
    std::optional<std::filesystem::path> folder;
    if (!scene_file_.empty()) folder = scene_file_;
    if (folder && !std::filesystem::is_directory(*folder)) folder = folder->parent_path();
    const report::TracePage page = report::html_report(trace_file_, ghost, folder);
    for (const std::string& warning : page.warnings) report::Terminal::warnings({{{}, warning}});
    outputs().write(html_file_, page.html);
    report::Terminal().line("wrote " + html_file_);
    return Exit::passed;
  }

 private:
  std::string trace_file_;
  std::string golden_file_;
  std::string html_file_;
  std::string scene_file_;
};

}  // namespace

std::unique_ptr<Command> view_command() { return std::make_unique<ViewCommand>(); }

}  // namespace carrysim::cli
