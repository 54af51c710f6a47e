#pragma once

#include <array>
#include <optional>
#include <vector>

#include "scene/contacts.hpp"

namespace carrysim::checks {

/// Tells a body that tumbles, rocks or clatters on what energy it has from one that something keeps shaking.
/// The first only loses energy. The second gains about as much as it loses. Jointed bodies pass energy to and
/// fro, so they count as one. So may bodies that knock each other about.
class RunDowns {
 public:
  explicit RunDowns(const Scene& scene);

  /// For each snapshot in which the entity may have moved.
  void follow(const Snapshot& snapshot, EntityId id);

  /// Once all of a snapshot's entities have been followed.
  void share_among_neighbors(const Contacts& contacts, Tick tick);

  /// Whether what it lost in about the last half second is the source of a shake of this size, in meters.
  bool explains(EntityId id, double shake) const;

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

  static Period& period_of(Assembly& assembly, Tick period);

  /// Empty if a member is held, or has just been put here.
  std::optional<double> energy_of(const Snapshot& snapshot, const Assembly& assembly) const;

  const Scene& scene_;
  Tick period_ticks_;
  std::vector<Assembly> assemblies_;
  std::vector<std::optional<std::size_t>> assembly_by_entity_;
};

}  // namespace carrysim::checks
