#include "cli/flags.hpp"
#include "core/files.hpp"
#include "core/json_text.hpp"
#include "embedded/starter_scenario.hpp"
#include "embedded/starter_workflow.hpp"
#include "report/terminal.hpp"
#include "scenario/keys/publish.hpp"
#include "scenario/load.hpp"

namespace carrysim::cli {
namespace {

namespace fs = std::filesystem;

std::string starter_golden(const fs::path& file) {
  const Scenario scenario = parse_scenario(embedded::starter_scenario, file);
  return run_scene(Scene(scenario), {.write_trace = true}).trace;
}

class InitCommand final : public Command {
 public:
  Usage usage() override {
    return {"init",
            "Start a project with a scenario, its golden and a GitHub workflow",
            {{"DIR", "", &folder_, "Where to put them (default: here). No file is overwritten"}},
            {"my_game"}};
  }

  Exit run() override {
    const fs::path folder = folder_;
    const fs::path scenario = folder / "scenarios/first_carry.yaml";
    const std::vector<std::pair<fs::path, std::string>> files{
        {scenario, std::string(embedded::starter_scenario)},
        {folder / "golden/first_carry.json", starter_golden(scenario)},
        {folder / "carrysim.schema.json", to_json(keys::json_schema(), 3) + "\n"},
        {folder / ".github/workflows/carrysim.yml", std::string(embedded::starter_workflow)}};

    Problems problems;
    for (const auto& [file, content] : files) {
      if (fs::exists(fs::symlink_status(file)))
        problems.add(Location::of(file.string()), "already exists, so init wrote nothing");
    }
    problems.throw_if_any();

    const Terminal terminal;
    for (const auto& [file, content] : files) {
      write_file(file, content);
      terminal.heading("new", Terminal::Tone::good, file.string());
    }
    terminal.line("Next: carrysim check" + (folder_.empty() ? "" : " " + (folder / "scenarios").string()));
    return Exit::passed;
  }

 private:
  std::string folder_;
};

}  // namespace

std::unique_ptr<Command> init_command() { return std::make_unique<InitCommand>(); }

}  // namespace carrysim::cli
