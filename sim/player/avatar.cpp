#include "player/avatar.hpp"

#include "player/leash.hpp"

namespace carrysim::player {
namespace {

/// A loose body that spins faster, in rad/s, slips underfoot. A weight that is tied to it anew in each step
/// would wind it up without end.
constexpr double slipping_spin = 50;

}  // namespace

Avatar::Avatar(World& world, carry::Carriers& carriers, EntityId id)
    : world_(world),
      carriers_(carriers),
      id_(id),
      settings_(*world.scene()[id].player),
      controls_{{}, settings_.yaw, settings_.pitch, settings_.hold_distance},
      mover_(world, id) {
  if (settings_.latency) link_.emplace(world.settings(), settings_);
  warp(settings_.position);
}

void Avatar::warp(Vec3 feet, Vec3 flight) {
  if (!settings_.bodiless) mover_.warp(feet, flight);
  feet_ = walked_to_ = settings_.bodiless ? feet : mover_.feet();
  carriers_.hand(id_).surface = no_entity;
  if (link_) link_->reset();
  ridden_turn_ = 0;
  finish_turn();
  tick_start_ = world_[id_].pose;
}

void Avatar::jump(double speed) {
  if (!mover_.jump(speed)) return;
  world_.log({.type = EventType::jumped, .player = id_});
  publish();
}

Motion Avatar::drift() const {
  const std::optional<EntityHit>& ground = mover_.ground();
  if (ground && world_.scene()[ground->entity].is(BodyType::kinematic)) return world_[ground->entity];
  return {.velocity = mover_.flight()};
}

void Avatar::crouch(bool down, Tick ticks) {
  wants_to_crouch_ = down;
  // A hair more than the share, so that rounding leaves nothing for one more tick.
  crouch_step_ = 1 / static_cast<double>(std::max<Tick>(ticks, 1)) + 1e-12;
  if (ticks == 0) change_posture();
}

/// The capsule shrinks once the head is down, and grows before it rises. So the eye never leaves it.
void Avatar::change_posture() {
  if (crouch_ == (wants_to_crouch_ ? 1 : 0)) return;
  const double depth = settings_.height - settings_.height_when(true);
  if (crouch_ == 1 && !settings_.bodiless && !mover_.has_headroom(depth)) return;
  crouch_ = std::clamp(crouch_ + (wants_to_crouch_ ? crouch_step_ : -crouch_step_), 0.0, 1.0);
  world_.annotate(id_).eye_drop = depth * crouch_;
  if (world_[id_].crouched != (crouch_ == 1)) world_.set_crouched(id_, crouch_ == 1);
}

void Avatar::defer_turn() {
  turn_ = {std::remainder(controls_.yaw - settled_.yaw, 360), controls_.pitch - settled_.pitch};
  deferred_ = {deferred_.yaw + turn_.yaw, deferred_.pitch + turn_.pitch};
  publish();
}

void Avatar::turn_to(double share) {
  deferred_ = {turn_.yaw * (1 - share), turn_.pitch * (1 - share)};
  publish();
}

void Avatar::finish_turn() {
  settled_ = controls_;
  deferred_ = {};
  publish();
}

Pose Avatar::eye() const {
  return {feet_ + up * settings_.eye_height_at(world_[id_].eye_drop), from_euler(view_angles_)};
}

void Avatar::publish() {
  if (const Vec3 angles{controls_.pitch - deferred_.pitch, controls_.yaw - deferred_.yaw, 0};
      angles != view_angles_) {
    view_angles_ = angles;
    facing_ = from_euler({0, angles.y, 0});
    const Quat view = facing_ * from_euler({angles.x, 0, 0});
    ahead_ = view * Vec3{0, 0, -1};
    hold_offset_ = view * settings_.hold_offset;
  }
  if (const Pose pose{feet_, facing_}; pose != world_[id_].pose) world_.place(id_, pose);

  carry::Hand& hand = carriers_.hand(id_);
  hand.eye = feet_ + up * settings_.eye_height_at(world_[id_].eye_drop);
  hand.facing = facing_;
  hand.view = ahead_;
  hand.hold_point = hand.eye + hand.view * controls_.hold_distance + hold_offset_;
  hand.grounded = settings_.bodiless || mover_.ground();
  if (mover_.ground()) hand.surface = mover_.ground()->entity;

  State& state = world_.annotate(id_);
  state.pitch = view_angles_.x;
  state.hold_point = hand.hold_point;
  state.grounded = hand.grounded;
  state.ground = mover_.ground() ? mover_.ground()->entity : no_entity;
  if (link_) link_->delay(hand);
}

void Avatar::move() {
  change_posture();
  const double dt = world_.settings().dt();
  const Vec3 velocity = obey_leash(carriers_.walk(id_, controls_.velocity));
  const Vec3 start = feet_;
  if (settings_.bodiless) {
    feet_ += velocity * dt;
  } else {
    const bool was_grounded = mover_.ground().has_value();
    mover_.walk(velocity);
    feet_ = mover_.feet();
    if (!was_grounded && mover_.ground())
      world_.log({.type = EventType::landed, .body = mover_.ground()->entity, .player = id_});
  }
  walked_to_ = feet_;
  publish();
  if (link_) link_->exchange(world_.snapshot().tick, carriers_.hand(id_));
  if (!settings_.bodiless) act_on_bodies(velocity, (feet_ - start) / dt);
}

Vec3 Avatar::obey_leash(Vec3 velocity) {
  State& state = world_.annotate(id_);
  state.leash = LeashZone::slack;
  if (state.holding == no_entity || settings_.leash.enabled != true) return velocity;
  const Vec3 from_body = feet_ - world_[state.holding].pose.position;
  if (leash_breaks(settings_.leash, from_body)) {
    carriers_.release(id_, Reason::leash_break);
    return velocity;
  }
  state.leash = leash_zone(settings_.leash, from_body);
  return leashed_velocity(settings_.leash, from_body, velocity);
}

void Avatar::act_on_bodies(Vec3 wished_velocity, Vec3 actual_velocity) {
  const std::optional<EntityHit>& ground = mover_.ground();
  const bool on_deck = ground && world_.scene()[ground->entity].is(BodyType::kinematic);
  const Vec3 deck_velocity = on_deck ? velocity_at(world_[ground->entity], feet_) : Vec3{};
  slips_ = ground && !on_deck && length(world_[ground->entity].angular_velocity) > slipping_spin;
  // To the solver the capsule stands still on its ground, so that walking shoves only with limited force.
  const dynamics::Footing footing =
      ground ? dynamics::Footing{ground->entity, ground->point, slips_ ? 0 : settings_.mass}
             : dynamics::Footing{};
  world_.set_surface_motion(id_, {deck_velocity, {}, actual_velocity != Vec3{}, footing});

  pusher_.push(world_, id_, actual_velocity, deck_velocity);
  const std::vector<EntityHit>& bumps = mover_.bumps();
  for (const EntityHit& bump : bumps) {
    const bool is_first_of_body = &bump == &*std::ranges::find(bumps, bump.entity, &EntityHit::entity);
    if (is_first_of_body) shove(world_, id_, bump, wished_velocity + deck_velocity);
  }
  if (ground) ground_before_ = world_[ground->entity].pose;
}

void Avatar::ride() {
  if (settings_.bodiless) return;
  Vec3 motion;
  ridden_turn_ = 0;
  if (const auto& ground = mover_.ground();
      ground && !slips_ && world_[ground->entity].pose != ground_before_) {
    const Pose change = world_[ground->entity].pose * inverse(ground_before_);
    const bool is_deck = world_.scene()[ground->entity].is(BodyType::kinematic);
    const Vec3 anchor = is_deck ? feet_ : ground->point;
    motion = change * anchor - anchor;
    if (is_deck) {
      ridden_turn_ = degrees(rotation_vector(change.rotation).y);
      controls_.yaw += ridden_turn_;
    }
  }
  mover_.ride(motion);
  feet_ = mover_.feet();
  publish();
}

void Avatar::end_tick() {
  if (!settings_.bodiless) {
    mover_.give_way();
    feet_ = mover_.feet();
    publish();
  }
  State& state = world_.annotate(id_);
  const double rate = world_.settings().tick_rate;
  state.velocity = (feet_ - tick_start_.position) * rate;
  state.angular_velocity = facing_ == tick_start_.rotation
                               ? Vec3{}
                               : rotation_vector(facing_ * inverse(tick_start_.rotation)) * rate;
  tick_start_ = state.pose;
  settled_ = controls_;
}

}  // namespace carrysim::player
