#include "trace/writer.hpp"

#include <cstring>
#include <utility>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "load/load.hpp"
#include "trace/head.hpp"
#include "trace/records.hpp"

namespace carrysim::trace {
namespace {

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

std::vector<std::string> names_in(const Scene& scene) {
  std::vector<std::string> names;
  for (EntityId id = 0; id < scene.size(); ++id) names.push_back(scene[id].name());
  return names;
}

}  // namespace

FrameLines::FrameLines(const std::vector<std::string>& names) : last_(names.size()) {
  std::size_t all_names = 0;
  for (const std::string& name : names) {
    append_json_string(quoted_names_.emplace_back(), name);
    all_names += quoted_names_.back().size() + 2;
  }
  scratch_.resize(room_for_state(all_names));
}

void FrameLines::begin(Tick tick, std::string& text) {
  text.append(tick == 0 ? ",\n  \"frames\": [" : "}},")
      .append("\n    {\"tick\": ")
      .append(std::to_string(tick));
  text += ", \"state\": {";
  is_first_ = true;
}

void FrameLines::add(EntityId id, const State& state, std::string& text) {
  const std::string_view entry = entry_for(id, state);
  if (entry == last_[id]) return;
  last_[id] = entry;
  text += entry.substr(std::exchange(is_first_, false) ? 2 : 0);
}

void FrameLines::end(const Node& events, const Node& failures, const Node& metrics, std::string& text) {
  text += "}}\n  ]";
  append_member(text, "events", events, 1);
  append_member(text, "failures", failures, 1);
  append_member(text, "metrics", metrics, 1);
  text += "\n}\n";
}

/// `, "name": {...}`, good until the next call. Flattened, each key is a constant and most fields cost one
/// test.
[[gnu::flatten]] std::string_view FrameLines::entry_for(EntityId id, const State& state) {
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

TraceWriter::TraceWriter(const Scene& scene, TraceSink sink)
    : scene_(scene),
      sink_(std::move(sink)),
      lines_(names_in(scene)),
      stored_(stored_entities(scene)),
      touched_(IdSet::all(scene.size())),
      ranks_(scene.size()),
      text_(opening(trace_format, scene)) {
  Node shapes = Node::map();
  for (const EntityId id : scene.by_name()) {
    ranks_[id] = shapes.items.size();
    shapes.add(scene[id].name(), describe(scene, id));
  }
  append_member(text_, "settings", load::settings_of(scene.scenario()), 2);
  append_member(text_, "shapes", shapes, 1);
}

void TraceWriter::observe(const Snapshot& snapshot) {
  snapshot.add_touched_to(touched_);
  if (snapshot.tick % scene_.scenario().trace.every == 0) write_frame(snapshot);
  if (!sink_ || text_.size() < block_bytes) return;
  sink_(text_);
  text_.clear();
}

std::string TraceWriter::finish(const Snapshot& last, const checks::Findings& findings) {
  if (last.tick != last_written_) write_frame(last);
  Node events = Node::list();
  for (const Event& event : last.events) events.items.push_back(to_node(named(scene_, event)));
  FrameLines::end(events, list_node(findings.failures), to_node(findings.metrics), text_);
  if (sink_) sink_(std::exchange(text_, {}));
  return std::move(text_);
}

void TraceWriter::write_frame(const Snapshot& snapshot) {
  order_.clear();
  for (const EntityId id : touched_) {
    if (stored_.contains(id)) order_.push_back(id);
  }
  std::ranges::sort(order_, {}, [&](EntityId id) { return ranks_[id]; });
  lines_.begin(snapshot.tick, text_);
  for (const EntityId id : order_) {
    const State& state = snapshot.states[id];
    scene_[id].mass.center == Vec3{} ? lines_.add(id, state, text_)
                                     : lines_.add(id, scene_[id].as_reported(state), text_);
  }
  touched_.clear();
  last_written_ = snapshot.tick;
}

std::string in_full(const Trace& trace) {
  std::string text = opening(trace_format, trace.revision, trace.scenario, trace.tick_rate, trace.build);
  append_member(text, "settings", trace.settings, 2);
  append_member(text, "shapes", trace.shapes, 1);
  FrameLines lines(trace.names);
  for (const StoredFrame& frame : trace.frames) {
    lines.begin(frame.tick, text);
    for (const auto& [id, state] : frame.changes) lines.add(id, state, text);
  }
  FrameLines::end(list_node(trace.events), trace.failures, to_node(trace.metrics), text);
  return text;
}

}  // namespace carrysim::trace
