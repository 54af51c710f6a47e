#include "assets/godot/keys.hpp"
#include "cli/flags.hpp"
#include "cli/workflow.hpp"
#include "core/json_text.hpp"
#include "embedded/starter_gitattributes.hpp"
#include "embedded/starter_project.hpp"
#include "embedded/starter_scenario.hpp"
#include "load/keys/tables.hpp"
#include "load/load.hpp"
#include "platform/files.hpp"
#include "report/text/terminal.hpp"
#include "suite/godot_starter.hpp"

namespace carrysim::cli {
namespace {

namespace fs = std::filesystem;

bool holds_exactly(const fs::path& file, const std::string& content) {
  return fs::is_regular_file(file) && fs::file_size(file) == content.size() &&
         platform::read_file(file, content.size()) == content;
}

/// Why Jolt cannot run here, if `folder` is a Godot project that names it. Otherwise empty.
std::string obstacle_to_jolt(const fs::path& folder) {
  if (std::error_code ignored; !fs::is_regular_file(folder / "project.godot", ignored)) return "";
  if (assets::godot::Project game(folder, assets::read_asset_bytes); !runs_on_jolt(game)) return "";
  try {
    dynamics::engine_type(EngineName::jolt).require();
    return "";
  } catch (const std::domain_error& obstacle) {
    return obstacle.what();
  }
}

class InitCommand final : public Command {
 public:
  Usage usage() override {
    return {"init",
            "Start a project with a carrysim.yaml, a scenario, its golden and a GitHub workflow",
            {{"DIR", "", &folder_,
              "Where to put them (default: here). In a Godot project, the scenario uses its main scene. No "
              "file is overwritten"},
             {"--releases", "OWNER/NAME", &releases_,
              "The GitHub repository that has carrysim's releases (default: ask)"}},
            {"my_game --releases my-studio/carrysim"}};
  }

  Exit run() override {
    const fs::path folder = folder_;
    const fs::path scenario = folder / "scenarios/first_carry.yaml";
    const fs::path project_file = folder / load::project_file_name;
    const std::string no_jolt = obstacle_to_jolt(folder);
    std::string project(embedded::starter_project);
    if (!no_jolt.empty())
      project +=
          "\n# The game runs on Jolt. Once carrysim has it, delete this and run `carrysim update`.\nengine: "
          "bullet\n";
    const load::Resources resources{
        .project = std::make_shared<load::Project>(load::parse_project(project, project_file))};
    const std::string text =
        suite::godot_starter(folder, scenario, resources).value_or(std::string(embedded::starter_scenario));
    const Scenario loaded = load::parse_scenario(text, scenario, {}, resources);
    const Workflow workflow(folder);
    std::vector<Diagnostic> warnings;
    const std::vector<std::pair<fs::path, std::string>> files{
        {scenario, text},
        {suite::trace_of(loaded.world.engine, folder / "golden/first_carry.json"),
         judge::run_scene(Scene(loaded), {.write_golden = true}).golden.whole()},
        {folder / "golden/.gitattributes", std::string(embedded::starter_gitattributes)},
        {folder / "carrysim.schema.json", to_json(load::keys::json_schema(), 3) + "\n"},
        {project_file, project},
        {folder / "carrysim.project.schema.json",
         to_json(load::keys::json_schema(load::project_form(*load::keys::scenario().form)), 3) + "\n"},
        {workflow.file(), fs::exists(workflow.file()) ? "" : workflow.text(releases_, warnings)}};

    // What an earlier init wrote before it was cut short is no obstacle.
    const auto exists = [](const auto& entry) { return fs::exists(fs::symlink_status(entry.first)); };
    const bool is_complete = std::ranges::all_of(files, exists);
    Diagnostics problems;
    for (const auto& entry : files) {
      if (exists(entry) && (is_complete || !holds_exactly(entry.first, entry.second)))
        problems.add(Location::of(entry.first.generic_string()), "already exists, so init wrote nothing");
    }
    problems.throw_if_any();

    const report::Terminal terminal;
    for (const auto& [file, content] : files) {
      if (suite::create_file(file, content))
        terminal.heading("new", report::Terminal::Tone::good, file.generic_string());
    }
    report::Terminal::warnings(warnings);
    if (!no_jolt.empty()) {
      report::Terminal::warnings({{Location::of(project_file.generic_string()),
                                   "the game runs on Jolt, but this project starts on Bullet: " + no_jolt}});
    }
    terminal.line("Next: carrysim check" +
                  (folder_.empty() ? "" : " " + (folder / "scenarios").generic_string()));
    return Exit::passed;
  }

 private:
  std::string folder_;
  std::string releases_;
};

}  // namespace

std::unique_ptr<Command> init_command() { return std::make_unique<InitCommand>(); }

}  // namespace carrysim::cli
