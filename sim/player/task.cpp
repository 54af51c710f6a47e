#include "player/task.hpp"

#include "core/overloaded.hpp"
#include "player/view.hpp"
#include "scene/aim.hpp"

namespace carrysim::player {

void Actor::report(const Step& step, Reason reason, EntityId culprit) const {
  world.log({.type = EventType::step_failed,
             .body = culprit,
             .player = avatar.id(),
             .reason = reason,
             .step = step.number});
}

Task::Task(const Step& step, const Actor& actor, bool may_fail)
    : step_(&step), may_fail_(may_fail), began_(actor.world.snapshot().tick) {
  const WorldSettings& settings = actor.world.settings();
  const Controls& now = actor.avatar.controls();
  const EntityId player = actor.avatar.id();
  length_ = settings.ticks(step.over);
  std::visit(Overloaded{
                 [&](const action::WalkTo&) {
                   length_.reset();
                   if (is_routed(step, *actor.world.scene()[player].player))
                     route_.emplace(step, actor.world, player);
                 },
                 [&](const action::Walk&) { length_ = settings.ticks(step.duration); },
                 [&](const action::Look& look) {
                   change_.yaw = look.yaw.value_or(now.yaw) - now.yaw;
                   change_.pitch = look.pitch.value_or(now.pitch) - now.pitch;
                 },
                 [&](const action::HoldDistance& hold) {
                   change_.hold_distance = hold.distance - now.hold_distance;
                 },
                 [&](const action::Grab& grab) {
                   if (!actor.carriers.grab(player, grab.body.id())) fail(actor, Reason::grab_refused);
                 },
                 [&](const action::Drop&) { actor.carriers.release(player, Reason::drop); },
                 [&](const action::Throw& toss) { actor.carriers.throw_held(player, toss.speed); },
                 [&](const action::Jump& jump) { actor.avatar.jump(jump.speed); },
                 [&](const action::Crouch& crouch) { actor.avatar.crouch(crouch.down, *length_); },
                 [&](const action::Wait& wait) { length_ = settings.ticks(wait.seconds); },
                 [&](const action::WaitUntil& wait) {
                   length_.reset();
                   condition_.emplace(actor.world.scene(), wait.condition, actor.world.snapshot());
                 },
                 [](const auto&) {},
             },
             step.action);
  if (const Place* place = place_of(step);
      place != nullptr && place->body() != no_entity && !actor.world[place->body()].present) {
    fail(actor, Reason::absent);
    length_ = 0;
    return;
  }
  if (length_ != 0) return;
  blend(actor, 0, 1);
  if (std::holds_alternative<action::Look>(step.action) ||
      std::holds_alternative<action::LookAt>(step.action))
    actor.avatar.finish_turn();
}

bool Task::advance(const Actor& actor) {
  const WorldSettings& settings = actor.world.settings();
  const Tick elapsed = actor.world.snapshot().tick - began_;
  Controls& controls = actor.avatar.controls();
  if (length_) {
    if (elapsed >= *length_) return false;
    if (const auto* walk = std::get_if<action::Walk>(&step_->action)) {
      controls.velocity = horizontal(frame_of(*step_, actor.world.scene(), actor.world.snapshot()).rotation *
                                     Vec3{walk->velocity[0], 0, walk->velocity[1]});
    }
    const auto share = [&](Tick ticks) { return static_cast<double>(ticks) / static_cast<double>(*length_); };
    blend(actor, share(elapsed), share(elapsed + 1));
    return true;
  }
  if (condition_) condition_->follow(actor.world.snapshot());
  if (has_reached_goal(actor)) return false;
  if (route_ && route_->failure() != Reason::none) return follow_route(actor);
  if (is_overdue(actor)) {
    fail(actor, Reason::timeout);
    return false;
  }
  if (route_) return follow_route(actor);
  if (!condition_) {
    const Vec3 way = horizontal(target(actor) - actor.world[actor.avatar.id()].pose.position);
    controls.velocity = capped(way * settings.tick_rate, step_->speed);
  }
  return true;
}

bool Task::is_overdue(const Actor& actor) const {
  const Tick now = actor.world.snapshot().tick;
  if (step_->timeout) return now - began_ >= actor.world.settings().ticks(*step_->timeout);
  return route_ && now >= route_->deadline();
}

bool Task::follow_route(const Actor& actor) {
  route_->advance(actor.world, actor.avatar);
  if (route_->failure() == Reason::none) return true;
  fail(actor, route_->failure(), route_->culprit());
  return false;
}

void Task::abandon(const Actor& actor) const {
  if (!length_ && !has_reached_goal(actor)) fail(actor, Reason::unfinished);
}

void Task::fail(const Actor& actor, Reason reason, EntityId culprit) const {
  if (!may_fail_) actor.report(*step_, reason, culprit);
}

bool Task::has_reached_goal(const Actor& actor) const {
  if (condition_) return condition_->holds(actor.world.snapshot());
  if (route_) return route_->has_arrived(actor.world);
  // A deck carries the player off a place in the world in the same tick in which the walk gets there.
  const auto is_there = [&](Vec3 feet) {
    return length(horizontal(target(actor) - feet)) < arrival_distance;
  };
  return is_there(actor.world[actor.avatar.id()].pose.position) ||
         (!step_->relative_to && is_there(actor.avatar.walked_to()));
}

Vec3 Task::target(const Actor& actor) const {
  return straight_goal(*step_, actor.world.scene(), actor.world.snapshot(), actor.avatar.id());
}

/// Applies a share of the step's change. Changes add up, so a deck can turn the player meanwhile.
void Task::blend(const Actor& actor, double from, double to) const {
  if (const auto* rotate = std::get_if<action::Rotate>(&step_->action)) {
    actor.carriers.rotate_held(actor.avatar.id(),
                               from_euler(rotate->angles * to) * inverse(from_euler(rotate->angles * from)));
  }
  Controls& controls = actor.avatar.controls();
  if (const auto* look = std::get_if<action::LookAt>(&step_->action)) {
    // A share of what is left, since the player and the target may both move meanwhile.
    const World& world = actor.world;
    const Vec3 eye = actor.avatar.eye().position;
    const Turn left = turn_toward(controls, point_of(look->target, world.scene(), world.snapshot()) - eye);
    const double share = (to - from) / (1 - from);
    apply({left.yaw * share, left.pitch * share}, controls);
  }
  controls.yaw += change_.yaw * (to - from);
  controls.pitch += change_.pitch * (to - from);
  controls.hold_distance += change_.hold_distance * (to - from);
  actor.avatar.publish();
}

}  // namespace carrysim::player
