#pragma once

#include <array>
#include <vector>

#include "checks/causes.hpp"
#include "checks/movers.hpp"

namespace carrysim::checks {

/// Keeps books on the energy of each loose body: that of its travel, its spin and its height.
///
/// What a body gains is a debt, until something near it is found to have paid. What it loses is a credit for
/// a moment, which pays for its own bounce or for a body that it hits. A fall, a swing, a topple and a spin
/// that turns into travel gain nothing, and so need no rule.
class EnergyAccounts {
 public:
  /// `movers` must outlive this.
  EnergyAccounts(const Scene& scene, const Movers& movers);

  /// Takes every snapshot, in order, once `movers` has seen it.
  void book(Tick tick);

  const IdSet& debtors() const { return debtors_; }

  /// Cancels as much of a body's debt as its surroundings can account for.
  void settle(const Snapshot& snapshot, const Contacts& contacts, EntityId id);

  void write_off(EntityId id) { accounts_[id].debt = 0; }

  /// How much faster a body's center is than its own energy allows, in m/s.
  double excess_speed(EntityId id) const;

  /// The same for the root mean square speed of all its matter, so that spin counts too.
  double excess_motion(EntityId id) const;

 private:
  /// All in joules for each kg of the body.
  struct Account {
    double kinetic = 0;
    double debt = 0;
    std::array<double, 2> credit{};  ///< From this period, and from the one before.
    Tick period = 0;
  };

  void book(EntityId id, Account& account);
  double worth(EntityId id, const Shove& shove) const;
  double credit_of(EntityId id);
  void draw(EntityId id, double amount);

  const Scene& scene_;
  const Movers& movers_;
  CauseFinder finder_;
  Tick period_ticks_;
  Tick period_ = 0;
  std::vector<Account> accounts_;
  IdSet debtors_;
};

}  // namespace carrysim::checks
