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
  return body != nullptr && body->carryable && body->carryable->jiggle_amount > visible_kick * body->mass;
}

}  // namespace

JitterCheck::View::View(double tick_rate) {
  for (int channel = 0; channel < 6; ++channel) meters_.emplace_back(tick_rate, channel == 1);
}

void JitterCheck::View::reset() {
  for (ShakeMeter& meter : meters_) meter.reset();
}

double JitterCheck::View::add(const Pose& before, const Pose& now, Vec3 levers) {
  if (idle_ && before == now) return 0;
  const Vec3 move = now.position - before.position;
  // Turns add up as angles. A corner's own path would make any fast spin look like a shake.
  const bool turned = before.rotation != now.rotation;
  const Vec3 turn =
      turned ? scaled(rotation_vector(inverse(before.rotation) * now.rotation), levers) : Vec3{};
  std::array<Vec3, 2> shakes;
  idle_ = true;
  for (std::size_t channel = 0; channel < meters_.size(); ++channel) {
    const int axis = static_cast<int>(channel % 3);
    ShakeMeter& meter = meters_[channel];
    meter.add(channel < 3 ? move[axis] : turn[axis]);
    shakes[channel / 3][axis] = meter.shake();
    idle_ &= meter.is_idle();
  }
  return length(shakes[0]) + length(shakes[1]);
}

JitterCheck::JitterCheck(const Scene& scene) : scene_(scene), shakes_(scene.size()) {
  for (EntityId id = 0; id < scene.size(); ++id) {
    if (scene[id].is(BodyType::kinematic)) decks_.push_back(id);
    if (scene[id].is_checked() && !scene[id].solid.empty())
      subjects_.push_back({id, View(scene.world().tick_rate)});
  }
}

double JitterCheck::measure(Subject& subject, const Frame& frame, const Contacts& contacts) {
  const State& state = frame.states[subject.id];
  if (!state.present || state.warped || (state.jiggled && jiggles_visibly(scene_[subject.id]))) {
    subject.in_world.reset();
    subject.on_decks.clear();
    return 0;
  }
  // A player's rotation is only where it looks.
  const Vec3 levers = scene_[subject.id].player != nullptr ? Vec3{} : scene_[subject.id].solid.levers();
  const Pose& before = contacts.pose_before(subject.id);
  double calmest = subject.in_world.add(before, state.pose, levers);
  for (const EntityId deck : decks_) {
    if (!frame.states[deck].present ||
        !overlap(grown(contacts.bounds(deck), deck_reach), contacts.bounds(subject.id))) {
      subject.on_decks.erase(deck);
      continue;
    }
    View& view = subject.on_decks.try_emplace(deck, scene_.world().tick_rate).first->second;
    calmest = std::min(calmest, view.add(inverse(contacts.pose_before(deck)) * before,
                                         inverse(frame.states[deck].pose) * state.pose, levers));
  }
  return calmest;
}

void JitterCheck::observe(const Frame& frame, const Contacts& contacts, Ledger& ledger) {
  for (Subject& subject : subjects_) {
    const double shake = shakes_[subject.id] = measure(subject, frame, contacts);
    if (shake == 0) continue;
    double& worst = ledger.metrics(subject.id).jitter;
    worst = std::max(worst, shake);

    const double limit = LimitsAt(scene_, frame.tick).jitter(subject.id);
    if (shake <= limit || !ledger.is_new(Check::jitter, subject.id)) continue;
    const std::string message =
        fmt::format("{} shakes by {} peak to peak (limit {})", scene_[subject.id].name(),
                    format_length(shake), format_length(limit));
    ledger.add(
        subject.id, no_entity,
        {.check = Check::jitter, .tick = frame.tick, .value = shake, .limit = limit, .message = message});
  }
}

}  // namespace carrysim
