// The part of World that works hands, motors and springs, and breaks joints.
#include "scene/world.hpp"

namespace carrysim::inline scene {

void World::set_hand_joint(EntityId player, const std::optional<dynamics::HandJoint>& joint) {
  const EntityId body = joint ? (*this)[player].holding : no_entity;
  std::erase_if(hands_, [&](const auto& hand) { return hand.first == player && hand.second.body() != body; });
  if (body != no_entity) hands_.try_emplace(player, body).first->second.set(*joint);
}

dynamics::JointLoad World::hand_load(EntityId player) const {
  const auto hand = hands_.find(player);
  return hand != hands_.end() ? hand->second.load() : dynamics::JointLoad{};
}

void World::gather_drives(double dt) {
  drives_.clear();
  for (const auto& [player, hand] : hands_) {
    const EntityId body = hand.body();
    if (!is_loose(body)) continue;
    wake(body);
    drives_.push_back(
        hand.drive(engine_->motion(body), mass(body), settings().gravity * gravity_scale(body), dt));
  }
  for (auto& [joint, actuator] : actuators_) {
    if (!is_loose(actuator.body()) && !is_loose(actuator.other())) continue;
    drives_.push_back(
        actuator.drive(engine_->motion(actuator.body()), engine_->motion(actuator.other()), dt));
    if (!actuator.is_at_work()) continue;
    wake(actuator.body());
    wake(actuator.other());
  }
}

void World::return_drives(double dt) {
  auto solved = drives_.begin();
  for (auto& [player, hand] : hands_)
    hand.end_step(is_loose(hand.body()) ? *solved++ : dynamics::Drive{}, dt);
  for (auto& [joint, actuator] : actuators_) {
    if (is_loose(actuator.body()) || is_loose(actuator.other())) actuator.end_step(*solved++);
  }
}

void World::weigh_joints() {
  for (auto& [joint, strain] : strains_) {
    const dynamics::JointImpulse borne = engine_->joint_impulse(joint);
    strain = {strain.linear + borne.linear, strain.angular + borne.angular};
  }
}

void World::break_overloaded_joints() {
  std::vector<std::size_t> overloaded;
  const double dt = settings().dt();
  for (auto& [index, strain] : strains_) {
    if (strain.linear > joints_[index].break_force * dt || strain.angular > joints_[index].break_torque * dt)
      overloaded.push_back(index);
    strain = {};
  }
  for (const std::size_t index : overloaded) {
    link(index, false);
    log({.type = EventType::detached,
         .body = joints_[index].body.id(),
         .reason = Reason::overload,
         .other = joints_[index].other.id()});
  }
}

}  // namespace carrysim::inline scene
