#include "load/inspection.hpp"

#include "assets/store.hpp"
#include "load/load.hpp"
#include "load/shape_files.hpp"
#include "load/yaml/emit.hpp"
#include "platform/files.hpp"
#include "scenario/caps.hpp"

namespace carrysim::load {
namespace {

void count_kinds(const Shape& shape, std::map<std::string, std::size_t>& counts) {
  constexpr std::array<const char*, 7> kinds{"", "box", "sphere", "capsule", "cylinder", "convex", "concave"};
  static_assert(kinds.size() + 1 == std::variant_size_v<Shape>);
  if (const auto* compound = std::get_if<Compound>(&shape)) {
    for (const Part& part : compound->parts) count_kinds(part.shape, counts);
  } else {
    ++counts[kinds.at(shape.index())];
  }
}

}  // namespace

Inspection inspect(const std::filesystem::path& file, const std::vector<std::string>& overrides,
                   Resources resources) {
  if (!resources.meshes) resources.meshes = std::make_shared<assets::MeshStore>();
  // A scene that cannot be read at all is best reported by itself.
  if (is_godot_scene(file)) resources.meshes->level(file);
  const std::string text =
      is_godot_scene(file) ? to_yaml(Node::map().add("include", Node::of(file.filename().generic_string())))
                           : platform::read_file(file, caps::file_bytes);
  Diagnostics problems;
  LevelSurvey survey;
  Node document = assemble_document(text, is_godot_scene(file) ? file.parent_path() / "(scene)" : file,
                                    overrides, problems, resources, &survey);
  problems.throw_if_any();
  if (document.find("duration") == nullptr) document.add("duration", Node::number(1));

  Inspection found{scenario_from(document, resources), {}, std::move(survey.omissions)};
  // It is only listed, and never run.
  std::ranges::sort(found.scenario.bodies, {}, &Body::name);
  std::ranges::sort(found.scenario.joints, {}, &Joint::name);
  for (const Body& body : found.scenario.bodies) {
    std::map<std::string, std::size_t>& counts = found.colliders.emplace_back();
    if (body.collider.path.empty()) {
      if (!body.layers.member_of.empty() || !body.name.ends_with(":world")) count_kinds(body.shape, counts);
      continue;
    }
    const assets::godot::Level& level = resources.meshes->level(file_of(body.collider));
    for (const assets::godot::Collider& collider : level.bodies.at(body.collider.nodes.front()).colliders) {
      if (std::ranges::count(body.collider.skipped, collider.node) == 0) ++counts[collider.kind];
    }
  }
  std::ranges::stable_sort(found.omissions, {}, &assets::godot::Omission::node);
  for (const assets::godot::Omission& omission : found.omissions) {
    if (omission.is_fault) found.errors.push_back({omission.where, complaint_about(omission)});
  }
  return found;
}

}  // namespace carrysim::load
