#include "carry/models/guarded/planner.hpp"

namespace carrysim::carry::guarded {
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

/// One wish for the body's center, in which each carrier counts by its strength. Grips that are pulled
/// different ways turn the body.
Wish joint_wish(const std::vector<Wish>& wishes, Vec3 center, double dt) {
  Wish all{};
  all.is_still = std::ranges::all_of(wishes, &Wish::is_still);
  for (const Wish& wish : wishes) all.strength += wish.strength;
  const auto share = [&](const Wish& wish) {
    return all.strength > 0 ? wish.strength / all.strength : 1 / static_cast<double>(wishes.size());
  };
  for (const Wish& wish : wishes) {
    all.linear += wish.linear * share(wish);
    all.angular += wish.angular * share(wish);
    all.grip += wish.grip * share(wish);
    all.holds_rotation |= wish.holds_rotation;
  }
  Vec3 moment;
  double spread = 0;
  for (const Wish& wish : wishes) {
    const Vec3 lever = wish.grip - all.grip;
    const Vec3 pull = wish.linear - all.linear - cross(all.angular, lever);
    moment += cross(lever, pull) * share(wish);
    // The second term keeps hands that are far wider apart than the grips from overshooting.
    spread += length(lever) * (length(lever) + length(pull) * dt) * share(wish);
  }
  if (spread > 1e-9) all.angular += moment / spread;
  all.linear += cross(all.angular, center - all.grip);
  all.grip = center;
  return all;
}

/// Whether the carriers can bear the body alone. A joint may tie it to any weight.
bool is_light(const World& world, EntityId body, double strength) {
  const bool jointed = !world.scene().scenario().joints.empty() &&
                       (!world[body].joined.empty() || world.assembly(body).size() > 1);
  return !jointed && world.scene()[body].body->mass * length(world.settings().gravity) <= strength + 1e-9;
}

/// Pulls with what strength there is. The body meets the level as any loose body does.
void drag(World& world, EntityId body, const Wish& wish) {
  const State& state = world[body];
  const Entity& entity = world.scene()[body];
  const double rate = world.settings().tick_rate;
  const Vec3 force = ((wish.linear - state.velocity) * rate - world.settings().gravity) * entity.body->mass;
  const Vec3 torque =
      entity.mass.momentum_of(state.pose.rotation, (wish.angular - state.angular_velocity) * rate);
  world.apply_force(body, capped(force, wish.strength),
                    capped(torque, wish.strength * entity.solid.radius() / 4));
}

}  // namespace

Motion deck_motion(const World& world, EntityId surface) {
  if (surface == no_entity || !world.scene()[surface].is(BodyType::kinematic)) return {};
  return world[surface];
}

command::Velocity Planner::carry(EntityId body, const std::vector<Wish>& wishes) {
  const State& state = world_[body];
  const geometry::Solid& solid = world_.scene()[body].solid;
  const double dt = world_.settings().dt();
  const Wish wish = joint_wish(wishes, state.pose.position, dt);
  if (!world_.is_loose(body)) world_.set_mode(body, dynamics::Mode::dynamic);

  if (!is_light(world_, body, wish.strength)) {
    drag(world_, body, wish);
    return {.linear = wish.linear, .angular = wish.angular};
  }

  const Motion deck = deck_motion(world_, wishes.front().surface);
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
  world_.apply_force(body, world_.settings().gravity * -world_.scene()[body].body->mass);
  return {.linear = move.shift / dt, .angular = move.turn / dt, .blocked = blocked};
}

void Planner::find_obstacles(EntityId body, const Motion& deck) {
  const Scene& scene = world_.scene();
  const double dt = world_.settings().dt();
  world_.find_near(grown(steering_.region(), lookout), near_);
  for (const EntityId id : near_) {
    if (!scene.may_collide(world_.snapshot(), body, id)) continue;
    const State& other = world_[id];
    const bool loose = world_.is_loose(id);
    geometry::Path path{id, &world_.solid(id), other.pose, {}};
    if (scene[id].is(BodyType::kinematic)) {
      path.move = {other.velocity * dt, other.angular_velocity * dt};
    } else if (scene[id].player != nullptr) {
      path.move.shift = velocity_at(deck_motion(world_, other.ground), other.pose.position) * dt;
    } else if (loose) {
      // A prop that gives way is followed. One that comes at the body is for Bullet to stop, by their masses.
      const Vec3 resting = velocity_at(deck, other.pose.position);
      const Vec3 own = other.velocity - resting;
      const bool gives_way = dot(own, other.pose.position - world_[body].pose.position) > 0;
      path.move =
          geometry::Move{gives_way ? resting + own - capped(own, tremble) : resting, deck.angular_velocity} *
          dt;
    }
    const double gap = loose ? 0 : skin;
    steering_.avoid(path, world_.bounds(id), {gap, gap}, !loose && scene[id].player == nullptr);
  }
}

/// Shares the carriers' strength among the places where the body leans on props.
void Planner::push_props(EntityId body, const Wish& wish, const Motion& deck) {
  std::vector<Touch> touches = steering_.touches();
  std::erase_if(touches, [&](const Touch& touch) { return !world_.is_loose(touch.other); });
  for (const Touch& touch : touches) {
    const Vec3 resting = velocity_at(deck, touch.point);
    const Vec3 wanted = wish.linear + cross(wish.angular, touch.point - world_[body].pose.position);
    const double speed = std::min(dot(resting - wanted, touch.normal), fastest_shove);
    const double lacking = speed - dot(resting - world_[touch.other].velocity, touch.normal);
    const double needed = world_.scene()[touch.other].body->mass *
                          std::min(lacking * world_.settings().tick_rate, hardest_shove);
    const double force = std::min(needed, wish.strength) / static_cast<double>(touches.size());
    if (force <= 0) continue;
    world_.apply_force(touch.other, touch.normal * -force);
    review_.add(touch.other);
  }
}

}  // namespace carrysim::carry::guarded
