#include "checks/run_down.hpp"

#include <utility>

#include "checks/energy.hpp"
#include "checks/shake.hpp"
#include "scene/joints.hpp"

namespace carrysim::checks {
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

std::optional<double> RunDowns::energy_of(const Snapshot& snapshot, const Assembly& assembly) const {
  double energy = 0;
  for (const EntityId id : assembly.members) {
    const State& state = snapshot.states[id];
    if (state.held() || state.warped) return std::nullopt;
    energy += scene_[id].mass.mass *
              (kinetic_energy(scene_[id], state) - dot(state.pose.position, scene_.world().gravity));
  }
  return energy;
}

RunDowns::Period& RunDowns::period_of(Assembly& assembly, Tick period) {
  return assembly.periods[static_cast<std::size_t>(period) % assembly.periods.size()];
}

void RunDowns::follow(const Snapshot& snapshot, EntityId id) {
  if (!assembly_by_entity_[id]) return;
  Assembly& assembly = assemblies_[*assembly_by_entity_[id]];
  if (assembly.followed == snapshot.tick) return;
  const Tick now = snapshot.tick / period_ticks_;
  for (Tick period = std::max(assembly.followed / period_ticks_, now - std::ssize(assembly.periods));
       period < now; ++period)
    period_of(assembly, period + 1) = {};
  assembly.latest = {};
  assembly.followed = snapshot.tick;

  const std::optional<double> energy = energy_of(snapshot, assembly);
  const std::optional<double> before = std::exchange(assembly.energy, energy);
  if (!energy || !before) {
    assembly.periods = {};
    assembly.level = energy.value_or(0);
    return;
  }
  // A bounce may stop a body in one tick and send it back in the next, which is no gain.
  const double level = std::max(*energy, *before);
  assembly.latest = {std::max(level - assembly.level, 0.0), std::max(assembly.level - level, 0.0)};
  period_of(assembly, now).own += assembly.latest;
  assembly.level = level;
}

void RunDowns::share_among_neighbors(const Contacts& contacts, Tick tick) {
  for (const Pair& pair : contacts.stirred_pairs()) {
    const std::optional<std::size_t> first = assembly_by_entity_[pair.a];
    const std::optional<std::size_t> second = assembly_by_entity_[pair.b];
    if (!first || !second || first == second || pair.distance > contact_gap) continue;
    Assembly& a = assemblies_[*first];
    Assembly& b = assemblies_[*second];
    if (a.followed != tick || b.followed != tick) continue;
    period_of(a, tick / period_ticks_).around += b.latest;
    period_of(b, tick / period_ticks_).around += a.latest;
  }
}

bool RunDowns::explains(EntityId id, double shake) const {
  if (!assembly_by_entity_[id]) return false;
  Flow alone;
  Flow with_neighbors;
  for (const Period& period : assemblies_[*assembly_by_entity_[id]].periods) {
    alone += period.own;
    with_neighbors += period.around;
  }
  with_neighbors += alone;
  const double shake_energy = scene_[id].mass.mass * energy_at(std::numbers::pi * slowest_shake * shake);
  const auto runs_down = [&](const Flow& flow) {
    return flow.lost > least_loss_per_gain * flow.gained + least_loss * shake_energy;
  };
  return runs_down(alone) || runs_down(with_neighbors);
}

}  // namespace carrysim::checks
