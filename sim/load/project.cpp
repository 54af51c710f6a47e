#include "load/project.hpp"

#include "core/text.hpp"
#include "load/assignment.hpp"
#include "load/keys/tables.hpp"
#include "load/yaml/parse.hpp"
#include "platform/files.hpp"

namespace carrysim::load {
namespace {

namespace fs = std::filesystem;

/// Absolute, with links followed and no final '/'.
fs::path real_folder(const fs::path& folder) {
  return (platform::real_path(folder / ".") / "").lexically_normal().parent_path();
}

Node parse_file(std::string_view text, const fs::path& file, Diagnostics& problems) {
  ParseBudget budget;
  Node root = parse_yaml(text, Location::of(file.generic_string()), budget, problems);
  return root.is_null() || root.kind == Node::Kind::blank ? Node::map() : root;
}

/// The value of a key, unless it has none.
const Node* stated(const Node& map, std::string_view key) {
  const Node* value = keys::given(map, key);
  return value != nullptr && value->kind != Node::Kind::blank ? value : nullptr;
}

const keys::Form& form_under(const keys::Form& record, std::string_view key) {
  return *std::ranges::find(record.keys, key, &keys::KeyForm::name)->form;
}

bool declares(const keys::Form& record, std::string_view key) {
  return std::ranges::count(record.keys, key, &keys::KeyForm::name) > 0;
}

void refuse_scenario_keys(const Node& root, const keys::Form& form) {
  for (const Node& item : root.items) {
    if (!declares(*keys::scenario().form, item.key)) continue;
    const bool has_default = item.key == "players" || declares(form_under(form, "defaults"), item.key);
    const std::string place = item.key == "players" ? "'defaults.player'" : "'defaults'";
    throw InputError(item.key_where, quote(item.key) +
                                         " is a key of a scenario, but carrysim.yaml is the project file" +
                                         (has_default ? "; a default goes under " + place + ". If" : "; if") +
                                         " this is a scenario, rename it and run 'carrysim update --prune'");
  }
}

fs::path path_in(const fs::path& folder, const Node& node, Diagnostics& problems) {
  std::string text;
  keys::label().read(node, text, problems);
  return (folder / replaced(text, {{"\\", "/"}}) / "").lexically_normal().parent_path();
}

void read_paths(const Node& root, const fs::path& folder, Project& project, Diagnostics& problems) {
  if (const Node* plugins = stated(root, "plugins")) {
    for (const Node& item : plugins->is_list() ? plugins->items : std::vector{*plugins})
      project.plugins.push_back({platform::for_display(path_in(folder, item, problems)), item.where});
  }
  const Node* scenarios = stated(root, "scenarios");
  const Node* goldens = stated(root, "goldens");
  project.names_folders = scenarios != nullptr || goldens != nullptr;
  project.scenarios =
      real_folder(scenarios != nullptr ? path_in(folder, *scenarios, problems) : folder / "scenarios");
  project.goldens = goldens != nullptr ? path_in(folder, *goldens, problems) : folder / "golden";
  problems.throw_if_any();
  if (!platform::is_within(project.scenarios, folder)) {
    problems.add(scenarios != nullptr ? scenarios->where : Location::of(project.file.generic_string()),
                 "the scenarios are in " + project.scenarios.generic_string() +
                     ", but they find this file only from below its folder");
  } else if (project.names_folders && platform::is_within(project.scenarios, real_folder(project.goldens))) {
    problems.add((goldens != nullptr ? goldens : scenarios)->where,
                 "the goldens need a folder that does not hold the scenarios");
  }
}

void refuse_keys_without_default(const Node& defaults, const keys::Form& form) {
  for (const Node& item : defaults.items) {
    if (!declares(*keys::scenario().form, item.key) || declares(form, item.key)) continue;
    throw InputError(item.key_where,
                     quote(item.key) + " has no default; " +
                         (item.key == "players" ? "what every player starts from goes under 'player'"
                                                : "share it through 'include'"));
  }
}

/// Values are judged with each scenario that takes them, when the models of plugins are known.
void read_defaults(const Node& root, const keys::Form& form, Project& project, Diagnostics& problems) {
  const Node* defaults = stated(root, "defaults");
  if (defaults != nullptr) refuse_keys_without_default(*defaults, form);
  if (defaults != nullptr && check_keys(form, *defaults, problems)) {
    for (const Node& item : defaults->items) {
      if (stated(*defaults, item.key) == nullptr) continue;
      if (item.key != "player") {
        project.defaults.items.push_back(item);
      } else if (check_keys(form_under(form, "player"), item, problems)) {
        project.player = item;
      }
    }
  }
  const Node* engine = stated(root, "engine");
  if (engine == nullptr) return;
  EngineName name{};
  keys::choice<EngineName>(engine_names).read(*engine, name, problems);
  if (const Node* world = project.defaults.find("world");
      world != nullptr && world->find("engine") != nullptr)
    problems.add(engine->key_where, "give 'engine' or 'defaults.world.engine', not both");
  Node world = Node::map().add("engine", *engine);
  world.where = world.key_where = engine->key_where;
  Node under = Node::map().add("world", std::move(world));
  overlay(under, std::move(project.defaults));
  project.defaults = std::move(under);
}

/// Passing over it would run every scenario without its defaults. A scenario or a workflow may have that
/// name.
void refuse_short_extension(const fs::path& file) {
  if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return;
  Node root;
  try {
    Diagnostics problems;
    root = parse_file(platform::read_file(file, caps::file_bytes), file, problems);
  } catch (const InputError&) {
    return;
  }
  const keys::Form form = project_form(*keys::scenario().form);
  const auto is_ours = [&](const Node& item) { return declares(form, item.key); };
  if (!root.items.empty() && std::ranges::all_of(root.items, is_ours))
    throw InputError(Location::of(platform::for_display(file).generic_string()),
                     "the project file is called carrysim.yaml; rename this one");
}

/// Such as /tmp.
bool is_shared_by_all(const fs::path& folder) {
  constexpr fs::perms marks = fs::perms::others_write | fs::perms::sticky_bit;
  std::error_code error;
  const fs::perms found = fs::status(folder, error).permissions();
  return !error && (found & marks) == marks;
}

}  // namespace

keys::Form project_form(const keys::Form& scenario) {
  using keys::Form;
  Form defaults{.kind = Form::Kind::record, .title = "defaults"};
  for (const char* name : {"duration", "world", "limits", "trace", "tolerance", "golden"}) {
    defaults.keys.push_back(*std::ranges::find(scenario.keys, name, &keys::KeyForm::name));
    defaults.keys.back().required = false;
  }
  defaults.keys.push_back(
      {"player", "What every player starts from.", form_under(scenario, "players").parts.front()});
  const keys::Type<std::string> path = keys::label();
  return {.kind = Form::Kind::record,
          .title = "project",
          .keys = {{"engine", "The physics engine of scenarios that name none.",
                    keys::choice<EngineName>(engine_names).form},
                   {"plugins", "Shared libraries of carry models. Commands load them, and so run their code.",
                    keys::one_or_more(path).form},
                   {"scenarios", "The folder of the scenarios.", path.form, Node::of("scenarios")},
                   {"goldens", "The folder of their goldens.", path.form, Node::of("golden")},
                   {"defaults", "What every scenario starts from.", keys::share(std::move(defaults))}}};
}

Project parse_project(std::string_view text, const fs::path& file) {
  static const keys::Form form = project_form(*keys::scenario().form);
  Diagnostics problems;
  const Node root = parse_file(text, file, problems);
  refuse_scenario_keys(root, form);
  Project project{.file = file};
  if (check_keys(form, root, problems)) {
    read_defaults(root, form_under(form, "defaults"), project, problems);
    read_paths(root, real_folder(file.parent_path()), project, problems);
  }
  problems.throw_if_any();
  return project;
}

std::shared_ptr<const Project> find_project(const fs::path& folder) {
  std::error_code ignored;
  for (fs::path at = real_folder(folder); !is_shared_by_all(at); at = at.parent_path()) {
    if (fs::exists(fs::symlink_status(at / project_file_name, ignored))) {
      const fs::path file = platform::for_display(at / project_file_name);
      return std::make_shared<const Project>(
          parse_project(platform::read_file(file, caps::file_bytes), file));
    }
    refuse_short_extension(at / "carrysim.yml");
    if (!at.has_relative_path() || fs::exists(at / ".git", ignored)) break;
  }
  return nullptr;
}

}  // namespace carrysim::load
