#include "trace/head.hpp"

#include "checks/limits.hpp"
#include "core/json_text.hpp"
#include "load/load.hpp"
#include "trace/records.hpp"

namespace carrysim::trace {
namespace {

void round_numbers(Node& node) {
  if (const auto value = node.kind == Node::Kind::literal ? parse_number(node.text) : std::nullopt)
    node.text = exact(rounded(*value));
  for (Node& item : node.items) round_numbers(item);
}

}  // namespace

Node describe(const Scene& scene, EntityId id) {
  const Entity& entity = scene[id];
  Node node = Node::map();
  add_text(node, "type",
           entity.player != nullptr       ? "player"
           : entity.is(BodyType::dynamic) ? "dynamic"
           : entity.is(BodyType::fixed)   ? "static"
                                          : "kinematic");
  if (entity.body != nullptr && !entity.body->groups.empty())
    add_text(node, "pile", entity.body->groups.front());
  if (entity.body != nullptr && !entity.body->collider.path.empty()) {
    node.add("collider", Node::map().add("hash", Node::of(entity.body->collider.hash)));
  } else {
    for (Node& key :
         load::shape_settings(entity.body != nullptr ? entity.body->shape : shape_of(*entity.player)).items) {
      node.items.push_back(std::move(key));
    }
  }
  if (entity.mass.center != Vec3{}) node.add("center_of_mass", Node::vector(entity.mass.center));
  round_numbers(node);
  if (entity.is_checked()) {
    const checks::LimitsAt limits(scene, std::nullopt);
    Node values = Node::map();
    values.add("jitter", Node::number(limits.jitter(id)));
    values.add("penetration", Node::number(limits.penetration(id, id).depth));
    values.add("peak_penetration", Node::number(limits.peak_penetration(id, id)));
    node.add("limits", std::move(values));
  }
  return node;
}

IdSet stored_entities(const Scene& scene) {
  const auto& chosen = scene.scenario().trace.bodies;
  IdSet stored(scene.size());
  for (EntityId id = 0; id < scene.size(); ++id) {
    stored.set(id, !chosen || !scene[id].is_checked() ||
                       std::ranges::any_of(*chosen, [id](const Ref& ref) { return ref.contains(id); }));
  }
  return stored;
}

std::string opening(int format, int revision, const std::string& scenario, double tick_rate,
                    const dynamics::EngineBuild& build) {
  std::string text = "{\n  \"format\": " + std::to_string(format);
  append_member(text, "revision", Node::number(revision), 0);
  append_member(text, "scenario", Node::of(scenario), 0);
  append_member(text, "tick_rate", Node::number(tick_rate), 0);
  append_member(text, "build",
                Node::map()
                    .add(std::string(name_of(build.name)), Node::of(build.version))
                    .add("precision", Node::of(build.precision)),
                0);
  return text;
}

std::string opening(int format, const Scene& scene) {
  return opening(format, simulation_revision, scene.scenario().name, scene.world().tick_rate,
                 dynamics::engine_type(scene.world().engine).build);
}

void append_member(std::string& text, const char* key, const Node& value, int open_levels) {
  text.append(",\n  \"").append(key).append("\": ");
  append_json(text, value, open_levels, 1);
}

}  // namespace carrysim::trace
