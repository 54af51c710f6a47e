#include "trace/writer.hpp"

#include <utility>

#include "checks/limits.hpp"
#include "core/json_text.hpp"
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "scenario/load.hpp"
#include "trace/fields.hpp"
#include "trace/records.hpp"

namespace carrysim {
namespace {

void round_numbers(Node& node) {
  if (const auto value = node.kind == Node::Kind::literal ? parse_number(node.text) : std::nullopt)
    node.text = exact(rounded(*value));
  for (Node& item : node.items) round_numbers(item);
}

/// All that is needed to draw an entity and to judge its metrics, with piles already generated.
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
  for (Node& key :
       shape_settings(entity.body != nullptr ? entity.body->shape : shape_of(*entity.player)).items) {
    node.items.push_back(std::move(key));
  }
  round_numbers(node);
  if (entity.is_checked()) {
    const LimitsAt limits(scene, std::nullopt);
    Node values = Node::map();
    values.add("jitter", Node::number(limits.jitter(id)));
    values.add("penetration", Node::number(limits.penetration(id, id).depth));
    values.add("peak_penetration", Node::number(limits.peak_penetration(id, id)));
    node.add("limits", std::move(values));
  }
  return node;
}

bool is_stored(const Scene& scene, EntityId id) {
  const auto& chosen = scene.scenario().trace.bodies;
  return !chosen || !scene[id].is_checked() ||
         std::ranges::any_of(*chosen, [id](const Ref& ref) { return ref.contains(id); });
}

void append_numbers(std::string& out, std::initializer_list<double> values) {
  const char* separator = "[";
  for (const double value : values) {
    out += std::exchange(separator, ", ");
    append_rounded(out, value);
  }
  out += ']';
}

}  // namespace

TraceWriter::TraceWriter(const Scene& scene) : scene_(scene) {
  Node shapes = Node::map();
  for (EntityId id = 0; id < scene.size(); ++id) {
    shapes.add(scene[id].name(), describe(scene, id));
    append_json_string(quoted_names_.emplace_back(), scene[id].name());
    if (is_stored(scene, id)) subjects_.push_back({id});
  }
  const EngineBuild build = engine_build();
  text_ = "{\n  \"format\": " + std::to_string(trace_format);
  write_member("scenario", Node::of(scene.scenario().name), 0);
  write_member("tick_rate", Node::number(scene.world().tick_rate), 0);
  write_member("build",
               Node::map().add("bullet", Node::of(build.version)).add("precision", Node::of(build.precision)),
               0);
  write_member("settings", settings_of(scene.scenario()), 2);
  write_member("shapes", shapes, 1);
  text_ += ",\n  \"frames\": [";
}

void TraceWriter::observe(const Frame& frame) {
  if (frame.tick % scene_.scenario().trace.every == 0) write_frame(frame);
}

std::string TraceWriter::finish(const Frame& last, const Findings& findings) {
  if (last.tick != last_written_) write_frame(last);
  text_ += "\n  ]";
  Node events = Node::list();
  for (const Event& event : last.events) events.items.push_back(to_node(named(scene_, event)));
  write_member("events", events, 1);
  write_member("failures", list_node(findings.failures), 1);
  write_member("metrics", to_node(findings.metrics), 1);
  text_ += "\n}\n";
  return std::move(text_);
}

void TraceWriter::write_member(const char* key, const Node& value, int open_levels) {
  text_.append(",\n  \"").append(key).append("\": ");
  append_json(text_, value, open_levels, 1);
}

void TraceWriter::write_frame(const Frame& frame) {
  text_.append(last_written_ < 0 ? "\n" : ",\n")
      .append("    {\"tick\": ")
      .append(std::to_string(frame.tick))
      .append(", \"state\": {");
  const char* separator = "";
  for (Subject& subject : subjects_) {
    const State& state = frame.states[subject.id];
    if (last_written_ >= 0 && state == subject.state) continue;
    subject.state = state;
    write_state(state, scratch_);
    if (scratch_ == subject.json) continue;
    subject.json.swap(scratch_);
    text_.append(std::exchange(separator, ", "))
        .append(quoted_names_[subject.id])
        .append(": ")
        .append(subject.json);
  }
  text_ += "}}";
  last_written_ = frame.tick;
}

void TraceWriter::write_state(const State& state, std::string& out) const {
  const auto write_value = Overloaded{
      [&](bool value) { out += value ? "true" : "false"; },
      [&](double value) { append_rounded(out, value); },
      [&](Vec3 v) {
        append_numbers(out, {v.x, v.y, v.z});
      },
      [&](const std::optional<Vec3>& v) {
        append_numbers(out, {v->x, v->y, v->z});
      },
      [&](Quat q) {
        append_numbers(out, {q.x, q.y, q.z, q.w});
      },
      [&](LeashZone zone) { append_json_string(out, leash_zone_names[static_cast<std::size_t>(zone)]); },
      [&](EntityId id) { out += quoted_names_[id]; },
      [&](const std::vector<EntityId>& ids) {
        for (const EntityId& id : ids) out.append(&id == ids.data() ? "[" : ", ").append(quoted_names_[id]);
        out += ']';
      },
  };
  out.clear();
  const State defaults;
  for_each_field(
      [&](const Field& field, const auto& value, const auto& fallback) {
        if (!field.always_written && value == fallback) return;
        out.append(out.empty() ? "{\"" : ", \"").append(field.name).append("\": ");
        write_value(value);
      },
      state, defaults);
  out += '}';
}

}  // namespace carrysim
