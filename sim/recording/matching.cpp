#include "recording/matching.hpp"

#include <fmt/core.h>

#include <map>

#include "core/text.hpp"
#include "recording/rows.hpp"

namespace carrysim::recording {
namespace {

class Names {
 public:
  Names(const Scene& scene, EntityId first) {
    std::map<EntityId, std::string> aliases;
    for (const Recorded& entry : scene.scenario().recorded) {
      if (entry.alias) aliases.emplace(entry.id, *entry.alias);
    }
    // A name under `recorded` comes first, even if another body has it in the scenario.
    for (const auto& [id, alias] : aliases) {
      if (id >= first) add(alias, id);
    }
    for (EntityId id = first; id < scene.size(); ++id) {
      if (!exact_.contains(scene[id].name())) add(scene[id].name(), id);
    }
    for (EntityId id = first; id < scene.size(); ++id) add_ends(scene[id].name(), id);
  }

  EntityId find(const std::string& name) const {
    if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
    if (const auto found = loose_.find(lowercase(name)); found != loose_.end()) return found->second;
    const auto found = ends_.find(name);
    return found != ends_.end() ? found->second : no_entity;
  }

  std::string hint(const std::string& name, const std::string& otherwise) const {
    const std::string close = suggestion(name, all_);
    return close.empty() ? otherwise : close;
  }

 private:
  void add(const std::string& name, EntityId id) {
    all_.push_back(name);
    exact_.emplace(name, id);
    const auto [entry, is_new] = loose_.emplace(lowercase(name), id);
    if (!is_new && entry->second != id) entry->second = no_entity;
  }

  /// A node path also goes by each end of it that no other has.
  void add_ends(std::string_view path, EntityId id) {
    for (std::size_t slash = path.find('/'); slash != path.npos; slash = path.find('/', slash + 1)) {
      if (const auto [entry, is_new] = ends_.emplace(path.substr(slash + 1), id); !is_new)
        entry->second = no_entity;
    }
  }

  std::vector<std::string> all_;
  std::map<std::string_view, EntityId> ends_;
  std::map<std::string, EntityId> exact_;
  std::map<std::string, EntityId> loose_;
};

/// How languages print an empty reference.
bool means_nobody(const std::string& carrier) {
  const std::string word = lowercase(carrier);
  return word.empty() || word == "none" || word == "null" || word == "nil";
}

/// The names in a cell, which may list several: "ann+bob", "ann bob", "['ann', 'bob']".
std::vector<std::string> names_in(const std::string& cell, const Names& players) {
  if (players.find(cell) != no_entity) return {cell};
  const auto split = [](std::string_view text, std::string_view marks) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at <= text.size(); ++at) {
      const std::string_view part = text.substr(at, text.find_first_of(marks, at) - at);
      if (!trimmed(part).empty()) parts.emplace_back(trimmed(part));
      at += part.size();
    }
    return parts;
  };
  std::vector<std::string> names;
  for (const std::string& part : split(cell, "+&,;|[]'\"")) {
    std::vector<std::string> words = split(part, " ");
    const auto is_known = [&](const std::string& word) { return players.find(word) != no_entity; };
    if (is_known(part) || !std::ranges::all_of(words, is_known)) words = {part};
    names.insert(names.end(), words.begin(), words.end());
  }
  return names;
}

/// Empty, with a problem added, if the row names someone who is no player.
std::optional<std::vector<Track::Hold>> holds_of(const Sample& sample, const Names& players,
                                                 const Location& where, Diagnostics& problems) {
  std::vector<Track::Hold> holds;
  for (const Sample::Carrier& carrier : sample.carriers) {
    for (const std::string& name : names_in(carrier.names, players)) {
      const EntityId id = players.find(name);
      if (id == no_entity && means_nobody(name)) continue;
      if (id == no_entity) {
        problems.add(where, fmt::format("the carrier {} is not among the scenario's players{}", quote(name),
                                        players.hint(name, "; leave it empty for nobody")));
        return std::nullopt;
      }
      const auto at = std::ranges::lower_bound(holds, id, {}, &Track::Hold::player);
      if (at == holds.end() || at->player != id) holds.insert(at, {id, carrier.hold_point});
    }
  }
  return holds;
}

std::optional<Vec3> pivot_of(const Scene& scene, EntityId id) {
  const std::vector<Recorded>& all = scene.scenario().recorded;
  const auto entry = std::ranges::find(all, id, &Recorded::id);
  if (entry == all.end() || !entry->pivot) return std::nullopt;
  if (const auto* point = std::get_if<Vec3>(&*entry->pivot)) return *point;
  if (std::get<Landmark>(*entry->pivot) == Landmark::origin) return Vec3{};
  const Entity& entity = scene[id];
  return entity.player != nullptr ? up * (entity.player->height / 2) : bounds_of(entity.body->shape).center();
}

std::vector<Track> match_rows(const MotionLog& log, bool are_drawn, const RecordingClock& clock,
                              const Scene& scene) {
  const Names anyone(scene, 0);
  const Names players(scene, scene.first_player());
  Diagnostics problems;
  std::vector<Track> tracks;
  for (const BodyLog& body : are_drawn ? log.drawn : log.bodies) {
    const Location where = log.place_of(body.samples.front());
    const EntityId id = anyone.find(body.name);
    if (id == no_entity) {
      problems.add(
          where, fmt::format(
                     "the scenario has no body or player {}{}", quote(body.name),
                     anyone.hint(body.name,
                                 "; add it, give its name under 'recorded', or leave it out with --ignore")));
      continue;
    }
    if (std::ranges::find(tracks, id, &Track::id) != tracks.end())
      problems.add(where, fmt::format("{} is spelled in two ways", quote(scene[id].name())));

    const bool is_camera = are_drawn && scene[id].player != nullptr;
    if (is_camera && !body.samples.front().rotation)
      problems.add(where, fmt::format("the camera of {} needs qx, qy, qz and qw", quote(body.name)));

    Track& track =
        tracks.emplace_back(Track{id, body.stated_start, is_camera ? std::nullopt : pivot_of(scene, id)});
    Quat rotation = scene[id].body != nullptr ? scene[id].body->start().rotation : Quat{};
    for (const Sample& sample : body.samples) {
      auto holds = holds_of(sample, players, log.place_of(sample), problems);
      if (!holds) break;
      if (scene[id].player != nullptr) holds->clear();
      rotation = sample.rotation.value_or(rotation);
      const Pose origin{sample.position - rotation * track.pivot.value_or(Vec3{}), rotation};
      track.keys.push_back({clock.ticks_at(sample.time), scene[id].centered(origin), std::move(*holds),
                            sample.hold_point, sample.teleported, sample.line});
    }
  }
  problems.throw_if_any();
  std::ranges::sort(tracks, {}, &Track::id);
  return tracks;
}

}  // namespace

const Track* find_track(const std::vector<Track>& tracks, EntityId id) {
  const auto found = std::ranges::lower_bound(tracks, id, {}, &Track::id);
  return found != tracks.end() && found->id == id ? &*found : nullptr;
}

std::vector<Track::Key>::const_iterator Track::key_at(double tick) const {
  return std::ranges::upper_bound(keys.begin() + 1, keys.end(), tick, {}, &Key::tick) - 1;
}

bool Track::starts_late(const Scenario& scenario) const {
  return keys.front().tick > end_grace * scenario.world.tick_rate;
}

bool Track::ends_early(const Scenario& scenario) const {
  return keys.back().tick + end_grace * scenario.world.tick_rate < static_cast<double>(scenario.last_tick());
}

std::vector<Track> match_tracks(const MotionLog& log, const RecordingClock& clock, const Scene& scene) {
  return match_rows(log, false, clock, scene);
}

std::vector<Track> match_drawn_tracks(const MotionLog& log, const RecordingClock& clock, const Scene& scene) {
  // Frames do not fall on the steps of the physics, so their times are not moved onto them.
  return match_rows(log, true, {.start = clock.start, .tick_rate = clock.tick_rate}, scene);
}

}  // namespace carrysim::recording
