#pragma once

#include "carry/hand.hpp"
#include "carry/held_changes.hpp"
#include "carry/model.hpp"

namespace carrysim::carry {

/// One carrier's hold on one body, from the grab to the release. It puts each question to the model.
class Hold {
 public:
  /// `hand` and the others must outlive it.
  Hold(Model& model, HeldChanges& changes, const Hand& hand, EntityId player, EntityId body);
  Hold(const Hold&) = delete;
  Hold& operator=(const Hold&) = delete;
  ~Hold();

  Vec3 grip() const;              ///< In the world.
  Vec3 surface_velocity() const;  ///< Of what the carrier stands on, at the body.
  Vec3 frame_velocity() const;    ///< That, with `damping_frame: carrier`.

  void rotate(Quat turn);  ///< About the player's own axes.

  void begin();
  Vec3 walk(Vec3 velocity);
  Command drive(double dt);
  void after_step();
  void draw_frame(double dt);
  void warp(const Pose& change);
  void end(Reason reason, double throw_speed);  ///< The player has let go.

  void keep_error() { model_.host().keep_error(); }

 private:
  template <class Function, class... Arguments>
  void ask(Function function, double dt, Arguments... arguments);
  carrysim_input describe(double dt);

  // What a carrysim_input offers.
  const carrysim_hit* raycast(carrysim_vec3 from, carrysim_vec3 motion);
  const carrysim_hit* sweep(carrysim_shape shape, carrysim_pose from, carrysim_vec3 motion);
  const carrysim_contact* contact(std::size_t index);
  double setting(const char* name);
  std::size_t touches(const carrysim_touch** found);
  void set_mass(double mass);
  void set_gravity_scale(double scale);
  void set_damping(double linear, double angular);
  void set_layers(const char* const* layers, const char* const* collides_with);

  Model& model_;
  const carrysim_model& code_;
  World& world_;
  HeldChanges& changes_;
  const Hand& hand_;
  const CarrySettings& settings_;
  EntityId player_;
  EntityId body_;
  Tick grabbed_at_;
  Quat rotation_;  ///< In the world for `keep`; against the yaw for `follow_view`.
  std::vector<double> values_;
  ModelState state_;
  bool was_asked_ = false;
  std::optional<std::vector<carrysim_contact>> contacts_;  ///< Of this call.
  std::vector<carrysim_touch> touches_;
};

}  // namespace carrysim::carry
