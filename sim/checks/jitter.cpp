#include "checks/jitter.hpp"

#include <fmt/core.h>

#include "checks/limits.hpp"
#include "core/text.hpp"

namespace carrysim {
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

}  // namespace

double JitterCheck::Subject::shake_above(double floor) const {
  double calmest = in_world.shake_above(floor);
  for (const auto& [deck, view] : on_decks) {
    if (calmest > 0) calmest = std::min(calmest, view.shake_above(floor));
  }
  return calmest;
}

bool JitterCheck::Subject::is_idle() const {
  return in_world.is_idle() &&
         std::ranges::all_of(on_decks, [](const auto& entry) { return entry.second.is_idle(); });
}

JitterCheck::JitterCheck(const Scene& scene)
    : scene_(scene),
      subjects_(scene.size()),
      waves_(scene),
      run_downs_(scene),
      due_(IdSet::all(scene.size())) {
  for (EntityId id = 0; id < scene.size(); ++id) {
    if (scene[id].is(BodyType::kinematic)) decks_.push_back(id);
    if (scene[id].is_checked() && !scene[id].solid.empty())
      subjects_[id] = std::make_unique<Subject>(Subject{ShakeView(scene.world().tick_rate)});
  }
}

double JitterCheck::shake(EntityId id) const { return subjects_[id] ? shake_above(id, 0) : 0; }

double JitterCheck::shake_above(EntityId id, double floor) const {
  const double shake = waves_.own_part(id, subjects_[id]->shake_above(floor));
  return run_downs_.explains(id, shake) ? 0 : shake;
}

void JitterCheck::observe(const Frame& frame, const Contacts& contacts, Ledger& ledger) {
  waves_.observe(frame, contacts);
  frame.add_touched_to(due_);
  if (std::ranges::any_of(decks_, [&](EntityId deck) { return contacts.stirred().contains(deck); }))
    due_.fill();
  for (const EntityId id : due_) {
    if (!subjects_[id]) continue;
    follow(id, frame, contacts);
    run_downs_.follow(frame, id);
  }
  run_downs_.share_among_neighbors(contacts, frame.tick);
  for (const EntityId id : due_) {
    if (subjects_[id]) judge(id, frame.tick, ledger);
    due_.set(id, subjects_[id] && frame.states[id].present && !subjects_[id]->is_idle());
  }
}

void JitterCheck::follow(EntityId id, const Frame& frame, const Contacts& contacts) {
  Subject& subject = *subjects_[id];
  const State& state = frame.states[id];
  if (!state.present || state.warped || (state.jiggled && jiggles_visibly(scene_[id]))) {
    subject.in_world.reset();
    subject.on_decks.clear();
    return;
  }
  // A player's rotation is only where it looks.
  const Vec3 levers = scene_[id].player != nullptr ? Vec3{} : scene_[id].solid.levers();
  const Pose& before = contacts.pose_before(id);
  subject.in_world.add(before, state.pose, levers);
  for (const EntityId deck : decks_) {
    if (!frame.states[deck].present ||
        !overlap(grown(contacts.bounds(deck), deck_reach), contacts.bounds(id))) {
      subject.on_decks.erase(deck);
      continue;
    }
    ShakeView& view = subject.on_decks.try_emplace(deck, scene_.world().tick_rate).first->second;
    view.add(inverse(contacts.pose_before(deck)) * before, inverse(frame.states[deck].pose) * state.pose,
             levers);
  }
}

void JitterCheck::judge(EntityId id, Tick tick, Ledger& ledger) {
  if (!subjects_[id]->in_world.is_restless()) return;
  double& worst = ledger.metrics(id).jitter;
  const double limit = LimitsAt(scene_, tick).jitter(id);
  // A shake that is neither a record nor over the limit need not be known exactly.
  const double shake = shake_above(id, std::min(worst, limit));
  worst = std::max(worst, shake);
  if (shake <= limit || !ledger.is_new(Check::jitter, id)) return;
  const std::string message = fmt::format("{} shakes by {} peak to peak (limit {})", scene_[id].name(),
                                          format_length(shake), format_length(limit));
  ledger.add(id, no_entity,
             {.check = Check::jitter, .tick = tick, .value = shake, .limit = limit, .message = message});
}

}  // namespace carrysim
