#include "checks/penetration.hpp"

#include <fmt/core.h>

#include "checks/blame.hpp"
#include "checks/limits.hpp"
#include "core/text.hpp"

namespace carrysim {
namespace {

constexpr double measurable = 5e-7;  // m. Less rounds to nothing in a trace.

}  // namespace

PenetrationCheck::PenetrationCheck(const Scene& scene)
    : scene_(scene), limit_changes_(limit_changes(scene)), skeletons_(scene) {}

void PenetrationCheck::observe(const Frame& frame, const Contacts& contacts, Ledger& ledger) {
  watch_.for_each(contacts, std::ranges::binary_search(limit_changes_, frame.tick), [&](const Pair& pair) {
    const Depth depth = depth_of(frame, pair);
    return depth.meters > measurable && measure(frame.tick, pair, depth, ledger);
  });
  std::erase_if(overlaps_, [&](const auto& entry) { return entry.second.seen != frame.tick; });
}

PenetrationCheck::Depth PenetrationCheck::depth_of(const Frame& frame, const Pair& pair) {
  const double skewer = skeletons_.skewer_depth(frame, pair);
  return skewer > 0 ? Depth{std::max(skewer, -pair.distance), true} : Depth{-pair.distance, false};
}

/// False if the same depth under the same limits can never matter again.
bool PenetrationCheck::measure(Tick tick, const Pair& pair, Depth found, Ledger& ledger) {
  const double depth = found.meters;
  const Blame blame(scene_, pair);
  const LimitsAt limits(scene_, tick);
  const PenetrationLimit limit =
      found.skewered ? limits.skewering(blame.body, blame.other) : limits.penetration(pair.a, pair.b);
  if (const double peak = limits.peak_penetration(pair.a, pair.b); depth > peak) {
    fail(Check::peak_penetration, tick, pair, found, {peak}, ledger);
  }

  double record = infinity;
  for (const EntityId id : {pair.a, pair.b}) {
    Metrics& metrics = ledger.metrics(id);
    metrics.peak_penetration = std::max(metrics.peak_penetration, depth);
    if (scene_[id].is_checked()) record = std::min(record, metrics.penetration);
  }
  if (depth <= std::min(record, limit.depth)) return false;  // No stretch with this tick in it can matter.

  Overlap& overlap = overlaps_[{pair.a, pair.b}];
  const Tick allowed_ticks = scene_.world().ticks(limit.duration);
  overlap.seen = tick;
  overlap.ticks_over_limit = depth > limit.depth ? overlap.ticks_over_limit + 1 : 0;
  overlap.depths.push_back(depth);
  while (std::ssize(overlap.depths) > allowed_ticks + 1) overlap.depths.pop_front();
  if (std::ssize(overlap.depths) <= allowed_ticks) return true;

  const double lasting = std::ranges::min(overlap.depths);
  for (const EntityId id : {pair.a, pair.b})
    ledger.metrics(id).penetration = std::max(ledger.metrics(id).penetration, lasting);
  if (overlap.ticks_over_limit > allowed_ticks)
    fail(Check::penetration, tick, pair, {lasting, found.skewered}, limit, ledger);
  return true;
}

void PenetrationCheck::fail(Check check, Tick tick, const Pair& pair, Depth depth,
                            const PenetrationLimit& limit, Ledger& ledger) const {
  const Blame blame(scene_, pair);
  if (!ledger.is_new(check, blame.body, blame.other)) return;
  const bool lasting = check == Check::penetration;
  const std::string message = fmt::format(
      "{} {} {} {} {}{} (limit {})", scene_[blame.body].name(), lasting ? "stayed" : "was",
      format_length(depth.meters), depth.skewered ? "through" : "inside", scene_[blame.other].name(),
      lasting ? fmt::format(" for over {} s", exact(limit.duration)) : "", format_length(limit.depth));
  ledger.add(blame.body, blame.other,
             {.check = check, .tick = tick, .value = depth.meters, .limit = limit.depth, .message = message});
}

}  // namespace carrysim
