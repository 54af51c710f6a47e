#include "checks/run_down.hpp"

#include <utility>

#include "checks/energy.hpp"
#include "checks/shake.hpp"
#include "scene/joints.hpp"

namespace carrysim {
namespace {

constexpr double period_time = 0.2;  // s.

/// Over a cycle and a half, even a steady shake may lose twice what it gains.
constexpr double least_loss_per_gain = 3;

/// A body must lose this share of the energy of the slowest such shake, or it is shaken without any.
constexpr double least_loss = 0.1;

}  // namespace

RunDowns::RunDowns(const Scene& scene)
    : scene_(scene),
      period_ticks_(std::max<Tick>(1, scene.world().ticks(period_time))),
      assembly_by_entity_(scene.size()) {
  const Joints joints = intact_joints(scene.scenario());
  for (EntityId id = 0; id < scene.size(); ++id) {
    if (!scene[id].is(BodyType::dynamic) || assembly_by_entity_[id]) continue;
    assemblies_.push_back({assembly_of(scene.scenario(), joints, id)});
    for (const EntityId member : assemblies_.back().members)
      assembly_by_entity_[member] = assemblies_.size() - 1;
  }
}

std::optional<double> RunDowns::energy_of(const Frame& frame, const Assembly& assembly) const {
  double energy = 0;
  for (const EntityId id : assembly.members) {
    const State& state = frame.states[id];
    if (state.held() || state.warped) return std::nullopt;
    energy += scene_[id].mass.mass *
              (kinetic_energy(scene_[id], state) - dot(state.pose.position, scene_.world().gravity));
  }
  return energy;
}

void RunDowns::follow(const Frame& frame, EntityId id) {
  if (!assembly_by_entity_[id]) return;
  Assembly& assembly = assemblies_[*assembly_by_entity_[id]];
  if (assembly.followed == frame.tick) return;
  const auto flow_in = [&](Tick period) -> Flow& {
    return assembly.flows[static_cast<std::size_t>(period) % assembly.flows.size()];
  };
  const Tick now = frame.tick / period_ticks_;
  for (Tick period = std::max(assembly.followed / period_ticks_, now - std::ssize(assembly.flows));
       period < now; ++period)
    flow_in(period + 1) = {};
  assembly.followed = frame.tick;

  const std::optional<double> energy = energy_of(frame, assembly);
  const std::optional<double> before = std::exchange(assembly.energy, energy);
  if (!energy || !before) {
    assembly.flows = {};
    assembly.level = energy.value_or(0);
    return;
  }
  // A bounce may stop a body in one tick and send it back in the next, which is no gain.
  const double level = std::max(*energy, *before);
  (level > assembly.level ? flow_in(now).gained : flow_in(now).lost) += std::abs(level - assembly.level);
  assembly.level = level;
}

bool RunDowns::explains(EntityId id, double shake) const {
  if (!assembly_by_entity_[id]) return false;
  Flow total;
  for (const Flow& flow : assemblies_[*assembly_by_entity_[id]].flows)
    total = {total.gained + flow.gained, total.lost + flow.lost};
  const double shake_energy = scene_[id].mass.mass * energy_at(std::numbers::pi * slowest_shake * shake);
  return total.lost > least_loss_per_gain * total.gained + least_loss * shake_energy;
}

}  // namespace carrysim
