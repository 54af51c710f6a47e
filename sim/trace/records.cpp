#include "trace/records.hpp"

#include "core/json_text.hpp"

namespace carrysim::trace {
namespace {

Node rounded_vector(Vec3 v) { return Node::vector({rounded(v.x), rounded(v.y), rounded(v.z)}); }

}  // namespace

Node rounded_node(double value) { return Node::number(rounded(value)); }

void add_text(Node& map, std::string key, std::string_view text) {
  if (!text.empty()) map.add(std::move(key), Node::of(std::string(text)));
}

NamedEvent named(const Scene& scene, const Event& event) {
  const auto name = [&](EntityId id) { return id == no_entity ? "" : scene[id].name(); };
  return {event.tick,
          std::string(name_of(event.type)),
          name(event.body),
          name(event.player),
          std::string(event.reason == Reason::none ? "" : name_of(event.reason)),
          event.step,
          name(event.other)};
}

Node to_node(const NamedEvent& event) {
  Node node = Node::map();
  node.add("tick", Node::number(static_cast<double>(event.tick)));
  add_text(node, "type", event.type);
  add_text(node, "body", event.body);
  add_text(node, "player", event.player);
  add_text(node, "other", event.other);
  add_text(node, "reason", event.reason);
  if (event.step != 0) node.add("step", Node::number(event.step));
  return node;
}

Node to_node(const Failure& failure) {
  Node node = Node::map();
  add_text(node, "check", name_of(failure.check));
  add_text(node, "body", failure.body);
  add_text(node, "other", failure.other);
  add_text(node, "id", failure.id);
  node.add("tick", Node::number(static_cast<double>(failure.tick)));
  if (failure.value) node.add("value", rounded_node(*failure.value));
  if (failure.limit) node.add("limit", rounded_node(*failure.limit));
  node.add("expected", Node::boolean(failure.expected));
  add_text(node, "message", failure.message);
  return node;
}

Node to_node(const Motion& motion) {
  Node q = rounded_vector(motion.pose.rotation.vector());
  q.items.push_back(rounded_node(motion.pose.rotation.w));
  Node node = Node::map();
  node.add("p", rounded_vector(motion.pose.position)).add("q", std::move(q));
  node.add("v", rounded_vector(motion.velocity)).add("w", rounded_vector(motion.angular_velocity));
  return node;
}

Node to_node(const std::vector<checks::Metrics>& metrics) {
  Node table = Node::map();
  for (const checks::Metrics& row : metrics) {
    Node values = Node::map();
    for (const checks::MetricField& field : checks::metric_fields)
      values.add(field.name, rounded_node(row.*field.value));
    table.add(row.name, std::move(values));
  }
  return table;
}

Node to_node(const MetricTable& table) {
  Node node = Node::map();
  for (const auto& [name, metrics] : table) {
    Node row = Node::map();
    for (const auto& [metric, value] : metrics) row.add(metric, Node::number(value));
    node.add(name, std::move(row));
  }
  return node;
}

void add_engines(Node& node, const std::vector<EngineName>& engines) {
  Node names = Node::list();
  for (const EngineName engine : engines) names.items.push_back(Node::of(std::string(name_of(engine))));
  if (!engines.empty()) node.add("engines", std::move(names));
}

void add_place(Node& node, const Location& where) {
  if (where.file) add_text(node, "file", *where.file);
  if (where.line > 0) node.add("line", Node::number(where.line)).add("column", Node::number(where.column));
}

Node to_node(const Diagnostic& diagnostic) {
  Node node = Node::map();
  add_place(node, diagnostic.where);
  add_text(node, "message", diagnostic.message);
  return node;
}

}  // namespace carrysim::trace
