#include <fmt/core.h>

#include "assets/godot/project.hpp"
#include "assets/store.hpp"
#include "core/text.hpp"
#include "load/assignment.hpp"
#include "load/catalog.hpp"
#include "load/keys/tables.hpp"
#include "load/levels.hpp"
#include "load/load.hpp"
#include "load/project_defaults.hpp"
#include "load/wildcards.hpp"
#include "load/yaml/parse.hpp"
#include "platform/files.hpp"
#include "scenario/caps.hpp"

namespace carrysim::load {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view project_scheme = "res://";

fs::path included_file(const Node& name, const fs::path& folder) {
  const std::string typed = replaced(name.text, {{"\\", "/"}});
  if (typed.starts_with(project_scheme)) {
    const fs::path project = assets::godot::project_folder(folder);
    if (project.empty())
      throw InputError(name.where,
                       "'res://' needs a project.godot in this file's folder, or in one above it");
    return project / fs::path(typed.substr(project_scheme.size())).relative_path();
  }
  if (const std::string fault = platform::fault_of_case(folder, typed); !fault.empty())
    throw InputError(name.where, fault);
  // Text may be loaded as if it stood in a folder that is not made yet.
  std::error_code ignored;
  return fs::exists(folder / ".", ignored) ? folder / typed : (folder / typed).lexically_normal();
}

class Assembler {
 public:
  explicit Assembler(Diagnostics& problems) : problems_(problems) {}

  Node load(std::string_view text, const fs::path& file) {
    const Location start{Location::of(file.generic_string()).file, 1, 1};
    Node own = parse_yaml(text, {start.file}, budget_, problems_);
    if (own.is_null()) own = Node::map();
    if (!own.is_map()) throw InputError(own.where, "a scenario is a map of keys, such as 'duration: 5'");

    Node whole = Node::map();
    chain_.push_back(file);
    if (const Node* include = own.find("include"); include != nullptr && include->is_list()) {
      for (const Node& item : include->items) overlay(whole, load_fragment(item, file));
    } else if (include != nullptr && !include->is_null()) {
      overlay(whole, load_fragment(*include, file));
    }
    chain_.pop_back();
    overlay(whole, std::move(own));
    whole.where = start;
    return whole;
  }

  const std::vector<IncludedScene>& scenes() const { return scenes_; }

 private:
  Node load_fragment(const Node& name, const fs::path& includer) {
    if (!name.is_scalar()) throw InputError(name.where, "'include' takes a file name or a list of them");
    if (++includes_ > caps::includes) {
      throw InputError(name.where, fmt::format("more than the limit of {} includes", caps::includes));
    }
    const fs::path file = included_file(name, includer.parent_path());
    std::error_code error;
    if (!fs::is_regular_file(file, error)) {
      throw InputError(name.where, fmt::format("cannot include {}: there is no file {}", quote(name.text),
                                               file.lexically_normal().generic_string()));
    }
    // Messages read better without "..", which only a linked folder needs.
    const fs::path tidy =
        fs::equivalent(file, file.lexically_normal(), error) ? file.lexically_normal() : file;
    if (is_godot_scene(file)) {
      scenes_.push_back({name, tidy});
      // Its bodies name the file as any shape does.
      if (name.text.starts_with(project_scheme))
        scenes_.back().name.text = fs::proximate(tidy, includer.parent_path() / ".", error).generic_string();
      return Node::map();
    }
    if (std::ranges::any_of(chain_,
                            [&](const fs::path& open) { return fs::equivalent(open, file, error); })) {
      std::vector<std::string> cycle;
      for (const fs::path& open : chain_) cycle.push_back(open.generic_string());
      cycle.push_back(tidy.generic_string());
      throw InputError(name.where, "include cycle: " + join(cycle, " -> "));
    }
    return load(platform::read_file(tidy, caps::file_bytes), tidy);
  }

  Diagnostics& problems_;
  ParseBudget budget_;
  std::size_t includes_ = 0;
  std::vector<fs::path> chain_;
  std::vector<IncludedScene> scenes_;
};

/// These keys say how the document is put together, so they are set first.
bool guides_assembly(const std::string& typed) {
  const std::string key = typed.substr(0, typed.find_first_of(".="));
  return key == "skip" || key == "use_defaults";
}

void apply_override(Node& root, const Assignment& assignment, const Resources& resources) {
  if (!matches_nothing(root, assignment)) return assign(root, assignment);
  // The keys of a plugin that failed to load are unknown. That failure is reported instead.
  if (resources.models && !resources.models->refusal().empty()) return;
  check_path(*(resources.models ? resources.models->format() : keys::scenario()).form, assignment);
  if (!resources.is_suite) {
    throw InputError(assignment.where,
                     fmt::format("'*' stands for nothing: the scenario has no {}",
                                 quote(assignment.path.substr(0, assignment.path.find('.')))));
  }
}

}  // namespace

Node assemble_document(std::string_view text, const fs::path& file, const std::vector<std::string>& overrides,
                       Diagnostics& problems, const Resources& resources, LevelSurvey* survey) {
  if (is_godot_scene(file))
    throw InputError(Location::of(file.generic_string()),
                     "this is a Godot scene; name it under 'include' in a scenario");
  const auto project = resources.project ? resources.project : find_project(file.parent_path());
  if (is_project_file(file))
    throw InputError(Location::of(file.generic_string()), "this is the project file, and not a scenario");
  Assembler assembler(problems);
  Node root = assembler.load(text, file);
  const auto set_all = [&](bool early) {
    for (const std::string& typed : overrides) {
      if (guides_assembly(typed) == early) apply_override(root, parse_assignment("--set", typed), resources);
    }
  };
  set_all(true);
  ProjectDefaults defaults(uses_defaults(root, problems) ? project : nullptr, root);
  assets::MeshStore own;
  const std::vector<std::string> joints =
      underlay_scenes(root, assembler.scenes(), resources.meshes ? *resources.meshes : own, problems, survey);
  // What is missing from a scene would make a mistake of every mention of it.
  if (!assembler.scenes().empty()) problems.throw_if_any();
  set_all(false);
  defaults.fill_in_players(root);
  drop_deleted(root);
  refuse_star_names(root, problems);
  settle_joints(root, joints);
  return root;
}

}  // namespace carrysim::load
