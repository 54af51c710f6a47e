#include "trace/writer.hpp"

#include <cstring>
#include <utility>

#include "checks/limits.hpp"
#include "core/json_text.hpp"
#include "core/text.hpp"
#include "load/load.hpp"
#include "trace/fields.hpp"
#include "trace/records.hpp"

namespace carrysim::trace {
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

bool is_stored(const Scene& scene, EntityId id) {
  const auto& chosen = scene.scenario().trace.bodies;
  return !chosen || !scene[id].is_checked() ||
         std::ranges::any_of(*chosen, [id](const Ref& ref) { return ref.contains(id); });
}

constexpr std::size_t block_bytes = 32768;

/// Writes the values of a state into a buffer that is known to have room.
class Pen {
 public:
  Pen(char* start, const std::vector<std::string>& quoted_names)
      : start_(start), at_(start), names_(quoted_names) {}

  std::string_view written() const { return {start_, at_}; }

  void text(std::string_view text) {
    std::memcpy(at_, text.data(), text.size());
    at_ += text.size();
  }

  void value(bool flag) { text(flag ? "true" : "false"); }
  void value(double number) { at_ = write_rounded(at_, number); }
  void value(Vec3 v) { list(std::array{v.x, v.y, v.z}); }
  void value(const std::optional<Vec3>& v) { value(*v); }
  void value(Quat q) { list(std::array{q.x, q.y, q.z, q.w}); }
  void value(EntityId id) { text(names_[id]); }
  void value(const std::vector<EntityId>& ids) { list(ids); }
  void value(LeashZone zone) {
    text("\"");
    text(leash_zone_names[static_cast<std::size_t>(zone)]);
    text("\"");
  }

  /// Ends a list or an object, each item of which was followed by ", ".
  void close(std::string_view bracket) {
    at_ -= 2;
    text(bracket);
  }

 private:
  template <class Items>
  void list(const Items& items) {
    text("[");
    for (const auto& item : items) {
      value(item);
      text(", ");
    }
    close("]");
  }

  char* start_;
  char* at_;
  const std::vector<std::string>& names_;
};

/// The most that a state takes, if a list of entities takes `list_bytes`.
std::size_t room_for_state(std::size_t list_bytes) {
  const std::size_t largest_value = std::max(list_bytes, 4 * (longest_rounded + 2)) + 2;
  std::size_t room = list_bytes + 8;  // For its name.
  for_each_field([&](const Field& field) { room += std::strlen(field.name) + 8 + largest_value; });
  return room;
}

}  // namespace

TraceWriter::TraceWriter(const Scene& scene, TraceSink sink)
    : scene_(scene),
      sink_(std::move(sink)),
      stored_(scene.size()),
      touched_(IdSet::all(scene.size())),
      last_(scene.size()) {
  Node shapes = Node::map();
  std::size_t all_names = 0;
  for (EntityId id = 0; id < scene.size(); ++id) {
    shapes.add(scene[id].name(), describe(scene, id));
    append_json_string(quoted_names_.emplace_back(), scene[id].name());
    all_names += quoted_names_.back().size() + 2;
    stored_.set(id, is_stored(scene, id));
  }
  scratch_.resize(room_for_state(all_names));
  const dynamics::EngineBuild& build = dynamics::engine_type(scene.world().engine).build;
  text_ = "{\n  \"format\": " + std::to_string(trace_format);
  write_member("revision", Node::number(simulation_revision), 0);
  write_member("scenario", Node::of(scene.scenario().name), 0);
  write_member("tick_rate", Node::number(scene.world().tick_rate), 0);
  write_member("build",
               Node::map()
                   .add(std::string(name_of(build.name)), Node::of(build.version))
                   .add("precision", Node::of(build.precision)),
               0);
  write_member("settings", load::settings_of(scene.scenario()), 2);
  write_member("shapes", shapes, 1);
  text_ += ",\n  \"frames\": [";
}

void TraceWriter::observe(const Snapshot& snapshot) {
  snapshot.add_touched_to(touched_);
  if (snapshot.tick % scene_.scenario().trace.every == 0) write_frame(snapshot);
  if (!sink_ || text_.size() < block_bytes) return;
  if (sink_(text_)) {
    text_.clear();
  } else {
    sink_ = nullptr;
  }
}

std::string TraceWriter::finish(const Snapshot& last, const checks::Findings& findings) {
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

void TraceWriter::write_frame(const Snapshot& snapshot) {
  Pen pen(scratch_.data(), quoted_names_);
  pen.text(last_written_ < 0 ? "\n    {\"tick\": " : ",\n    {\"tick\": ");
  pen.value(static_cast<double>(snapshot.tick));
  pen.text(", \"state\": {");
  text_ += pen.written();
  bool is_first = true;
  for (const EntityId id : touched_) {
    if (!stored_.contains(id)) continue;
    const State& state = snapshot.states[id];
    const std::string_view entry = scene_[id].mass.center == Vec3{}
                                       ? entry_for(id, state)
                                       : entry_for(id, scene_[id].as_reported(state));
    if (entry == last_[id]) continue;
    last_[id] = entry;
    text_ += entry.substr(std::exchange(is_first, false) ? 2 : 0);
  }
  text_ += std::string_view("}}");
  touched_.clear();
  last_written_ = snapshot.tick;
}

/// `, "name": {...}`, good until the next call. Flattened, each key is a constant and most fields cost one
/// test.
[[gnu::flatten]] std::string_view TraceWriter::entry_for(EntityId id, const State& state) {
  static const State defaults;
  Pen pen(scratch_.data(), quoted_names_);
  pen.text(", ");
  pen.value(id);
  pen.text(": {");
  for_each_field(
      [&](const Field& field, const auto& value, const auto& fallback) {
        if (!field.always_written && value == fallback) return;
        pen.text("\"");
        pen.text(field.name);
        pen.text("\": ");
        pen.value(value);
        pen.text(", ");
      },
      state, defaults);
  pen.close("}");
  return pen.written();
}

}  // namespace carrysim::trace
