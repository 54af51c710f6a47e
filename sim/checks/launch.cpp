#include <fmt/core.h>

#include <vector>

#include "checks/detector.hpp"
#include "checks/energy_accounts.hpp"
#include "checks/gait.hpp"

namespace carrysim::checks {
namespace {

/// How long a launch must last, in seconds. A single odd step is a pop, or a recording's rounding. Where no
/// carrier is named, it takes longer to see whether a body flies or is carried.
constexpr double lasting_launch = 0.05;
constexpr double lasting_launch_without_carriers = 0.2;

/// Debts are left unsettled up to this share of the limit, which spares most of them the search.
constexpr double unsettled_share = 0.2;

/// What a recorded player may do, since it has no script. It takes in a sprint and a jump at once.
constexpr Gait any_gait{.walk = 12};

/// Another engine's capsule may hover this far from what carries it, in meters.
constexpr double widest_skin = 0.1;

constexpr double least_motion = 0.05;  // m/s.

/// Whether the body is on its way out of an overlap, which in a recording looks like speed.
bool is_being_freed(const Contacts& contacts, EntityId id, double least_gain) {
  return std::ranges::any_of(contacts.stirred_pairs(), [&](const Pair& pair) {
    return (pair.a == id || pair.b == id) && std::isfinite(pair.distance_before) &&
           std::min(pair.distance, 0.0) - pair.distance_before > least_gain;
  });
}

/// Finds bodies and players that are faster than anything accounts for. A body is judged by its energy. A
/// player obeys no such law, and is judged by its script, its fall and what it has touched.
class LaunchCheck final : public Detector {
 public:
  explicit LaunchCheck(const Evidence& evidence)
      : Detector(evidence), movers_(scene_), accounts_(scene_, movers_), streaks_(scene_.size()) {
    const Scenario& scenario = scene_.scenario();
    const bool sees_hands = scenario.source != Source::recording_without_carriers;
    lasting_ticks_ = std::max<Tick>(
        2, scene_.world().ticks(sees_hands ? lasting_launch : lasting_launch_without_carriers));
    for (const Player& player : scenario.players)
      walkers_.push_back({scenario.is_recorded() ? any_gait : gait_of(player)});
  }

  void observe(const Snapshot& snapshot) override {
    movers_.update(snapshot, contacts_);
    accounts_.book(snapshot.tick);
    const LimitsAt limits(scene_, snapshot.tick);
    for (const EntityId id : accounts_.debtors()) {
      const double limit = limits.launch(id);
      if (std::isinf(limit)) accounts_.write_off(id);
      if (accounts_.excess_motion(id) <= unsettled_share * limit) continue;
      accounts_.settle(snapshot, contacts_, id);
      judge(snapshot, id, accounts_.excess_speed(id), limit);
    }
    for (EntityId id = scene_.first_player(); id < scene_.size(); ++id) {
      if (!snapshot.states[id].present || scene_[id].solid.empty()) continue;
      if (const double excess = player_excess(snapshot, id); excess > 0)
        judge(snapshot, id, excess, limits.launch(id));
    }
  }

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

  double player_excess(const Snapshot& snapshot, EntityId id) {
    const State& state = snapshot.states[id];
    Walker& walker = walkers_[id - scene_.first_player()];
    const bool on_level = state.ground != no_entity && scene_[state.ground].is(BodyType::fixed);
    if (on_level && length(horizontal(state.velocity)) <= walker.gait.walk + 1e-6) {
      walker = {walker.gait};
      return 0;
    }
    const double gravity = scene_.world().gravity.y;
    const bool falls = !state.grounded && state.velocity.y * gravity >= 0 && state.velocity != Vec3{};
    // The tick of a landing still has the speed of the fall.
    const double fall = walker.fall + std::abs(gravity) * scene_.world().dt();
    walker.fall = falls ? fall : 0;
    // So does it have that of the deck which the player jumped from.
    const double brought = walker.carried;
    walker.carried = std::max(state.grounded ? 0 : walker.carried, carried_speed(snapshot, id));
    // Stairs lift a player in jerks, at any speed.
    const double speed = length(state.grounded ? horizontal(state.velocity) : state.velocity);
    return speed - walker.gait.walk - std::max(brought, walker.carried) -
           (state.grounded ? 0 : walker.gait.jump) - fall;
  }

  /// How fast the things around a player can move it.
  double carried_speed(const Snapshot& snapshot, EntityId id) {
    const EntityId ground = snapshot.states[id].ground;
    const Ride& ride = walkers_[id - scene_.first_player()].ride;
    double fastest = ground != no_entity ? ridden_speed(snapshot, id) : 0;
    contacts_.find_near(grown(contacts_.bounds(id), widest_skin), near_);
    for (const EntityId other : near_) {
      if (other == ride.body || !scene_.may_collide(snapshot, id, other)) continue;
      // What presses from the side may wedge the player out faster than it moves itself.
      fastest = std::max(fastest, 2 * movers_.tip_speed(other));
    }
    return fastest;
  }

  /// A loose body that only its rider's weight drives cannot take the rider along faster than the drop
  /// explains.
  double ridden_speed(const Snapshot& snapshot, EntityId id) {
    const State& rider = snapshot.states[id];
    const EntityId ground = rider.ground;
    Ride& ride = walkers_[id - scene_.first_player()].ride;
    const double tip = movers_.tip_speed(ground);
    const auto is_moved_by_others = [&] {
      const double reach = widest_skin + movers_.top_speed() * scene_.world().dt();
      contacts_.find_near(grown(contacts_.bounds(ground), reach), near_);
      return std::ranges::any_of(near_, [&](EntityId other) {
        return other != id && other != ground && movers_.tip_speed(other) > least_motion;
      });
    };
    if (ground != ride.body || !scene_[ground].is(BodyType::dynamic) || movers_.is_steered(ground) ||
        is_moved_by_others())
      ride = {ground, tip, rider.pose.position.y};
    const double drop = (rider.pose.position.y - ride.height) * scene_.world().gravity.y;
    return std::min(tip, std::sqrt(ride.speed * ride.speed + 2 * std::max(0.0, drop)));
  }

  void judge(const Snapshot& snapshot, EntityId id, double excess, double limit) {
    if (excess <= limit) return;
    if (scene_.scenario().is_recorded() &&
        is_being_freed(contacts_, id, (excess - limit) * scene_.world().dt()))
      return;
    Streak& streak = streaks_[id];
    streak = {streak.last + 1 == snapshot.tick ? streak.first : snapshot.tick, snapshot.tick};
    if (streak.last - streak.first + 1 < lasting_ticks_ || !ledger_.is_new(Check::launch, id)) return;

    const char* hint =
        scene_.scenario().source == Source::recording_without_carriers && scene_[id].body != nullptr
            ? "; if it was held, record its carrier"
            : "";
    const std::string message = fmt::format(
        "{} moves at {:.3g} m/s, and nothing accounts for {:.3g} m/s of that (limit {:.3g} m/s{})",
        scene_[id].name(), length(snapshot.states[id].velocity), excess, limit, hint);
    ledger_.add(
        id, no_entity,
        {.check = Check::launch, .tick = snapshot.tick, .value = excess, .limit = limit, .message = message});
  }

  Movers movers_;
  EnergyAccounts accounts_;
  std::vector<Walker> walkers_;  ///< By player.
  std::vector<Streak> streaks_;  ///< By entity.
  Tick lasting_ticks_;
  std::vector<EntityId> near_;
};

}  // namespace

std::unique_ptr<Detector> detect_launch(const Evidence& evidence) {
  return std::make_unique<LaunchCheck>(evidence);
}

}  // namespace carrysim::checks
