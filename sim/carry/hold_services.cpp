#include "carry/borrowed_keys.hpp"
#include "carry/hold.hpp"
#include "core/text.hpp"
#include "scene/contacts.hpp"

// The functions that a carrysim_input offers.
namespace carrysim::carry {
namespace {

/// A layer that the scenario never names is one that only those meet who meet everything.
std::uint64_t mask_of(const char* const* names, const std::vector<std::string>& known) {
  std::uint64_t mask = 0;
  for (; *names != nullptr; ++names) {
    const auto index = std::ranges::find(known, *names) - known.begin();
    if (index < 64) mask |= std::uint64_t{1} << index;
  }
  return mask;
}

}  // namespace

const carrysim_hit* Hold::raycast(carrysim_vec3 from, carrysim_vec3 motion) {
  return model_.host().raycast(body_, from, motion);
}

const carrysim_hit* Hold::sweep(carrysim_shape shape, carrysim_pose from, carrysim_vec3 motion) {
  return model_.host().sweep(body_, shape, from, motion, {});
}

const carrysim_contact* Hold::contact(std::size_t index) {
  if (!contacts_)
    model_.host().find_contacts(body_, world_.scene()[body_].solid, world_[body_].pose, contact_gap, true,
                                contacts_.emplace());
  return index < contacts_->size() ? &(*contacts_)[index] : nullptr;
}

double Hold::setting(const char* name) {
  const std::string key = name != nullptr ? name : "";
  const ModelType& type = model_.type();
  if (std::ranges::count(type.keys, key, &ModelKey::name) > 0) return settings_.values.at(key);
  if (std::ranges::count(type.shared_keys, key) > 0) return *borrowed_value(settings_, key);
  throw std::invalid_argument("asked for " + quote(key) + ", which it neither declares nor borrows");
}

std::size_t Hold::touches(const carrysim_touch** found) {
  if ((code_.flags & CARRYSIM_FEELS_TOUCHES) == 0)
    throw std::invalid_argument("asked for touches without CARRYSIM_FEELS_TOUCHES");
  touches_.clear();
  for (const dynamics::Touch& touch : world_.touches()) {
    if (touch.body == body_)
      touches_.push_back({model_.host().body(touch.other), models::to_c(touch.point),
                          models::to_c(touch.normal), touch.impulse});
  }
  *found = touches_.data();
  return touches_.size();
}

void Hold::set_mass(double mass) {
  if (!(mass >= 1e-4 && mass <= 1e7))
    throw std::invalid_argument("set a mass that is not from 0.0001 to 10000000 kg");
  if (world_[body_].held()) changes_.set_mass(body_, mass);
  model_.host().body(body_);
}

void Hold::set_gravity_scale(double scale) {
  model_.host().reader().amount(std::abs(scale), "set a gravity scale of size");
  if (world_[body_].held()) changes_.set_gravity_scale(body_, scale);
  model_.host().body(body_);
}

void Hold::set_damping(double linear, double angular) {
  const Reader& read = model_.host().reader();
  const HeldChanges::Damping damping{read.amount(linear, "set the damping"),
                                     read.amount(angular, "set the angular damping")};
  if (world_[body_].held()) changes_.set_damping(body_, damping);
}

void Hold::set_layers(const char* const* layers, const char* const* collides_with) {
  if (!world_[body_].held()) return;
  const std::vector<std::string>& known = world_.scene().scenario().layer_names;
  const dynamics::Collision now = world_.scene().collision_of(world_.snapshot(), body_);
  changes_.set_layers({body_, layers != nullptr ? mask_of(layers, known) : now.layers,
                       collides_with != nullptr ? mask_of(collides_with, known) : now.meets});
}

}  // namespace carrysim::carry
