#include "checks/limits.hpp"

#include <functional>

#include "checks/shake.hpp"
#include "scene/contacts.hpp"

namespace carrysim::checks {
namespace {

constexpr double default_jitter = 0.005;    // m.
constexpr double default_launch = 1;        // m/s.
constexpr double default_joint_gap = 0.05;  // m.
constexpr double default_joint_angle = 15;  // Degrees.
constexpr double least_visible = 0.001;     // m. No default is scaled below this.

/// A default limit, or `in_proportion` if that is less.
double scaled_down(double limit, double in_proportion) {
  return std::clamp(in_proportion, least_visible, limit);
}

/// Across the sphere that holds it. The level is never what is small.
double size_of(const Entity& entity) {
  return entity.is_checked() && !entity.solid.empty() ? 2 * entity.solid.radius() : infinity;
}

/// Across the whole, where that is least.
double width_of(const Entity& entity) {
  if (!entity.is_checked() || entity.solid.empty()) return infinity;
  if (entity.solid.pieces().size() == 1) return entity.solid.thickness();
  const Vec3 half = entity.solid.bounds().half();
  return 2 * std::min({half.x, half.y, half.z});
}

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
  return penetration(a, b, std::min(width_of(scene_[a]), width_of(scene_[b])));
}

PenetrationLimit LimitsAt::skewering(EntityId body, EntityId sheet) const {
  return penetration(body, sheet, scene_[body].solid.thickness());
}

PenetrationLimit LimitsAt::penetration(EntityId a, EntityId b, double width) const {
  PenetrationLimit defaults;
  defaults.depth = scaled_down(defaults.depth, width / 2) + scene_.world().slop();
  return {resolve([](const LimitRule& rule) { return rule.penetration.depth; }, a, b, defaults.depth),
          resolve([](const LimitRule& rule) { return rule.penetration.duration; }, a, b, defaults.duration)};
}

double LimitsAt::peak_penetration(EntityId a, EntityId b) const {
  return resolve(&LimitRule::peak_penetration, a, b, infinity);
}

double LimitsAt::jitter(EntityId id) const { return shake(&LimitRule::jitter, shortest_shake, id, id); }

double LimitsAt::view_jitter(EntityId body, EntityId player) const {
  return shake(&LimitRule::view_jitter, view_band.shortest, body, player);
}

double LimitsAt::shake(std::optional<double> LimitRule::*key, double seconds, EntityId id,
                       EntityId other) const {
  LimitsAt earlier = *this;
  if (tick_) earlier.tick_ = std::max<Tick>(0, *tick_ - scene_.world().ticks(seconds));
  const double fallback = scaled_down(default_jitter, size_of(scene_[id]) / 20);
  return looser(resolve(key, id, other, fallback), earlier.resolve(key, id, other, fallback));
}

bool LimitsAt::floating(EntityId id) const { return resolve(&LimitRule::floating, id, id, true); }

double LimitsAt::launch(EntityId id) const { return resolve(&LimitRule::launch, id, id, default_launch); }

bool LimitsAt::lost(EntityId id) const { return resolve(&LimitRule::lost, id, id, true); }

JointLimit LimitsAt::joint(EntityId a, EntityId b) const {
  const double size = std::min(size_of(scene_[a]), size_of(scene_[b]));
  const double gap = resolve(&LimitRule::joint, a, b, scaled_down(default_joint_gap, size / 4));
  return {gap, std::isinf(gap) ? infinity : resolve(&LimitRule::joint_angle, a, b, default_joint_angle)};
}

bool LimitsAt::script(EntityId id) const { return resolve(&LimitRule::script, id, id, true); }

double resting_gap(const Entity& entity) { return scaled_down(contact_gap, size_of(entity) / 10); }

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

}  // namespace carrysim::checks
