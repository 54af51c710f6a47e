#include "report/inspection.hpp"

#include <fmt/core.h>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "trace/records.hpp"

namespace carrysim::report {
namespace {

using KindCounts = std::map<std::string, std::size_t>;

const char* type_word(const Body& body) {
  return body.type == BodyType::dynamic ? "dynamic" : body.type == BodyType::fixed ? "static" : "kinematic";
}

KindCounts all_colliders(const load::Inspection& found) {
  KindCounts all;
  for (const KindCounts& of_body : found.colliders) {
    for (const auto& [kind, count] : of_body) all[kind] += count;
  }
  return all;
}

Node counts_node(const KindCounts& counts) {
  Node node = Node::map();
  for (const auto& [kind, count] : counts) node.add(kind, Node::number(static_cast<double>(count)));
  return node;
}

std::string counts_text(const KindCounts& counts) {
  std::vector<std::string> parts;
  for (const auto& [kind, count] : counts) parts.push_back(fmt::format("{} {}", count, kind));
  return join(parts, ", ");
}

Node point_node(Vec3 p) { return Node::vector(Vec3{rounded(p.x), rounded(p.y), rounded(p.z)} + Vec3{}); }

std::string point_text(Vec3 p) {
  const auto centimeters = [](double meters) { return exact(std::round(meters * 100) / 100 + 0.0); };
  return fmt::format("[{}, {}, {}]", centimeters(p.x), centimeters(p.y), centimeters(p.z));
}

Node body_node(const Body& body, const KindCounts& colliders) {
  const Aabb bounds = bounds_of(body.shape, body.start());
  Node node = Node::map().add("name", Node::of(body.name)).add("type", Node::of(type_word(body)));
  node.add("position", point_node(body.position)).add("rotation", point_node(body.rotation));
  node.add("bounds", Node::map().add("min", point_node(bounds.low)).add("max", point_node(bounds.high)));
  node.add("mass", body.type == BodyType::dynamic ? Node::number(body.mass) : Node());
  node.add("carryable", Node::boolean(body.carryable.has_value()));
  return node.add("colliders", counts_node(colliders));
}

}  // namespace

Node to_node(const load::Inspection& found) {
  const Scenario& scenario = found.scenario;
  Node bodies = Node::list();
  for (std::size_t i = 0; i < scenario.bodies.size(); ++i)
    bodies.items.push_back(body_node(scenario.bodies[i], found.colliders[i]));
  Node joints = Node::list();
  for (const Joint& joint : scenario.joints) {
    Node& node = joints.items.emplace_back(Node::map().add("name", Node::of(joint.name)));
    node.add("body", Node::of(joint.body.name)).add("other", Node::of(joint.other.name));
  }
  Node markers = Node::list();
  for (const Marker& marker : scenario.markers)
    markers.items.push_back(
        Node::map().add("name", Node::of(marker.name)).add("position", point_node(marker.position)));
  Node skipped = Node::list();
  for (const assets::godot::Omission& omission : found.omissions) {
    Node& node = skipped.items.emplace_back(Node::map().add("node", Node::of(omission.node)));
    node.add("reason", Node::of(omission.reason)).add("error", Node::boolean(omission.is_fault));
  }
  Node whole = Node::map().add("colliders", counts_node(all_colliders(found)));
  whole.add("bodies", std::move(bodies)).add("joints", std::move(joints)).add("markers", std::move(markers));
  whole.add("skipped", std::move(skipped)).add("warnings", trace::list_node(scenario.ignored_keys));
  return whole.add("errors", trace::list_node(found.errors));
}

std::vector<std::string> lines_of(const load::Inspection& found) {
  const Scenario& scenario = found.scenario;
  std::vector<std::string> lines;
  const auto add = [&](const char* word, const std::string& name, const std::string& about) {
    lines.push_back(fmt::format("{:<9}  {}  {}", word, name, about));
  };
  for (std::size_t i = 0; i < scenario.bodies.size(); ++i) {
    const Body& body = scenario.bodies[i];
    const Aabb bounds = bounds_of(body.shape, body.start());
    std::string about = point_text(bounds.low) + " to " + point_text(bounds.high);
    if (!found.colliders[i].empty()) about += "  " + counts_text(found.colliders[i]);
    if (body.type == BodyType::dynamic)
      about += fmt::format("; {} kg{}", exact(body.mass), body.carryable ? ", carryable" : "");
    add(type_word(body), body.name, about);
  }
  for (const Joint& joint : scenario.joints)
    add("joint", joint.name, joint.body.name + " on " + joint.other.name);
  for (const Marker& marker : scenario.markers) add("marker", marker.name, point_text(marker.position));
  for (const assets::godot::Omission& omission : found.omissions)
    add(omission.is_fault ? "unread" : "skipped", omission.node, "(" + omission.reason + ")");

  const KindCounts all = all_colliders(found);
  std::size_t total = 0;
  for (const auto& entry : all) total += entry.second;
  lines.push_back(fmt::format("{} {} ({} dynamic), {}, {}, {} skipped", scenario.bodies.size(),
                              scenario.bodies.size() == 1 ? "body" : "bodies",
                              std::ranges::count(scenario.bodies, BodyType::dynamic, &Body::type),
                              counted(scenario.joints.size(), "joint"),
                              counted(scenario.markers.size(), "marker"), found.omissions.size()));
  lines.push_back(counted(total, "collider") + (all.empty() ? "" : ": " + counts_text(all)));
  return lines;
}

}  // namespace carrysim::report
