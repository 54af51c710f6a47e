#include "models/guarded/planner.hpp"

namespace carrysim::models::guarded {
namespace {

/// A held body stays this far from the level, in meters, so that Bullet's contacts have nothing to correct.
constexpr double skin = 0.002;

/// A body that is held back by less than this, in m/s, is not blocked.
constexpr double least_denied = 0.1;

/// How far away a moving obstacle is noticed, in meters. One that covers more in a tick is left to the
/// StepReview.
constexpr double lookout = 1;

// A prop is shoved aside, not batted, however light it is.
constexpr double fastest_shove = 4;   // m/s.
constexpr double hardest_shove = 30;  // m/s².

/// A prop that is pressed on a wall has up to this much speed, in m/s, and yet goes nowhere.
constexpr double tremble = 0.15;

/// One wish for the body's center.
Wish joint_wish(const std::vector<Wish>& wishes, Vec3 center, double dt) {
  return {blend(wishes, center, dt), std::ranges::any_of(wishes, &Wish::holds_rotation),
          std::ranges::all_of(wishes, &Wish::is_still)};
}

/// Whether the carriers can bear the body alone. A joint may tie it to any weight.
bool is_light(const Surroundings& world, EntityId body, double strength) {
  return !world.is_jointed(body) && world[body].mass * length(world.gravity_on(body)) <= strength + 1e-9;
}

/// Pulls with what strength there is. The body meets the level as any loose body does.
void drag(const Surroundings& world, EntityId body, const Wish& wish) {
  const carrysim_body& load = world[body];
  const Motion state = motion_of(load);
  const double rate = world->tick_rate;
  const Vec3 force = ((wish.linear - state.velocity) * rate - world.gravity_on(body)) * load.mass;
  const Vec3 torque =
      mass_of(load).momentum_of(state.pose.rotation, (wish.angular - state.angular_velocity) * rate);
  world.apply_force(body, capped(force, wish.strength), capped(torque, wish.strength * load.radius / 4));
}

}  // namespace

Grant Planner::carry(EntityId body, const std::vector<Wish>& wishes) {
  const Motion state = world_.motion(body);
  const BodyShape& solid = review_.shape(body);
  const double dt = world_.dt();
  const Wish wish = joint_wish(wishes, state.pose.position, dt);

  if (!is_light(world_, body, wish.strength)) {
    drag(world_, body, wish);
    return {wish.linear};
  }

  const Motion deck = world_.deck_motion(wishes.front().surface);
  const geometry::Move riding =
      geometry::Move{velocity_at(deck, state.pose.position), deck.angular_velocity} * dt;
  const geometry::Move wanted = geometry::Move{wish.linear, wish.angular} * dt - riding;
  const double stride = length(wanted.shift);
  const double radius = solid.radius();
  Pressure& pressure = pressures_[body];
  const geometry::Move tried = riding + geometry::Move{wanted.shift, wanted.turn * pressure.play()} *
                                            pressure.share_of(wanted, radius);
  // The stride's term keeps a hard push from turning the body past where it would balance.
  const double turn_cost = radius * (radius / 2 + stride) * (wish.holds_rotation ? 4 : 1) / pressure.play();

  steering_.begin({body, &solid, state.pose, tried});
  find_obstacles(body, deck);
  const std::optional<geometry::Move> steered = steering_.steer(turn_cost);
  const geometry::Move move = steered.value_or(tried);
  const bool blocked = length((move - riding - wanted).shift) > std::max(stride / 2, least_denied * dt);
  pressure.note_move(move - riding, steered.has_value(), radius);
  pressure.note_pinned(blocked && wish.is_still, dt);
  push_props(body, wish, deck);

  world_.set_velocity(body, move.shift / dt, move.turn / dt);
  world_.apply_force(body, world_.gravity_on(body) * -world_[body].mass);
  return {move.shift / dt, blocked};
}

void Planner::find_obstacles(EntityId body, const Motion& deck) {
  const double dt = world_.dt();
  for (const EntityId id : world_.near(grown(steering_.region(), lookout))) {
    if (!world_.may_collide(body, id)) continue;
    const carrysim_body& seen = world_[id];
    const Motion other = motion_of(seen);
    const bool loose = seen.loose != 0;
    Path path{id, &review_.shape(id), other.pose, {}};
    if (seen.type == CARRYSIM_KINEMATIC) {
      path.move = {other.velocity * dt, other.angular_velocity * dt};
    } else if (seen.type == CARRYSIM_PLAYER) {
      path.move.shift = velocity_at(world_.deck_motion(seen.ground), other.pose.position) * dt;
    } else if (loose) {
      // A prop that gives way is followed. One that comes at the body is for Bullet to stop, by their masses.
      const Vec3 resting = velocity_at(deck, other.pose.position);
      const Vec3 own = other.velocity - resting;
      const bool gives_way = dot(own, other.pose.position - world_.motion(body).pose.position) > 0;
      path.move =
          geometry::Move{gives_way ? resting + own - capped(own, tremble) : resting, deck.angular_velocity} *
          dt;
    }
    const double gap = loose ? 0 : skin;
    steering_.avoid(path, world_bounds_of(seen), {gap, gap}, !loose && seen.type != CARRYSIM_PLAYER);
  }
}

/// Shares the carriers' strength among the places where the body leans on props.
void Planner::push_props(EntityId body, const Wish& wish, const Motion& deck) {
  std::vector<Touch> touches = steering_.touches();
  std::erase_if(touches, [&](const Touch& touch) { return world_[touch.other].loose == 0; });
  for (const Touch& touch : touches) {
    const Vec3 resting = velocity_at(deck, touch.point);
    const Vec3 wanted = wish.linear + cross(wish.angular, touch.point - world_.motion(body).pose.position);
    const double speed = std::min(dot(resting - wanted, touch.normal), fastest_shove);
    const double lacking = speed - dot(resting - world_.motion(touch.other).velocity, touch.normal);
    const double needed = world_[touch.other].mass * std::min(lacking * world_->tick_rate, hardest_shove);
    const double force = std::min(needed, wish.strength) / static_cast<double>(touches.size());
    if (force <= 0) continue;
    world_.apply_force(touch.other, touch.normal * -force);
    review_.add(touch.other);
  }
}

}  // namespace carrysim::models::guarded
