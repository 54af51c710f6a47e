#include <fmt/core.h>

#include <deque>
#include <map>

#include "checks/blame.hpp"
#include "checks/detector.hpp"
#include "checks/skeleton.hpp"
#include "core/text.hpp"

namespace carrysim::checks {
namespace {

constexpr double measurable = 5e-7;  // m. Less rounds to nothing in a trace.

/// Measures overlaps: the deepest that lasts, and the deepest of all.
class PenetrationCheck final : public Detector {
 public:
  explicit PenetrationCheck(const Evidence& evidence)
      : Detector(evidence), limit_changes_(limit_changes(scene_)), skeletons_(scene_) {}

  void observe(const Snapshot& snapshot) override {
    watch_.for_each(contacts_, std::ranges::binary_search(limit_changes_, snapshot.tick),
                    [&](const Pair& pair) {
                      const Depth depth = depth_of(snapshot, pair);
                      return depth.meters > measurable && measure(snapshot.tick, pair, depth);
                    });
    std::erase_if(overlaps_, [&](const auto& entry) { return entry.second.seen != snapshot.tick; });
  }

 private:
  struct Overlap {
    std::deque<double> depths;  ///< Of the latest ticks, as many as make an overlap a lasting one.
    Tick ticks_over_limit = 0;
    Tick seen = 0;
  };

  struct Depth {
    double meters;
    bool skewered;
  };

  Depth depth_of(const Snapshot& snapshot, const Pair& pair) {
    const double skewer = skeletons_.skewer_depth(snapshot, pair);
    return skewer > 0 ? Depth{std::max(skewer, -pair.distance), true} : Depth{-pair.distance, false};
  }

  /// False if the same depth under the same limits can never matter again.
  bool measure(Tick tick, const Pair& pair, Depth found) {
    const double depth = found.meters;
    const Blame blame(scene_, pair);
    const LimitsAt limits(scene_, tick);
    const PenetrationLimit limit =
        found.skewered ? limits.skewering(blame.body, blame.other) : limits.penetration(pair.a, pair.b);
    if (const double peak = limits.peak_penetration(pair.a, pair.b); depth > peak) {
      fail(Check::peak_penetration, tick, pair, found, {peak});
    }

    double record = infinity;
    for (const EntityId id : {pair.a, pair.b}) {
      Metrics& metrics = ledger_.metrics(id);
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
      ledger_.metrics(id).penetration = std::max(ledger_.metrics(id).penetration, lasting);
    if (overlap.ticks_over_limit > allowed_ticks)
      fail(Check::penetration, tick, pair, {lasting, found.skewered}, limit);
    return true;
  }

  void fail(Check check, Tick tick, const Pair& pair, Depth depth, const PenetrationLimit& limit) const {
    const Blame blame(scene_, pair);
    if (!ledger_.is_new(check, blame.body, blame.other)) return;
    const bool lasting = check == Check::penetration;
    const std::string message = fmt::format(
        "{} {} {} {} {}{} (limit {})", scene_[blame.body].name(), lasting ? "stayed" : "was",
        format_length(depth.meters), depth.skewered ? "through" : "inside", scene_[blame.other].name(),
        lasting ? fmt::format(" for over {} s", exact(limit.duration)) : "", format_length(limit.depth));
    ledger_.add(
        blame.body, blame.other,
        {.check = check, .tick = tick, .value = depth.meters, .limit = limit.depth, .message = message});
  }

  std::vector<Tick> limit_changes_;
  Skeletons skeletons_;
  PairWatch watch_;
  std::map<std::pair<EntityId, EntityId>, Overlap> overlaps_;
};

}  // namespace

std::unique_ptr<Detector> detect_penetration(const Evidence& evidence) {
  return std::make_unique<PenetrationCheck>(evidence);
}

/// The penetration check finds these too.
std::unique_ptr<Detector> detect_peak_penetration(const Evidence& /*evidence*/) { return nullptr; }

}  // namespace carrysim::checks
