#pragma once

#include <vector>

#include "checks/energy_accounts.hpp"
#include "checks/findings.hpp"
#include "checks/gait.hpp"

namespace carrysim {

/// Finds bodies and players that are faster than anything accounts for. A body is judged by its energy. A
/// player obeys no such law, and is judged by its script, its fall and what it has touched.
class LaunchCheck {
 public:
  explicit LaunchCheck(const Scene& scene);
  LaunchCheck(const LaunchCheck&) = delete;

  void observe(const Frame& frame, const Contacts& contacts, Ledger& ledger);

 private:
  /// A stay on a loose body, as of when something other than the rider last moved that.
  struct Ride {
    EntityId body = no_entity;
    double speed = 0;
    double height = 0;
  };

  struct Walker {
    Gait gait;
    double carried = 0;  ///< m/s, from what it has touched since it last stood.
    double fall = 0;     ///< m/s.
    Ride ride;
  };

  /// The latest run of ticks over the limit.
  struct Streak {
    Tick first = 0;
    Tick last = -2;
  };

  double player_excess(const Frame& frame, const Contacts& contacts, EntityId id);
  double carried_speed(const Frame& frame, const Contacts& contacts, EntityId id);
  double ridden_speed(const Frame& frame, const Contacts& contacts, EntityId id);
  void judge(const Frame& frame, const Contacts& contacts, EntityId id, double excess, double limit,
             Ledger& ledger);

  const Scene& scene_;
  Movers movers_;
  EnergyAccounts accounts_;
  std::vector<Walker> walkers_;  ///< By player.
  std::vector<Streak> streaks_;  ///< By entity.
  Tick lasting_ticks_;
  std::vector<EntityId> near_;
};

}  // namespace carrysim
