#include "trace/golden_writer.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/json_text.hpp"
#include "core/overloaded.hpp"
#include "load/defaults.hpp"
#include "load/load.hpp"
#include "trace/head.hpp"
#include "trace/records.hpp"

namespace carrysim::trace {
namespace {

/// Each block starts again from whole values, so a change in one second leaves the lines of the others alone.
constexpr int samples_per_block = 60;

Node in_millimeters(Vec3 point) {
  const auto number = [](double value) { return Node::number(std::round(value * 1000) / 1000 + 0.0); };
  return Node::list({number(point.x), number(point.y), number(point.z)});
}

/// Where each thing that can move ends, for people. A pile is taken as a whole.
Node end_poses(const Scene& scene, const Snapshot& last) {
  Node poses = Node::map();
  std::map<std::string, Aabb> piles;
  for (const EntityId id : scene.by_name()) {
    const Entity& entity = scene[id];
    const State& state = last.states[id];
    if (entity.is(BodyType::fixed) || !state.present) continue;
    const Pose pose = entity.origin_of(state.pose);
    if (entity.body != nullptr && !entity.body->groups.empty()) {
      Aabb& extent = piles[entity.body->groups.front()];
      extent = merged(extent, {pose.position, pose.position});
      continue;
    }
    const double turned = degrees(angle_between(entity.start().rotation, pose.rotation));
    Node row = Node::map().add("position", in_millimeters(pose.position));
    if (turned >= 0.05) row.add("turned", Node::number(std::round(turned * 10) / 10));
    if (state.holding != no_entity) add_text(row, "holding", scene[state.holding].name());
    poses.add(entity.name(), std::move(row));
  }
  for (const auto& [name, extent] : piles)
    poses.add(name,
              Node::map().add("min", in_millimeters(extent.low)).add("max", in_millimeters(extent.high)));
  return poses;
}

Node metrics_above_zero(const checks::Findings& findings) {
  Node table = to_node(findings.metrics);
  for (Node& row : table.items) std::erase_if(row.items, [](const Node& value) { return value.text == "0"; });
  std::erase_if(table.items, [](const Node& row) { return row.items.empty(); });
  return table;
}

Vec3 stored_center(const Entity& entity) {
  return {rounded(entity.mass.center.x), rounded(entity.mass.center.y), rounded(entity.mass.center.z)};
}

}  // namespace

GoldenWriter::GoldenWriter(const Scene& scene)
    : scene_(scene),
      grain_(Grain::within(scene.scenario().tolerance, scene.world().tick_rate)),
      stored_(stored_entities(scene)),
      due_(IdSet::all(scene.size())),
      in_block_(stored_) {
  tracks_.reserve(scene.size());
  for (EntityId id = 0; id < scene.size(); ++id) {
    append_json_string(quoted_names_.emplace_back(), scene[id].name());
    tracks_.push_back({NumberCode(grain_, stored_center(scene[id]))});
  }
}

void GoldenWriter::observe(const Snapshot& snapshot) {
  snapshot.add_touched_to(due_);
  if (snapshot.tick % scene_.scenario().trace.every == 0) take_sample(snapshot);
}

void GoldenWriter::take_sample(const Snapshot& snapshot) {
  if (samples_ == 0) first_tick_ = snapshot.tick;
  const double dt =
      last_tick_ < 0 ? 0 : static_cast<double>(snapshot.tick - last_tick_) / scene_.world().tick_rate;
  for (const EntityId id : due_) {
    Track& track = tracks_[id];
    if (stored_.contains(id)) {
      const State& state = snapshot.states[id];
      const bool is_centered = scene_[id].mass.center == Vec3{};
      const Numbers numbers =
          track.code.encode(state, is_centered ? state.pose : scene_[id].origin_of(state.pose), dt);
      if (numbers != (track.rows.empty() ? track.before : track.rows.back().numbers))
        track.rows.push_back({samples_, numbers});
      note_flags(track, state, snapshot.tick);
      if (!track.rows.empty() || !track.flag_changes.empty()) in_block_.insert(id);
    }
    if (!track.code.has_moved()) due_.erase(id);
  }
  last_tick_ = snapshot.tick;
  if (++samples_ == samples_per_block) write_block();
}

void GoldenWriter::note_flags(Track& track, const State& state, Tick tick) const {
  std::string changes;
  const auto text_of = Overloaded{
      [](bool flag) -> std::string { return flag ? "true" : "false"; },
      [](LeashZone zone) { return fmt::format("\"{}\"", leash_zone_names[static_cast<std::size_t>(zone)]); },
      [&](EntityId id) { return id == no_entity ? "null" : quoted_names_[id]; },
      [&](const std::vector<EntityId>& ids) {
        std::vector<std::string> names;
        names.reserve(ids.size());
        for (const EntityId id : ids) names.push_back(quoted_names_[id]);
        return "[" + join(names, ", ") + "]";
      }};
  const auto note = [&](const char* name, const auto& value) {
    changes += fmt::format("{}\"{}\": {}", changes.empty() ? "" : ", ", name, text_of(value));
  };
  for_each_field(
      [&]<class T>(const Field& field, const T& now, T& written) {
        if constexpr (std::is_same_v<T, std::optional<Vec3>>) {
          if (now.has_value() != written.has_value()) note(field.name, (written = now).has_value());
        } else if constexpr (width_of<T> == 0) {
          if (now != written) note(field.name, written = now);
        }
      },
      state, track.flags);
  if (!changes.empty())
    track.flag_changes +=
        fmt::format("{}[{}, {{{}}}]", track.flag_changes.empty() ? "" : ", ", tick, changes);
}

// A name has a line of its own, so that a rename changes no more than that.
void GoldenWriter::write_block() {
  std::string text =
      fmt::format("{}\n    {{\"ticks\": [{}, {}, {}], \"states\": {{", motion_.empty() ? "" : ",",
                  first_tick_, last_tick_, scene_.scenario().trace.every);
  const char* separator = "\n      ";
  for (const EntityId id : in_block_) {
    text.append(std::exchange(separator, ",\n      ")).append(quoted_names_[id]).append(":\n        ");
    write_track(tracks_[id], text);
  }
  motion_.append(text += "}}");
  in_block_.clear();
  samples_ = 0;
}

void GoldenWriter::write_track(Track& track, std::string& text) const {
  Numbers changed{};
  for (const Row& row : track.rows) {
    for (std::size_t i = 0; i < changed.size(); ++i) changed[i] |= row.numbers[i] ^ track.before[i];
  }
  const char* separator = "";
  const auto begin_member = [&](const char* key) {
    text.append(std::exchange(separator, ", ")).append("\"").append(key).append("\": [");
  };
  text += '{';
  for_each_numeric_field([&](const Field& field, std::size_t first, std::size_t width) {
    if (std::ranges::all_of(std::span(changed).subspan(first, width), std::logical_not())) return;
    begin_member(field.name);
    for (std::size_t channel = first; channel < first + width; ++channel) {
      text += channel == first ? "[" : ",[";
      if (changed[channel] != 0) write_series(track, channel, text);
      text += ']';
    }
    text += ']';
  });
  if (!track.flag_changes.empty()) {
    begin_member("at");
    text.append(track.flag_changes) += ']';
  }
  text += '}';
  if (!track.rows.empty()) track.before = track.rows.back().numbers;
  track.rows.clear();
  track.flag_changes.clear();
}

/// The first value, and then by how much each step differs from the step before. Zeros at the end are left
/// out.
void GoldenWriter::write_series(const Track& track, std::size_t channel, std::string& text) const {
  constexpr std::size_t room = std::size_t{20} * samples_per_block;
  std::array<char, room> buffer;  // NOLINT(cppcoreguidelines-pro-type-member-init): only written
  char* at = buffer.data();
  char* end = at;
  auto row = track.rows.begin();
  std::int64_t value = track.before[channel];
  std::int64_t step = 0;
  for (int sample = 0; sample < samples_; ++sample) {
    const std::int64_t last = value;
    if (row != track.rows.end() && row->sample == sample) value = row++->numbers[channel];
    const std::int64_t written = sample == 0 ? value : value - last - std::exchange(step, value - last);
    at = std::to_chars(at, at + 19, written).ptr;
    if (written != 0 || sample == 0) end = at;
    *at++ = ',';
  }
  text.append(buffer.data(), end);
}

platform::Spool GoldenWriter::finish(const Snapshot& last, const checks::Findings& findings) {
  if (last.tick != last_tick_) take_sample(last);
  if (samples_ > 0) write_block();

  std::string head = opening(golden_format, scene_);
  append_member(head, "end", end_poses(scene_, last), 1);
  append_member(head, "failures", list_node(findings.failures), 1);
  append_member(head, "metrics", metrics_above_zero(findings), 1);
  head += ",\n  \"events\": [";
  for (const Event& event : last.events)
    append_json(head += &event == last.events.data() ? "\n    " : ",\n    ", to_node(named(scene_, event)));
  head += last.events.empty() ? "]" : "\n  ]";

  Node settings = load::settings_of(scene_.scenario());
  load::Defaults().leave_out(settings);
  append_member(head, "settings", settings, 2);
  Node shapes = Node::map();
  for (const EntityId id : scene_.by_name()) shapes.add(scene_[id].name(), describe(scene_, id));
  append_member(head, "shapes", shapes, 1);
  append_member(head, "decimals",
                Node::map()
                    .add("position", Node::number(grain_.position_decimals()))
                    .add("rotation", Node::number(grain_.rotation_decimals())),
                0);

  platform::Spool golden(head + ",\n  \"motion\": [");
  motion_.for_each_block([&](std::string_view block) { golden.append(block); });
  golden.append("\n  ]\n}\n");
  return golden;
}

}  // namespace carrysim::trace
