#include "checks/causes.hpp"

#include "checks/gait.hpp"
#include "props/jiggle.hpp"

namespace carrysim::checks {
namespace {

constexpr double walking_pace = 2;  // m/s: a brisk walk.
constexpr double least_walk = 0.1;  // m/s.
constexpr double unseen_pace = 5;   // m/s: a run, for a hand or a player that a recording leaves out.
constexpr double push_reach = 1.5;  // m.
constexpr double most_leverage = 10;
constexpr std::size_t most_searched = 64;

/// A contact may lie anywhere in a tick, and may show in a velocity only a tick later.
constexpr double ticks_of_reach = 2;

Shove fastest(const Shove& a, const Shove& b) {
  return {std::max(a.speed, b.speed), std::max(a.climb, b.climb)};
}

}  // namespace

CauseFinder::CauseFinder(const Scene& scene, const Movers& movers)
    : scene_(scene),
      movers_(movers),
      joints_(intact_joints(scene.scenario())),
      upward_(-normalized(scene.world().gravity)) {}

const Causes& CauseFinder::search(const Snapshot& snapshot, const Contacts& contacts, EntityId id,
                                  const std::function<bool(const Causes&)>& suffices) {
  causes_ = {.pace = pace_at(snapshot, contacts, id)};
  look_around(snapshot, contacts, id, id);
  for (std::size_t next = 0;
       !suffices(causes_) && next < std::min(causes_.loose_bodies.size(), most_searched); ++next) {
    const EntityId neighbor = causes_.loose_bodies[next];
    // What is pushed may bat this body on.
    const double pace = std::min(pace_at(snapshot, contacts, neighbor), movers_.tip_speed(neighbor));
    causes_.drive = fastest(causes_.drive, {pace});
    if (!snapshot.states[neighbor].frozen) look_around(snapshot, contacts, neighbor, id);
  }
  return causes_;
}

void CauseFinder::look_around(const Snapshot& snapshot, const Contacts& contacts, EntityId id,
                              EntityId origin) {
  const double own_speed = movers_.tip_speed(id);
  const auto reach_at = [&](double speed) {
    return contact_gap + (own_speed + speed) * ticks_of_reach * scene_.world().dt();
  };
  contacts.find_near(grown(contacts.bounds(id), reach_at(movers_.top_speed())), near_);
  for (const EntityId other : near_) {
    if (scene_[other].is(BodyType::fixed) && !scene_.scenario().is_recorded()) continue;
    if (!scene_.may_collide(snapshot, id, other)) continue;
    const double reach = reach_at(movers_.tip_speed(other));
    if (overlap(grown(contacts.bounds(id), reach), contacts.bounds(other)))
      meet(snapshot, id, other, reach, origin);
  }
  for (const std::size_t joint : joints_.at(id)) {
    const EntityId other =
        joints_[joint].body.id() == id ? joints_[joint].other.id() : joints_[joint].body.id();
    if (snapshot.states[other].present) meet(snapshot, id, other, infinity, origin);
  }
}

/// Notes what `other` can have done to `id`, from no farther than `range`.
void CauseFinder::meet(const Snapshot& snapshot, EntityId id, EntityId other, double range, EntityId origin) {
  if (other == origin) return;
  const bool is_loose = scene_[other].is(BodyType::dynamic) && !movers_.is_steered(other);
  Shove shove = shove_by(snapshot, other, id);
  const bool may_be_lever =
      shove.speed > 0 && movers_.tip_speed(id) > 2 * shove.speed &&
      length(movers_.now(id).angular_velocity) * scene_[id].solid.radius() > shove.speed;
  // The bounds of a deck take in much that it does not touch.
  if (may_be_lever || (shove.speed > 0 && !scene_[other].is_checked())) {
    const double within = std::min(range, scene_[id].solid.radius() + push_reach);
    const geometry::Separation touch = scene_[id].solid.nearest(snapshot.states[id].pose, scene_[other].solid,
                                                                snapshot.states[other].pose, within);
    if (touch.distance >= range && !is_loose) return;
    if (const double speed = touch.distance < within ? levered(id, other, shove.speed, touch) : 0;
        speed > shove.speed)
      shove = {speed, speed};
  }
  Shove& kind = is_loose ? causes_.collision : causes_.drive;
  kind = fastest(kind, shove);
  if (is_loose && std::ranges::find(causes_.loose_bodies, other) == causes_.loose_bodies.end())
    causes_.loose_bodies.push_back(other);
}

double CauseFinder::pace_at(const Snapshot& snapshot, const Contacts& contacts, EntityId id) const {
  const Scenario& scenario = scene_.scenario();
  if (scenario.source == Source::recording_without_carriers && scene_[id].body->carryable) return unseen_pace;
  // A recording does not say when a body jiggles.
  const bool jiggled = snapshot.states[id].jiggled ||
                       (scenario.is_recorded() && props::jiggles(*scene_[id].body, scene_.world()));
  double pace = jiggled ? walking_pace : 0;
  for (EntityId player = scene_.first_player(); player < scene_.size(); ++player) {
    const State& state = snapshot.states[player];
    if (scene_[player].solid.empty()) continue;
    if (!state.present) {
      if (scenario.is_recorded()) pace = unseen_pace;
    } else if (overlap(grown(contacts.bounds(player), push_reach), contacts.bounds(id))) {
      const double speed = shove_by(snapshot, player, id).speed;
      if (speed > least_walk) pace = std::max({pace, speed, walking_pace});
    }
  }
  return pace;
}

Shove CauseFinder::shove_by(const Snapshot& snapshot, EntityId other, EntityId id) const {
  if (movers_.is_kicked(other)) return {infinity, infinity};
  const State& state = snapshot.states[other];
  Shove shove;
  for (const Motion* motion : {&movers_.before(other), &movers_.now(other)}) {
    if (const Player* player = scene_[other].player) {
      // A player's own doing is to walk and to sink. To ride a loose body or to be lifted by a step is not.
      Vec3 velocity = motion->velocity;
      if (state.ground != no_entity && !scene_[state.ground].is(BodyType::kinematic))
        velocity = capped(horizontal(velocity), gait_of(*player).walk) + up * std::min(velocity.y, 0.0);
      shove = fastest(shove, {length(velocity), std::abs(velocity.y)});
      continue;
    }
    const Vec3 velocity = velocity_at(*motion, snapshot.states[id].pose.position);
    const double spread = length(motion->angular_velocity) * scene_[id].solid.radius();
    const double speed = std::min(length(velocity) + spread, movers_.tip_speed(other));
    shove = fastest(shove, {speed, std::min(speed, std::abs(dot(velocity, upward_)) + spread)});
  }
  // A held body may have spent all that its carrier gave it within the tick.
  for (const EntityId player : state.carriers) {
    const State& carrier = snapshot.states[player];
    const Vec3 gained = carrier.force.value_or(Vec3{}) / scene_[other].body->mass + scene_.gravity_on(other);
    const Vec3 asked =
        carrier.command.value_or(movers_.before(other).velocity + gained * scene_.world().dt());
    if (carrier.force || carrier.command)
      shove = fastest(shove, {length(asked), std::abs(dot(asked, upward_))});
  }
  return shove;
}

/// How fast the far end of `id` can be made to go, if `other` pushes it near a pivot.
double CauseFinder::levered(EntityId id, EntityId other, double speed,
                            const geometry::Separation& touch) const {
  // A deck that only slides past, as under a wheel, pushes nothing.
  if (!scene_[other].is_checked() && joints_.at(other).empty())
    speed = std::abs(dot(velocity_at(movers_.now(other), touch.point), touch.normal));
  const double tip = movers_.tip_speed(id);
  const double at_touch = length(velocity_at(movers_.now(id), touch.point + touch.normal * touch.distance));
  return std::min(tip, speed * tip / std::max(at_touch, tip / most_leverage));
}

}  // namespace carrysim::checks
