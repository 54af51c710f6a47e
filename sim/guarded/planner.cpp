#include "guarded/planner.hpp"

namespace guarded {
namespace {

/// A held body stays this far from the level, in meters, so that the engine's contacts have nothing to
/// correct.
constexpr double held_skin = 0.002;

/// A body that is held back by less than this, in m/s, is not blocked.
constexpr double least_denied = 0.1;

// A prop is shoved aside, not batted, however light it is.
constexpr double fastest_shove = 4;   // m/s.
constexpr double hardest_shove = 30;  // m/s².

/// A prop that is pressed on a wall has up to this much speed, in m/s, and yet goes nowhere.
constexpr double tremble = 0.15;

/// For the step, a held body outweighs its limbs and riders about this much, so that they cannot rock it.
constexpr double steadiness = 64;

/// The same for one that is dragged, and so has to be moved by the carriers' strength.
constexpr double drag_steadiness = 8;

/// A load that is dragged with full strength is blocked if it has not got going after this many seconds.
constexpr double slowest_start = 0.25;

constexpr double gentle_speed = 1;  // m/s.
constexpr double earth_gravity = 9.8;

}  // namespace

Grant Planner::carry(Load& load, Record& record, const Wish& wish, double dt) {
  Task task{load, load.members()[0], record, wish, engine_.deck(wish.ground), dt, load.members().size() > 1};
  for (const Body& member : load.members()) {
    if (Record* const watched = roster_.watch(member.id)) watched->rides_on = record.id;
  }
  // Even without gravity, a rope must not take a ship along.
  const double weight = std::max(load.weight(), load.has_limbs() ? load.mass() * earth_gravity : 0);
  const bool can_lift = !load.is_anchored() && weight <= wish.strength + 1e-9 && load.do_limbs_hang();
  const std::optional<Grant> lifted = can_lift ? lift(task) : std::nullopt;
  return lifted ? *lifted : drag(task);
}

/// Empty if a limb is in the way, and so has to give.
std::optional<Grant> Planner::lift(Task& task) {
  const Body& held = task.held;
  const Wish& wish = task.wish;
  Pressure& pressure = task.record.pressure;
  const Move riding = Move{task.deck.velocity_at(held.pose.position), task.deck.angular_velocity} * task.dt;
  const Move wanted = Move{wish.linear, wish.angular} * task.dt - riding;
  const double stride = length(wanted.shift);
  const Move tried =
      riding + Move{wanted.shift, wanted.turn * pressure.play()} * pressure.share_of(wanted, held.radius);
  // The stride's term keeps a hard push from turning the body past where it would balance.
  const double turn_cost =
      held.radius * (held.radius / 2 + stride) * (wish.holds_rotation ? 4 : 1) / pressure.play();

  const auto steer = [&] {
    find_obstacles(task, held.path(tried), held_skin);
    return near_.is_full() ? riding : steering_.steer(turn_cost);
  };
  std::optional<Move> steered = steer();
  if (task.all_follow) {
    // Riders that would be driven into something are props like any other, which cannot be crushed.
    const std::optional<Conflict> conflict = conflict_of_followers(task, steered.value_or(tried));
    task.all_follow = !conflict;
    if (conflict && task.load.has_limbs()) {
      cushion(task, steered.value_or(tried), *conflict);
      return std::nullopt;
    }
    if (steered || !task.all_follow) steered = steer();  // Anew in any case, for the touches.
  }
  const Move move = steered.value_or(tried);
  task.record.stuck_time = 0;
  const bool is_blocked =
      length((move - riding - wanted).shift) > std::max(stride / 2, least_denied * task.dt);
  pressure.note_move(move - riding, steered.has_value(), held.radius);
  pressure.note_pinned(is_blocked && wish.is_still, task.dt);
  push_props(task);
  bring_along(task, move);

  engine_.set_velocity(held.id, move.shift / task.dt, move.turn / task.dt);
  engine_.add_force(held.id, held.gravity * -make_heavier(task, (task.load.mass() - held.mass) * steadiness));
  return Grant{move.shift / task.dt, is_blocked};
}

/// Pulls with what strength there is. The load meets the level as any prop does.
Grant Planner::drag(const Task& task) {
  const Body& held = task.held;
  const Wish& wish = task.wish;
  // A light handle would be flung about, by its limbs or by a force that suits them.
  const double whole = task.load.mass();
  const double mass = make_heavier(task, std::min(whole * drag_steadiness, wish.strength / earth_gravity));
  const double added = mass - held.mass;
  const double strength = wish.strength * std::min(1 + added / whole, 2.0);
  const Vec3 needed = (wish.linear - held.velocity) * (mass / task.dt) - held.gravity * held.mass;
  const Vec3 torque = held.momentum_of(wish.angular - held.angular_velocity) * (mass / held.mass / task.dt);
  const Vec3 force = capped(needed, strength);
  const Vec3 lift = normalized(held.gravity) * dot(force, normalized(held.gravity));
  engine_.add_force(held.id, force + capped(lift, wish.strength) - lift - held.gravity * added,
                    capped(torque, wish.strength * held.radius / 4));

  const Vec3 resting = task.deck.velocity_at(held.pose.position);
  const bool is_stuck = dot(held.velocity - resting, normalized(wish.linear - resting)) < least_denied;
  double& stuck_time = task.record.stuck_time;
  stuck_time = is_stuck && length(needed) > strength ? stuck_time + task.dt : 0;
  return {wish.linear, stuck_time > slowest_start};
}

/// Doubles the held body's mass for the step, as often as stays within `mass`. Returns what it comes to.
double Planner::make_heavier(const Task& task, double mass) {
  double& factor = task.record.mass_factor;
  while (task.held.mass > 0 && 2 * factor * task.held.mass <= mass) factor *= 2;
  if (factor > 1) engine_.scale_mass(task.held.id, factor);
  return factor * task.held.mass;
}

void Planner::find_obstacles(const Task& task, const Path& path, double skin) {
  steering_.begin(path);
  engine_.find_near(path.id, grown(steering_.region(), lookout_speed * task.dt), near_);
  for (const Id id : near_) {
    if (task.all_follow && task.load.has(id)) continue;
    const Body other = engine_.read(id);
    const Vec3 center = other.pose.position;
    Move move{other.velocity, other.angular_velocity};
    if (other.kind == GUARDED_CHARACTER) move = {engine_.deck(other.ground).velocity_at(center)};
    if (other.is_prop()) {
      // A prop that gives way is followed. One that comes at the body is for the engine to stop, by their
      // masses.
      const Vec3 resting = task.deck.velocity_at(center);
      const Vec3 own = other.velocity - resting;
      const bool gives_way = dot(own, center - path.start.position) > 0;
      move = {gives_way ? resting + own - capped(own, tremble) : resting, task.deck.angular_velocity};
    }
    const double gap = other.is_prop() ? 0 : skin;
    steering_.avoid(other.path(move * task.dt), {gap, gap}, other.kind == GUARDED_LEVEL);
  }
}

/// The first that a limb or a rider would have, if it moved as one with the held body.
std::optional<Conflict> Planner::conflict_of_followers(const Task& task, const Move& move) {
  std::optional<Conflict> first;
  const List<Load::Member>& members = task.load.members();
  std::for_each(members.begin() + 1, members.end(), [&](const Body& follower) {
    find_obstacles(task, follower.path(task.held.path(move).carrying(follower.pose.position)), 0);
    const std::optional<Conflict> conflict = steering_.first_conflict();
    if (conflict && (!first || conflict->t < first->t)) first = conflict;
  });
  return first;
}

/// Slows the whole load, so that a limb meets what is in its way gently, and is not wrenched off its joint.
void Planner::cushion(const Task& task, const Move& move, const Conflict& conflict) {
  const Vec3 normal = conflict.gap.normal;
  const Vec3 resting = task.deck.velocity_at(conflict.gap.point);
  const double allowed = std::max(gentle_speed, conflict.t * dot(resting - move.shift / task.dt, normal));
  const double excess = dot(resting - task.held.velocity, normal) - allowed;
  if (excess <= 0) return;
  for (Body& member : task.load.members()) {
    member.velocity += normal * excess;
    engine_.set_velocity(member.id, member.velocity, member.angular_velocity);
  }
}

/// Shares the carriers' strength among the places where the body leans on props.
void Planner::push_props(const Task& task) {
  const auto is_on_prop = [&](const Touch& touch) { return engine_.read(touch.other).is_prop(); };
  const auto count = static_cast<double>(std::ranges::count_if(steering_.touches(), is_on_prop));
  for (const Touch& touch : steering_.touches()) {
    const Body prop = engine_.read(touch.other);
    if (!prop.is_prop()) continue;
    const Vec3 resting = task.deck.velocity_at(touch.point);
    const Vec3 wanted = task.wish.linear + cross(task.wish.angular, touch.point - task.held.pose.position);
    const double speed = std::min(dot(resting - wanted, touch.normal), fastest_shove);
    const double lacking = speed - dot(resting - prop.velocity, touch.normal);
    const double force =
        std::min(prop.mass * std::min(lacking / task.dt, hardest_shove), task.wish.strength) / count;
    if (force <= 0) continue;
    engine_.add_force(prop.id, touch.normal * -force);
    roster_.watch(prop.id);
  }
}

/// The hand bears the weight of limbs and riders, and gives each the change of velocity that the held body
/// gets. No friction could: a player reaches full speed in one tick.
void Planner::bring_along(const Task& task, const Move& move) {
  const Body& held = task.held;
  const List<Load::Member>& members = task.load.members();
  std::for_each(members.begin() + 1, members.end(), [&](const Load::Member& rider) {
    const Vec3 weight = rider.gravity * rider.mass;
    const Vec3 center = rider.pose.position;
    if (rider.is_borne) engine_.add_force(held.id, -weight, cross(weight, center - held.pose.position));
    if (!task.all_follow) return;
    task.record.moves_with_load = true;
    if (Record* const record = roster_.find(rider.id)) record->moves_with_load = true;
    const Move before = held.path(Move{held.velocity, held.angular_velocity} * -task.dt).carrying(center);
    const Move change = (held.path(move).carrying(center) + before) * (1 / task.dt);
    engine_.set_velocity(rider.id, rider.velocity + change.shift, rider.angular_velocity + change.turn);
  });
}

}  // namespace guarded
