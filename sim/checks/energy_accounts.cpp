#include "checks/energy_accounts.hpp"

#include "checks/energy.hpp"

namespace carrysim::checks {
namespace {

/// A credit lasts for one to two of these, in seconds: long enough for a bounce or a sparse recording.
constexpr double credit_period = 0.15;

double speed_with(double energy) { return std::sqrt(2 * std::max(0.0, energy)); }

}  // namespace

EnergyAccounts::EnergyAccounts(const Scene& scene, const Movers& movers)
    : scene_(scene),
      movers_(movers),
      finder_(scene, movers),
      period_ticks_(std::max<Tick>(2, scene.world().ticks(credit_period))),
      accounts_(scene.size()),
      debtors_(scene.size()) {}

void EnergyAccounts::book(Tick tick) {
  period_ = tick / period_ticks_;
  for (const EntityId id : movers_.changed()) {
    if (!scene_[id].is(BodyType::dynamic)) continue;
    book(id, accounts_[id]);
    debtors_.set(id, accounts_[id].debt > 0);
  }
}

void EnergyAccounts::book(EntityId id, Account& account) {
  const Motion& now = movers_.now(id);
  const double kinetic = kinetic_energy(scene_[id], now);
  if (movers_.is_steered(id)) {
    account = {kinetic};
    return;
  }
  const double fall = dot(now.pose.position - movers_.before(id).pose.position, scene_.gravity_on(id));
  const double gain = kinetic - account.kinetic - fall;
  const double credit = credit_of(id);
  double debt = account.debt + std::min(gain, 0.0);
  if (debt < 0) account.credit[0] -= debt;
  // A debt that was a trifle at speed must not grow into a launch as the body climbs and slows.
  if (debt > 0)
    debt = std::min(debt, kinetic - energy_at(std::max(0.0, speed_with(kinetic) - excess_motion(id))));
  const double repaid = std::clamp(gain, 0.0, credit);
  draw(id, repaid);
  // Being lifted out of an overlap gives height but no speed, and is no launch.
  account.debt = std::min(kinetic, std::max(debt, 0.0) + std::max(gain, 0.0) - repaid);
  account.kinetic = kinetic;
}

/// Lets old credit lapse first.
double EnergyAccounts::credit_of(EntityId id) {
  Account& account = accounts_[id];
  if (account.period != period_) account.credit = {0, account.period + 1 == period_ ? account.credit[0] : 0};
  account.period = period_;
  return account.credit[0] + account.credit[1];
}

void EnergyAccounts::draw(EntityId id, double amount) {
  std::array<double, 2>& credit = accounts_[id].credit;
  const double older = std::min(amount, credit[1]);
  credit = {std::max(0.0, credit[0] - (amount - older)), credit[1] - older};
}

/// The most that a shove can have given a body in the last tick. Its work is the impulse times its speed, and
/// a perfect bounce leaves with twice that speed.
double EnergyAccounts::worth(EntityId id, const Shove& shove) const {
  if (std::isinf(shove.speed)) return infinity;
  const Motion& now = movers_.now(id);
  const Motion& before = movers_.before(id);
  const double impulse =
      length(now.velocity - before.velocity) +
      speed_with(spin_energy(scene_[id], now.pose.rotation, now.angular_velocity - before.angular_velocity));
  const double lift = length(scene_.world().gravity) * shove.climb * scene_.world().dt();
  const Account& account = accounts_[id];
  return std::max(impulse * shove.speed + lift,
                  energy_at(2 * shove.speed) - (account.kinetic - account.debt));
}

void EnergyAccounts::settle(const Snapshot& snapshot, const Contacts& contacts, EntityId id) {
  Account& account = accounts_[id];
  const double mass = scene_[id].body->mass;
  double given = 0;  // By what has no end of energy.
  double lent = 0;   // By loose bodies, out of what they have lost.
  const Causes& causes = finder_.search(snapshot, contacts, id, [&](const Causes& found) {
    double credit = 0;
    for (const EntityId lender : found.loose_bodies)
      credit += credit_of(lender) * scene_[lender].body->mass / mass;
    given = std::max(worth(id, found.drive), energy_at(found.pace) - (account.kinetic - account.debt));
    lent = std::min(credit, worth(id, found.collision));
    return given + lent >= account.debt;
  });
  account.debt = std::max(0.0, account.debt - given);
  lent = std::min(lent, account.debt);
  account.debt -= lent;
  for (const EntityId lender : causes.loose_bodies) {
    const double share = scene_[lender].body->mass / mass;
    const double drawn = std::min(lent, credit_of(lender) * share);
    draw(lender, drawn / share);
    lent -= drawn;
  }
}

double EnergyAccounts::excess_speed(EntityId id) const {
  const Account& account = accounts_[id];
  return account.debt > 0
             ? std::max(0.0, length(movers_.now(id).velocity) - speed_with(account.kinetic - account.debt))
             : 0;
}

double EnergyAccounts::excess_motion(EntityId id) const {
  const Account& account = accounts_[id];
  return speed_with(account.kinetic) - speed_with(account.kinetic - account.debt);
}

}  // namespace carrysim::checks
