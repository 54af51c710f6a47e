#include "recording/casting.hpp"

#include <fmt/core.h>

#include <map>

#include "core/text.hpp"

namespace carrysim {
namespace {

class Names {
 public:
  Names(const Scene& scene, EntityId first) {
    for (EntityId id = first; id < scene.size(); ++id) {
      all_.push_back(scene[id].name());
      exact_.emplace(scene[id].name(), id);
      const auto [entry, is_new] = loose_.emplace(lowercase(scene[id].name()), id);
      if (!is_new) entry->second = no_entity;
    }
  }

  EntityId find(const std::string& name) const {
    if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
    const auto found = loose_.find(lowercase(name));
    return found != loose_.end() ? found->second : no_entity;
  }

  std::string hint(const std::string& name, const std::string& otherwise) const {
    const std::string close = suggestion(name, all_);
    return close.empty() ? otherwise : close;
  }

 private:
  std::vector<std::string> all_;
  std::map<std::string, EntityId> exact_;
  std::map<std::string, EntityId> loose_;
};

/// How languages print an empty reference.
bool means_nobody(const std::string& carrier) {
  const std::string word = lowercase(carrier);
  return word.empty() || word == "none" || word == "null" || word == "nil";
}

}  // namespace

std::vector<Performer::Key>::const_iterator Performer::key_at(double tick) const {
  return std::ranges::upper_bound(keys.begin() + 1, keys.end(), tick, {}, &Key::tick) - 1;
}

bool Performer::starts_late(const Scenario& scenario) const {
  return keys.front().tick > end_grace * scenario.world.tick_rate;
}

bool Performer::ends_early(const Scenario& scenario) const {
  return keys.back().tick + end_grace * scenario.world.tick_rate < static_cast<double>(scenario.last_tick());
}

std::vector<Performer> cast_actors(const MotionLog& log, const RecordingClock& clock, const Scene& scene) {
  const Names anyone(scene, 0);
  const Names players(scene, scene.first_player());
  Problems problems;
  std::vector<Performer> actors;
  for (const BodyLog& body : log.bodies) {
    const Location where = log.place_of(body.samples.front());
    const EntityId id = anyone.find(body.name);
    if (id == no_entity) {
      problems.add(where, fmt::format("the scenario has no body or player {}{}", quote(body.name),
                                      anyone.hint(body.name, "; add it, or leave it out with --ignore")));
      continue;
    }
    if (std::ranges::find(actors, id, &Performer::id) != actors.end())
      problems.add(where, fmt::format("{} is spelled in two ways", quote(scene[id].name())));

    Performer& actor = actors.emplace_back(Performer{id, body.stated_start});
    Quat rotation = scene[id].body != nullptr ? scene[id].body->start().rotation : Quat{};
    for (const Sample& sample : body.samples) {
      const EntityId carrier = sample.carrier.empty() ? no_entity : players.find(sample.carrier);
      if (carrier == no_entity && !means_nobody(sample.carrier)) {
        problems.add(
            log.place_of(sample),
            fmt::format("the carrier {} is not among the scenario's players{}", quote(sample.carrier),
                        players.hint(sample.carrier, "; leave it empty for nobody")));
        break;
      }
      rotation = sample.rotation.value_or(rotation);
      actor.keys.push_back({clock.ticks_at(sample.time), scene[id].centered({sample.position, rotation}),
                            carrier, sample.teleported, sample.line});
    }
  }
  problems.throw_if_any();
  std::ranges::sort(actors, {}, &Performer::id);
  return actors;
}

}  // namespace carrysim
