#include <fmt/core.h>

#include <map>
#include <memory>
#include <vector>

#include "checks/detector.hpp"
#include "checks/hand_waves.hpp"
#include "checks/run_down.hpp"
#include "checks/shake_view.hpp"
#include "checks/stutter.hpp"
#include "core/text.hpp"

namespace carrysim::checks {
namespace {

constexpr double deck_reach = 3;  // m: far enough to take in what a player on the deck holds.

/// Whether an idle impulse alone could pass for a shake. The measurement of a heavier body goes on through
/// it.
bool jiggles_visibly(const Entity& entity) {
  constexpr double visible_kick = 0.05;  // m/s.
  const Body* body = entity.body;
  return body != nullptr && body->carryable &&
         body->carryable->jiggle_amount.value_or(usual_jiggle_amount) > visible_kick * body->mass;
}

/// Measures how much each body and player shakes, in the world and against any deck near it. The calmest of
/// these views counts, so neither riding a deck that shakes nor holding still above one is jitter. Nor
/// is following a hand that waves.
class JitterCheck final : public Detector {
 public:
  explicit JitterCheck(const Evidence& evidence)
      : Detector(evidence),
        watched_(scene_.size()),
        waves_(scene_),
        run_downs_(scene_),
        due_(IdSet::all(scene_.size())) {
    for (EntityId id = 0; id < scene_.size(); ++id) {
      if (scene_[id].is(BodyType::kinematic)) decks_.push_back(id);
      if (scene_[id].is_checked() && !scene_[id].solid.empty())
        watched_[id] = std::make_unique<Watched>(Watched{ShakeView(scene_.world().tick_rate)});
    }
    for (EntityId id = scene_.first_player(); id < scene_.size(); ++id) {
      if (std::optional<Stutter> stutter = Stutter::of(scene_, id)) stutters_.push_back(std::move(*stutter));
    }
  }

  void observe(const Snapshot& snapshot) override {
    waves_.observe(snapshot, contacts_);
    for (Stutter& stutter : stutters_) stutter.observe(snapshot, contacts_);
    snapshot.add_touched_to(due_);
    if (std::ranges::any_of(decks_, [&](EntityId deck) { return contacts_.stirred().contains(deck); }))
      due_.fill();
    for (const EntityId id : due_) {
      if (!watched_[id]) continue;
      follow(id, snapshot);
      run_downs_.follow(snapshot, id);
    }
    run_downs_.share_among_neighbors(contacts_, snapshot.tick);
    for (const EntityId id : due_) {
      if (watched_[id]) judge(id, snapshot.tick);
      due_.set(id, watched_[id] && snapshot.states[id].present && !watched_[id]->is_idle());
    }
  }

  void read(std::vector<Reading>& readings) const override {
    for (EntityId id = 0; id < scene_.size(); ++id)
      readings[id].jitter = watched_[id] ? shake_above(id, 0) : 0;
  }

 private:
  struct Watched {
    ShakeView in_world;
    std::map<EntityId, ShakeView> on_decks;

    double shake_above(double floor) const {
      double calmest = in_world.shake_above(floor);
      for (const auto& [deck, view] : on_decks) {
        if (calmest > 0) calmest = std::min(calmest, view.shake_above(floor));
      }
      return calmest;
    }

    bool is_idle() const {
      return in_world.is_idle() &&
             std::ranges::all_of(on_decks, [](const auto& entry) { return entry.second.is_idle(); });
    }
  };

  void follow(EntityId id, const Snapshot& snapshot) {
    Watched& watched = *watched_[id];
    const State& state = snapshot.states[id];
    if (!state.present || state.warped || (state.jiggled && jiggles_visibly(scene_[id]))) {
      watched.in_world.reset();
      watched.on_decks.clear();
      return;
    }
    // A player's rotation is only where it looks.
    const Vec3 levers = scene_[id].player != nullptr ? Vec3{} : scene_[id].solid.levers();
    const Pose& before = contacts_.pose_before(id);
    watched.in_world.add(before, state.pose, levers);
    for (const EntityId deck : decks_) {
      if (!snapshot.states[deck].present ||
          !overlap(grown(contacts_.bounds(deck), deck_reach), contacts_.bounds(id))) {
        watched.on_decks.erase(deck);
        continue;
      }
      ShakeView& view = watched.on_decks.try_emplace(deck, scene_.world().tick_rate).first->second;
      view.add(inverse(contacts_.pose_before(deck)) * before,
               inverse(snapshot.states[deck].pose) * state.pose, levers);
    }
  }

  double shake_above(EntityId id, double floor) const {
    const double shake = waves_.own_part(id, watched_[id]->shake_above(floor));
    double largest = run_downs_.explains(id, shake) ? 0 : shake;
    for (const Stutter& stutter : stutters_) largest = std::max(largest, stutter.shake_above(id, floor));
    return largest;
  }

  void judge(EntityId id, Tick tick) {
    const auto stutters = [id](const Stutter& stutter) { return stutter.is_restless(id); };
    if (!watched_[id]->in_world.is_restless() && std::ranges::none_of(stutters_, stutters)) return;
    double& worst = ledger_.metrics(id).jitter;
    const double limit = LimitsAt(scene_, tick).jitter(id);
    // A shake that is neither a record nor over the limit need not be known exactly.
    const double shake = shake_above(id, std::min(worst, limit));
    worst = std::max(worst, shake);
    if (shake <= limit || !ledger_.is_new(Check::jitter, id)) return;
    const std::string message = fmt::format("{} shakes by {} peak to peak (limit {})", scene_[id].name(),
                                            format_length(shake), format_length(limit));
    ledger_.add(id, no_entity,
                {.check = Check::jitter, .tick = tick, .value = shake, .limit = limit, .message = message});
  }

  std::vector<std::unique_ptr<Watched>> watched_;  ///< By entity. Null for what cannot shake.
  std::vector<EntityId> decks_;
  HandWaves waves_;
  std::vector<Stutter> stutters_;
  RunDowns run_downs_;
  IdSet due_;  ///< Those to look at in the next snapshot, touched or not.
};

}  // namespace

std::unique_ptr<Detector> detect_jitter(const Evidence& evidence) {
  return std::make_unique<JitterCheck>(evidence);
}

}  // namespace carrysim::checks
