#include "carry/hold.hpp"

#include "carry/plugin/callback.hpp"

namespace carrysim::carry {

Hold::Hold(Model& model, HeldChanges& changes, const Hand& hand, EntityId player, EntityId body)
    : model_(model),
      code_(model.type().code),
      world_(model.host().world()),
      changes_(changes),
      hand_(hand),
      settings_(world_.scene()[player].player->carry),
      player_(player),
      body_(body),
      grabbed_at_(world_.snapshot().tick),
      rotation_(world_[body].pose.rotation),
      state_(code_.state_size) {
  if (settings_.orientation == Orientation::follow_view) rotation_ = inverse(hand.facing) * rotation_;
  for (const ModelKey& key : model.type().keys) values_.push_back(settings_.values.at(key.name));
}

Hold::~Hold() {
  if (was_asked_) model_.call(player_, body_, [&] { model_.invoke(code_.cleanup, state_.data()); });
}

Vec3 Hold::grip() const { return world_[body_].pose * world_.scene()[body_].grip_of(settings_); }

Vec3 Hold::surface_velocity() const {
  const EntityId surface = hand_.surface;
  return surface == no_entity || surface == body_ ? Vec3{}
                                                  : velocity_at(world_[surface], world_[body_].pose.position);
}

Vec3 Hold::frame_velocity() const {
  return settings_.damping_frame == DampingFrame::carrier ? surface_velocity() : Vec3{};
}

void Hold::rotate(Quat turn) {
  if (settings_.orientation != Orientation::follow_view) turn = hand_.facing * turn * inverse(hand_.facing);
  rotation_ = normalized(turn * rotation_);
}

carrysim_input Hold::describe(double dt) {
  using models::to_c;
  Host& host = model_.host();
  const Quat own = world_[body_].pose.rotation;
  const bool is_free = settings_.orientation == Orientation::free;
  const Quat wanted = is_free                                      ? own
                      : settings_.orientation == Orientation::keep ? rotation_
                                                                   : hand_.facing * rotation_;
  const dynamics::JointLoad load = world_.hand_load(player_);
  contacts_.reset();
  return {.settings = values_.data(),
          .tick = world_.snapshot().tick,
          .held_ticks = world_.snapshot().tick - grabbed_at_,
          .dt = dt,
          .gravity = to_c(world_.settings().gravity),
          .body = host.body(body_),
          .carrier = host.body(player_),
          .eye = to_c(hand_.eye),
          .view = to_c(hand_.view),
          .grounded = hand_.grounded ? 1 : 0,
          .hold_point = to_c(hand_.hold_point),
          .grip = to_c(grip()),
          .frame_velocity = to_c(frame_velocity()),
          .holds_rotation = is_free ? 0 : 1,
          .wanted_rotation = to_c(wanted),
          .turn_error = to_c(is_free ? Vec3{} : rotation_vector(wanted * inverse(own))),
          .raycast = Callback<&Hold::raycast>::call,
          .sweep = Callback<&Hold::sweep>::call,
          .contact = Callback<&Hold::contact>::call,
          .host = this,
          .world = host.begin_call(),
          .run_state = model_.state(),
          .user_data = code_.user_data,
          .facing = to_c(hand_.facing),
          .orientation = static_cast<std::int32_t>(settings_.orientation),
          .surface = hand_.surface,
          .joint_force = to_c(load.force),
          .joint_torque = to_c(load.torque),
          .setting = Callback<&Hold::setting>::call,
          .touches = Callback<&Hold::touches>::call,
          .set_mass = Callback<&Hold::set_mass>::call,
          .set_gravity_scale = Callback<&Hold::set_gravity_scale>::call,
          .set_damping = Callback<&Hold::set_damping>::call,
          .set_layers = Callback<&Hold::set_layers>::call};
}

template <class Function, class... Arguments>
void Hold::ask(Function function, double dt, Arguments... arguments) {
  const carrysim_input input = describe(dt);
  was_asked_ = true;
  model_.invoke(function, &input, state_.data(), arguments...);
}

void Hold::begin() {
  if ((code_.flags & CARRYSIM_FEELS_TOUCHES) != 0) world_.watch_touches(body_, true);
  if (code_.grab != nullptr) model_.call(player_, body_, [&] { ask(code_.grab, world_.settings().dt()); });
}

Vec3 Hold::walk(Vec3 velocity) {
  if (code_.walk == nullptr) return velocity;
  model_.call(player_, body_, [&] {
    carrysim_vec3 changed = models::to_c(velocity);
    ask(code_.walk, world_.settings().dt(), &changed);
    velocity = horizontal(model_.host().reader().vector(changed, "made its carrier walk at"));
  });
  return velocity;
}

Command Hold::drive(double dt) {
  Command command;
  // Reading the answer follows a pointer of the model's, and so counts as part of the call.
  model_.call(player_, body_, [&] {
    carrysim_answer answer{};
    ask(code_.drive, dt, &answer);
    command = model_.host().reader().command(answer, world_[body_].carriers.size() > 1);
  });
  return command;
}

void Hold::after_step() {
  if (code_.after_step != nullptr)
    model_.call(player_, body_, [&] { ask(code_.after_step, world_.settings().dt()); });
}

void Hold::draw_frame(double dt) {
  if (code_.frame != nullptr) model_.call(player_, body_, [&] { ask(code_.frame, dt); });
}

void Hold::warp(const Pose& change) {
  if (settings_.orientation == Orientation::keep) rotation_ = normalized(change.rotation * rotation_);
  if (code_.warp != nullptr)
    model_.call(player_, body_, [&] { ask(code_.warp, world_.settings().dt(), models::to_c(change)); });
}

void Hold::end(Reason reason, double throw_speed) {
  if ((code_.flags & CARRYSIM_FEELS_TOUCHES) != 0) world_.watch_touches(body_, false);
  if (code_.release == nullptr) return;
  model_.call(player_, body_, [&] {
    const Motion before = world_[body_];
    carrysim_release release{to_c(reason), throw_speed, models::to_c(before.velocity),
                             models::to_c(before.angular_velocity)};
    ask(code_.release, world_.settings().dt(), &release);
    const Reader& read = model_.host().reader();
    const Vec3 linear = read.vector(release.velocity, "let go with the velocity");
    const Vec3 angular = read.vector(release.angular_velocity, "let go with the angular velocity");
    // Left alone, they must not undo an impulse that it has just applied.
    if (!world_[body_].held() && (linear != before.velocity || angular != before.angular_velocity))
      world_.set_velocity(body_, linear, angular);
  });
}

}  // namespace carrysim::carry
