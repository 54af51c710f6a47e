#include "checks/tunneling.hpp"

#include <fmt/core.h>

#include "checks/limits.hpp"

namespace carrysim {
namespace {

constexpr double deep_at_most = 0.05;  // m.
constexpr double most_samples = 1e6;   // For one pair in one tick.

/// As Solid::nearest, but with no point.
Separation nearest(const Entity& a, const Pose& at_a, const Entity& b, const Pose& at_b, double range) {
  const std::optional<BoxGap> gap = gap_if_boxes(a, at_a, b, at_b, range);
  return gap ? Separation{std::min(gap->distance, range), gap->normal}
             : a.solid.nearest(at_a, b.solid, at_b, range);
}

}  // namespace

/// A quarter of the thickness: any passage is then deep for a while before the way out flips.
double TunnelingCheck::deep_overlap(const Pair& pair) const {
  double deep = deep_at_most;
  for (const EntityId id : {pair.a, pair.b}) {
    if (scene_[id].is_checked()) deep = std::min(deep, scene_[id].solid.thickness() / 4);
  }
  return deep;
}

void TunnelingCheck::observe(const Frame& frame, const Contacts& contacts, Ledger& ledger) {
  watch_.for_each(contacts, false, [&](const Pair& pair) { return examine(frame, contacts, pair, ledger); });
  std::erase_if(passages_, [&](const auto& entry) { return entry.second.seen != frame.tick; });
}

/// False if the pair cannot have been deep in this tick.
bool TunnelingCheck::examine(const Frame& frame, const Contacts& contacts, const Pair& pair, Ledger& ledger) {
  if (frame.states[pair.a].warped || frame.states[pair.b].warped) passages_.erase({pair.a, pair.b});
  // A distance changes no faster than the shapes move, which bounds it from both ends of the tick.
  const double closest =
      std::max(pair.distance - pair.travel, (pair.distance_before + pair.distance - pair.travel) / 2);
  if (closest > -deep_overlap(pair)) return false;

  // A carrier meets what it dropped again only at the end of a tick, so this tick's travel was still free.
  if (scene_[pair.b].player != nullptr && contacts.passed_through(pair.b, pair.a)) return true;

  const Blame blame(scene_, pair);
  if (follow(frame, contacts, pair, blame) && LimitsAt(scene_, frame.tick).tunneling(pair.a, pair.b) &&
      ledger.is_new(Check::tunneling, blame.body, blame.other)) {
    ledger.add(blame.body, blame.other,
               {.check = Check::tunneling,
                .tick = frame.tick,
                .message = fmt::format("{} passed through {}", scene_[blame.body].name(),
                                       scene_[blame.other].name())});
  }
  return true;
}

/// Steps through the tick, each time by as much as cannot skip a change between deep and not deep.
bool TunnelingCheck::follow(const Frame& frame, const Contacts& contacts, const Pair& pair,
                            const Blame& blame) {
  const auto pose_at = [&](EntityId id, double t) {
    return interpolate(contacts.pose_before(id), frame.states[id].pose, t);
  };
  const double deep = deep_overlap(pair);
  const std::pair key(pair.a, pair.b);
  bool tunneled = false;
  for (double t = pair.travel > 0 ? 0 : 1;;) {
    const Pose obstacle = pose_at(blame.other, t);
    const Separation gap = nearest(scene_[blame.body], pose_at(blame.body, t), scene_[blame.other], obstacle,
                                   std::min(pair.travel, 1.0));
    const Vec3 way_out = inverse(obstacle.rotation) * gap.normal;
    if (gap.distance < -deep) {
      Passage& passage = passages_.try_emplace(key, Passage{way_out}).first->second;
      passage = {passage.way_out_at_first, way_out, std::max(passage.deepest, -gap.distance), frame.tick};
    } else if (const auto ended = passages_.extract(key)) {
      // The last deep sample may lie in the middle, where any way out is as short. This one lies at the end.
      if (gap.distance < 0) ended.mapped().way_out = way_out;
      tunneled |= went_through(ended.mapped(), blame);
    }
    if (t >= 1) return tunneled;
    t = std::min(
        1.0, t + std::max(std::max(std::abs(gap.distance + deep), deep / 2) / pair.travel, 1 / most_samples));
  }
}

bool TunnelingCheck::went_through(const Passage& passage, const Blame& blame) const {
  const double cosine = dot(passage.way_out_at_first, passage.way_out);
  // Coming out at the side counts if most of the body was in the level. Out of a loose body, it was just
  // squeezed.
  const bool cut_corner =
      !scene_[blame.other].is_checked() && passage.deepest > scene_[blame.body].solid.thickness() / 2;
  return cosine < (cut_corner ? 0.5 : -0.5);
}

}  // namespace carrysim
