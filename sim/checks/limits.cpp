#include "checks/limits.hpp"

#include <functional>

#include "checks/shake.hpp"

namespace carrysim {
namespace {

double looser(double a, double b) { return std::max(a, b); }
bool looser(bool a_is_on, bool b_is_on) { return a_is_on && b_is_on; }

}  // namespace

template <class Key>
auto LimitsAt::find(const Limits& rules, Key key) const {
  const Scenario& scenario = scene_.scenario();
  std::decay_t<std::invoke_result_t<Key, const LimitRule&>> found;
  for (const LimitRule& rule : rules) {
    const auto& value = std::invoke(key, rule);
    if (!value) continue;
    const bool in_force = !rule.during || (tick_ && *tick_ >= scenario.tick_at(rule.during->from) &&
                                           *tick_ <= scenario.tick_at(rule.during->to));
    if (in_force) found = value;
  }
  return found;
}

template <class T, class Key>
T LimitsAt::resolve(Key key, EntityId a, EntityId b, T fallback) const {
  const std::optional<T> of_a = find(scene_[a].limits(), key);
  const std::optional<T> of_b = find(scene_[b].limits(), key);
  if (of_a && of_b) return looser(*of_a, *of_b);
  if (of_a || of_b) return of_a ? *of_a : *of_b;
  return find(scene_.scenario().limits, key).value_or(fallback);
}

bool LimitsAt::tunneling(EntityId a, EntityId b) const { return resolve(&LimitRule::tunneling, a, b, true); }

PenetrationLimit LimitsAt::penetration(EntityId a, EntityId b) const {
  const PenetrationLimit defaults;
  return {resolve([](const LimitRule& rule) { return rule.penetration.depth; }, a, b, defaults.depth),
          resolve([](const LimitRule& rule) { return rule.penetration.duration; }, a, b, defaults.duration)};
}

double LimitsAt::peak_penetration(EntityId a, EntityId b) const {
  return resolve(&LimitRule::peak_penetration, a, b, infinity);
}

double LimitsAt::jitter(EntityId id) const {
  LimitsAt earlier = *this;
  if (tick_) earlier.tick_ = std::max<Tick>(0, *tick_ - scene_.world().ticks(shortest_shake));
  return looser(resolve(&LimitRule::jitter, id, id, default_jitter_limit),
                earlier.resolve(&LimitRule::jitter, id, id, default_jitter_limit));
}

bool LimitsAt::floating(EntityId id) const { return resolve(&LimitRule::floating, id, id, true); }

bool LimitsAt::script(EntityId id) const { return resolve(&LimitRule::script, id, id, true); }

std::vector<Tick> limit_changes(const Scene& scene) {
  const Scenario& scenario = scene.scenario();
  std::vector<Tick> ticks;
  const auto add = [&](const Limits& rules) {
    for (const LimitRule& rule : rules) {
      if (!rule.during) continue;
      ticks.insert(ticks.end(), {scenario.tick_at(rule.during->from), scenario.tick_at(rule.during->to) + 1});
    }
  };
  add(scenario.limits);
  for (EntityId id = 0; id < scene.size(); ++id) add(scene[id].limits());
  std::ranges::sort(ticks);
  return ticks;
}

}  // namespace carrysim
