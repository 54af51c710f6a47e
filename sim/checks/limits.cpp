#include "checks/limits.hpp"

#include <functional>

namespace carrysim {

template <class T>
std::optional<T> LimitsAt::find(const Limits& rules, std::optional<T> LimitRule::*key) const {
  const Scenario& scenario = scene_.scenario();
  std::optional<T> found;
  for (const LimitRule& rule : rules) {
    const bool in_force = !rule.during || (tick_ && *tick_ >= scenario.tick_at(rule.during->from) &&
                                           *tick_ <= scenario.tick_at(rule.during->to));
    if (rule.*key && in_force) found = rule.*key;
  }
  return found;
}

template <class T, class Looseness>
T LimitsAt::resolve(std::optional<T> LimitRule::*key, EntityId a, EntityId b, T fallback,
                    Looseness looseness) const {
  const std::optional<T> of_a = find(scene_[a].limits(), key);
  const std::optional<T> of_b = find(scene_[b].limits(), key);
  if (of_a && of_b) return std::ranges::max(*of_a, *of_b, {}, looseness);
  if (of_a || of_b) return of_a ? *of_a : *of_b;
  return find(scene_.scenario().limits, key).value_or(fallback);
}

bool LimitsAt::tunneling(EntityId a, EntityId b) const {
  return resolve(&LimitRule::tunneling, a, b, true, std::logical_not());
}

PenetrationLimit LimitsAt::penetration(EntityId a, EntityId b) const {
  return resolve(&LimitRule::penetration, a, b, PenetrationLimit{},
                 [](const PenetrationLimit& limit) { return std::pair(limit.depth, limit.duration); });
}

double LimitsAt::peak_penetration(EntityId a, EntityId b) const {
  return resolve(&LimitRule::peak_penetration, a, b, infinity, std::identity());
}

double LimitsAt::jitter(EntityId id) const {
  return resolve(&LimitRule::jitter, id, id, default_jitter_limit, std::identity());
}

bool LimitsAt::floating(EntityId id) const {
  return resolve(&LimitRule::floating, id, id, true, std::logical_not());
}

bool LimitsAt::script(EntityId id) const {
  return resolve(&LimitRule::script, id, id, true, std::logical_not());
}

}  // namespace carrysim
