#include "player/routed_walk.hpp"

#include "player/view.hpp"
#include "scene/aim.hpp"

namespace carrysim::player {
namespace {

constexpr double spare_seconds = 5;
constexpr int most_plans = 5;
constexpr double patience = 2;           // s without getting on, before it looks for another way.
constexpr double astray_distance = 1;    // m from the trail, beyond a step's height.
constexpr double steering_lead = 0.1;    // m.
constexpr double least_view_lead = 0.5;  // m.
constexpr double route_turn_rate = 120;  // °/s. A spring keeps up with a load at arm's length.
constexpr double walks_within = 10;      // Degrees off its way, up to which the player walks at full speed,
constexpr double waits_beyond = 40;      // and from which it only turns.

}  // namespace

RoutedWalk::RoutedWalk(const Step& step, const World& world, EntityId player)
    : step_(&step), player_(player) {
  plan(world);
}

void RoutedWalk::plan(const World& world) {
  ++plans_;
  route_ = route::find_route(world, player_, place());
  if (failure() != Reason::none) return;
  trail_ = Trail(route_.points);
  planned_for_ = point_of(place(), world.scene(), world.snapshot());
  last_gain_ = world.snapshot().tick;
  gained_ = 0;
  const double seconds = 2 * trail_.length() / step_->speed + spare_seconds;
  deadline_ = last_gain_ + world.settings().ticks(std::min(seconds, world.scene().scenario().duration + 1));
}

bool RoutedWalk::is_at_end(const World& world) const {
  const Vec3 way = trail_.end() - world[player_].pose.position;
  // The mesh is only as exact as its voxels, so a wall may keep the player from the very end.
  const bool is_held_up = world.snapshot().tick - last_gain_ > world.settings().ticks(patience / 2);
  const double tolerance = is_held_up ? reach_slack / 2 : arrival_distance;
  return length(horizontal(way)) < tolerance && std::abs(way.y) < world.scene()[player_].player->height / 2;
}

bool RoutedWalk::has_body_moved(const World& world) const {
  const EntityId body = place().body();
  return body != no_entity && world[player_].holding != body &&
         (!world[body].present ||
          length(point_of(place(), world.scene(), world.snapshot()) - planned_for_) > reach_slack / 2);
}

bool RoutedWalk::has_arrived(const World& world) const {
  return failure() == Reason::none && is_at_end(world) && !has_body_moved(world);
}

bool RoutedWalk::is_astray(const World& world) const {
  const State& state = world[player_];
  const double allowed = astray_distance + world.scene()[player_].player->step_height;
  return state.grounded && length(trail_.ahead(0) - state.pose.position) > allowed;
}

void RoutedWalk::advance(const World& world, Avatar& avatar) {
  if (failure() != Reason::none) return;
  const WorldSettings& settings = world.settings();
  const Tick now = world.snapshot().tick;
  const Vec3 feet = world[player_].pose.position;
  const double stride = step_->speed * settings.dt();
  trail_.advance(feet, 2 * stride + astray_distance);
  if (trail_.progress() > gained_ + std::min(steering_lead, step_->speed * patience / 10)) {
    gained_ = trail_.progress();
    last_gain_ = now;
  }
  const bool is_outdated = is_at_end(world) ? has_body_moved(world)
                                            : is_astray(world) || now - last_gain_ > settings.ticks(patience);
  if (is_outdated && plans_ < most_plans) plan(world);
  if (failure() != Reason::none || is_at_end(world)) return;

  const double speed = step_->speed * (step_->face ? face_along(world, avatar) : 1);
  const double lead = std::max(steering_lead, 2 * speed * settings.dt());
  const Vec3 aim = trail_.progress() + lead < trail_.length() ? trail_.ahead(lead) : trail_.end();
  avatar.controls().velocity = capped(horizontal(aim - feet) * settings.tick_rate, speed);
}

/// Turns the view so that the hold point runs along the trail, and a held body takes the middle of a doorway
/// before the player does. Returns the share of its speed at which the player may walk meanwhile.
double RoutedWalk::face_along(const World& world, Avatar& avatar) const {
  Controls& controls = avatar.controls();
  const Vec3 feet = horizontal(world[player_].pose.position) + up * trail_.ahead(0).y;
  const double reach = std::max(least_view_lead, controls.hold_distance);
  // Around a bend, the trail is longer than the arm.
  double lead = reach;
  for (int i = 0; i < 4; ++i)
    lead = std::clamp(lead + reach - length(trail_.ahead(lead) - feet), reach / 2, 2 * reach);

  const Turn wanted = turn_toward(controls, trail_.ahead(lead) - feet);
  const double most = route_turn_rate * world.settings().dt();
  const Turn turn{std::clamp(wanted.yaw, -most, most), std::clamp(wanted.pitch, -most, most)};
  apply(turn, controls);
  avatar.publish();
  return std::clamp((waits_beyond - std::abs(wanted.yaw - turn.yaw)) / (waits_beyond - walks_within), 0.0,
                    1.0);
}

}  // namespace carrysim::player
