#include "checks/checker.hpp"

#include "checks/findings.hpp"
#include "checks/limits.hpp"

namespace carrysim::checks {
namespace {

bool needs_no_support(const Entity& entity, const State& state) {
  return !entity.is(BodyType::dynamic) || state.held();
}

}  // namespace

Checker::Checker(const Scene& scene, const std::vector<Check>& only)
    : scene_(scene),
      is_bare_(!only.empty()),
      ledger_(scene),
      suspects_(IdSet::all(scene.size())),
      contacts_(scene),
      support_(scene, needs_no_support, resting_gap),
      feel_(scene) {
  const Evidence evidence{scene, contacts_, support_.unsupported(), ledger_};
  const auto add = [&](Check check, auto detect) {
    if (is_bare_ && std::ranges::count(only, check) == 0) return;
    if (auto detector = detect(evidence)) detectors_.push_back(std::move(detector));
  };
#define CARRYSIM_ADD_DETECTOR(name) add(Check::name, detect_##name);
  CARRYSIM_CHECKS(CARRYSIM_ADD_DETECTOR)
}

void Checker::observe(const Snapshot& snapshot) {
  if (!is_bare_ && !check_finite(snapshot)) return;
  contacts_.update(snapshot);
  if (!is_bare_ && scene_.world().gravity != Vec3{}) support_.update(snapshot, contacts_);
  for (const auto& detector : detectors_) detector->observe(snapshot);
  if (!is_bare_) feel_.observe(snapshot);
}

std::vector<Reading> Checker::readings(const Snapshot& snapshot) const {
  std::vector<Reading> readings(scene_.size());
  if (!std::ranges::all_of(snapshot.states, [](const State& state) { return is_finite(state); }))
    return readings;
  for (const auto& detector : detectors_) detector->read(readings);
  for (const Pair& pair : contacts_.pairs()) {
    for (const auto& [id, other] : {std::pair(pair.a, pair.b), std::pair(pair.b, pair.a)}) {
      if (!scene_[id].is_checked() || -pair.distance <= readings[id].penetration) continue;
      const geometry::Separation gap = contacts_.solid(id).nearest(
          snapshot.states[id].pose, contacts_.solid(other), snapshot.states[other].pose, contact_gap);
      readings[id] = {readings[id].jitter, -pair.distance, other, gap.point};
    }
  }
  return readings;
}

bool Checker::check_finite(const Snapshot& snapshot) {
  bool all_finite = true;
  snapshot.add_touched_to(suspects_);
  for (const EntityId id : suspects_) {
    if (is_finite(snapshot.states[id])) {
      suspects_.erase(id);
      continue;
    }
    all_finite = false;
    if (!ledger_.is_new(Check::finite, id)) continue;
    ledger_.add(id, no_entity,
                {.check = Check::finite,
                 .tick = snapshot.tick,
                 .message = scene_[id].name() + " blew up: its motion is NaN, infinite or over 500 km/s"});
  }
  return all_finite;
}

Findings Checker::finish(const Snapshot& last) {
  if (last.failure) ledger_.add(no_entity, no_entity, *last.failure);
  for (const auto& detector : detectors_) detector->finish(last);
  Findings findings = ledger_.close();
  for (const auto& [body, shake] : ledger_.view_jitters()) feel_.note_view_jitter(body, shake);
  findings.feel = feel_.finish();
  apply_expected_failures(scene_, last.tick, findings);
  return findings;
}

}  // namespace carrysim::checks
