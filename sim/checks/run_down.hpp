#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "checks/energy.hpp"
#include "checks/shake.hpp"
#include "scene/contacts.hpp"
#include "scene/joints.hpp"

namespace carrysim::checks {

inline constexpr double period_time = 0.2;  // s.

/// Over a cycle and a half, even a steady shake may lose twice what it gains.
inline constexpr double least_loss_per_gain = 3;

/// A body must lose this share of the energy of the slowest such shake, or it is shaken without any.
inline constexpr double least_loss = 0.1;

/// Tells a body that tumbles, rocks or clatters on what energy it has from one that something keeps shaking.
/// The first only loses energy. The second gains about as much as it loses. Jointed bodies pass energy to and
/// fro, so they count as one. So may bodies that knock each other about.
class RunDowns {
 public:
  explicit RunDowns(const Scene& scene)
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

  /// For each snapshot in which the entity may have moved.
  void follow(const Snapshot& snapshot, EntityId id) {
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

  /// Once all of a snapshot's entities have been followed.
  void share_among_neighbors(const Contacts& contacts, Tick tick) {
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

  /// Whether what it lost in about the last half second is the source of a shake of this size, in meters.
  bool explains(EntityId id, double shake) const {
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

 private:
  /// In joules.
  struct Flow {
    double gained = 0;
    double lost = 0;

    void operator+=(const Flow& more) { *this = {gained + more.gained, lost + more.lost}; }
  };

  struct Period {
    Flow own;
    Flow around;  ///< Of what it touched.
  };

  struct Assembly {
    std::vector<EntityId> members;
    Tick followed = -1;
    std::array<Period, 3> periods;  ///< A ring of the latest.
    Flow latest;                    ///< In the tick that was last followed.
    std::optional<double> energy;
    double level = 0;  ///< The greater energy of the last two ticks.
  };

  static Period& period_of(Assembly& assembly, Tick period) {
    return assembly.periods[static_cast<std::size_t>(period) % assembly.periods.size()];
  }

  /// Empty if a member is held, or has just been put here.
  std::optional<double> energy_of(const Snapshot& snapshot, const Assembly& assembly) const {
    double energy = 0;
    for (const EntityId id : assembly.members) {
      const State& state = snapshot.states[id];
      if (state.held() || state.warped) return std::nullopt;
      energy += scene_[id].mass.mass *
                (kinetic_energy(scene_[id], state) - dot(state.pose.position, scene_.gravity_on(id)));
    }
    return energy;
  }

  const Scene& scene_;
  Tick period_ticks_;
  std::vector<Assembly> assemblies_;
  std::vector<std::optional<std::size_t>> assembly_by_entity_;
};

}  // namespace carrysim::checks
