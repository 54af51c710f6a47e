#include "checks/checker.hpp"

#include "checks/controls.hpp"
#include "checks/limits.hpp"

namespace carrysim {
namespace {

bool needs_no_support(const Entity& entity, const State& state) {
  return !entity.is(BodyType::dynamic) || state.held();
}

}  // namespace

Checker::Checker(const Scene& scene)
    : scene_(scene),
      ledger_(scene),
      suspects_(IdSet::all(scene.size())),
      contacts_(scene),
      support_(scene, needs_no_support, resting_gap),
      tunneling_(scene),
      penetration_(scene),
      jitter_(scene),
      floating_(scene),
      lost_(scene),
      launch_(scene),
      joints_(scene),
      scripts_(scene),
      expectations_(scene),
      feel_(scene) {}

void Checker::observe(const Frame& frame) {
  if (!check_finite(frame)) return;
  contacts_.update(frame);
  tunneling_.observe(frame, contacts_, ledger_);
  penetration_.observe(frame, contacts_, ledger_);
  jitter_.observe(frame, contacts_, ledger_);
  if (scene_.world().gravity != Vec3{}) {
    support_.update(frame, contacts_);
    floating_.observe(frame, support_.unsupported(), ledger_);
    lost_.observe(frame, contacts_, support_.unsupported(), ledger_);
  }
  launch_.observe(frame, contacts_, ledger_);
  joints_.observe(frame, ledger_);
  scripts_.observe(frame, ledger_);
  expectations_.observe(frame, ledger_);
  feel_.observe(frame);
}

std::vector<Reading> Checker::readings(const Frame& frame) const {
  std::vector<Reading> readings(scene_.size());
  if (!std::ranges::all_of(frame.states, [](const State& state) { return is_finite(state); }))
    return readings;
  for (EntityId id = 0; id < scene_.size(); ++id) readings[id].jitter = jitter_.shake(id);
  for (const Pair& pair : contacts_.pairs()) {
    for (const auto& [id, other] : {std::pair(pair.a, pair.b), std::pair(pair.b, pair.a)}) {
      if (!scene_[id].is_checked() || -pair.distance <= readings[id].penetration) continue;
      const Separation gap = scene_[id].solid.nearest(frame.states[id].pose, scene_[other].solid,
                                                      frame.states[other].pose, contact_gap);
      readings[id] = {readings[id].jitter, -pair.distance, other, gap.point};
    }
  }
  return readings;
}

bool Checker::check_finite(const Frame& frame) {
  bool all_finite = true;
  frame.add_touched_to(suspects_);
  for (const EntityId id : suspects_) {
    if (is_finite(frame.states[id])) {
      suspects_.erase(id);
      continue;
    }
    all_finite = false;
    if (!ledger_.is_new(Check::finite, id)) continue;
    ledger_.add(id, no_entity,
                {.check = Check::finite,
                 .tick = frame.tick,
                 .message = scene_[id].name() + " blew up: its motion is NaN, infinite or over 500 km/s"});
  }
  return all_finite;
}

Findings Checker::finish(const Frame& last) {
  if (const std::optional<ModelFault>& fault = last.fault) {
    const Entity& player = scene_[fault->player];
    ledger_.add(fault->body, no_entity,
                {.check = Check::model,
                 .tick = fault->tick,
                 .message = fault->message + ", as " + player.name() + " held " + scene_[fault->body].name(),
                 .where = player.where()});
  }
  tunneling_.finish(last.tick, ledger_);
  scripts_.finish(last, ledger_);
  expectations_.finish(last, ledger_);
  Findings findings = ledger_.close();
  findings.feel = feel_.finish();
  apply_expected_failures(scene_, last.tick, findings);
  return findings;
}

}  // namespace carrysim
