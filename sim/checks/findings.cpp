#include "checks/findings.hpp"

namespace carrysim::checks {

void Ledger::add(EntityId body, EntityId other, Failure failure) {
  if (body != no_entity) failure.body = scene_[body].name();
  if (other != no_entity) failure.other = scene_[other].name();
  if (!failure.where.file) failure.where = body != no_entity ? scene_[body].where() : scene_.scenario().where;
  failures_.push_back(std::move(failure));
}

Findings Ledger::close() {
  Findings findings{std::move(failures_)};
  std::ranges::stable_sort(findings.failures, {}, &Failure::tick);
  for (const EntityId id : scene_.by_name()) {
    if (scene_[id].is_checked()) findings.metrics.emplace_back(metrics_[id]).name = scene_[id].name();
  }
  return findings;
}

}  // namespace carrysim::checks
