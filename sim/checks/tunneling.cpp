#include <map>
#include <optional>

#include "checks/blame.hpp"
#include "checks/crossings.hpp"
#include "checks/detector.hpp"
#include "checks/placing.hpp"
#include "checks/skeleton.hpp"
#include "checks/tunneling_report.hpp"

namespace carrysim::checks {
namespace {

constexpr double deep_at_most = 0.05;   // m.
constexpr double deep_at_least = 1e-4;  // m.
constexpr double most_samples = 1e6;    // For one pair in one tick.

/// Finds bodies that go into a solid on one side and come out on another, in one tick or over many.
///
/// It follows each pair between ticks too. A passage begins when the overlap gets deep, and ends when it no
/// longer is. If the way out then points the other way than it did at first, the body went through. A body
/// that slides around an edge turns its way out just as far, but is never deep.
///
/// Where walls meet, the way out says little. There `Crossings` decides, by where the body's heart went.
class TunnelingCheck final : public Detector {
 public:
  explicit TunnelingCheck(const Evidence& evidence)
      : Detector(evidence), skeletons_(scene_), crossings_(scene_) {}

  void observe(const Snapshot& snapshot) override {
    watch_.for_each(contacts_, false, [&](const Pair& pair) { return examine(snapshot, pair); });
    std::erase_if(passages_, [&](const auto& entry) { return entry.second.seen != snapshot.tick; });
    for (const Leap& leap : crossings_.conclude(snapshot)) fail(snapshot.tick, leap);
  }

  /// Judges the bodies that the end of the run finds halfway through.
  void finish(const Snapshot& last) override {
    for (const Leap& leap : crossings_.conclude_all()) fail(last.tick, leap);
  }

 private:
  /// A moment of a passage, in the obstacle's frame.
  struct Overlap {
    Pose body;
    geometry::Separation gap;
  };

  struct Passage {
    Overlap first;
    Overlap last;
    double deepest = 0;
    Leap leap;
    Tick seen = 0;
  };

  /// A player's sinks as it crouches.
  Heart heart(EntityId id) {
    return scene_[id].player != nullptr ? heart_of(contacts_.solid(id).pieces().front())
                                        : skeletons_.heart(id);
  }

  /// A quarter of the thickness: any passage is then deep for a while before the way out flips.
  double deep_overlap(const Pair& pair) {
    double deep = deep_at_most;
    for (const EntityId id : {pair.a, pair.b}) {
      if (scene_[id].is_checked())
        deep = std::min({deep, scene_[id].solid.thickness() / 4, heart(id).inset / 2});
    }
    return std::max(deep, deep_at_least);
  }

  /// False if the pair cannot have been deep in this tick.
  bool examine(const Snapshot& snapshot, const Pair& pair) {
    // A distance changes no faster than the shapes move, which bounds it from both ends of the tick.
    const double closest =
        std::max(pair.distance - pair.travel, (pair.distance_before + pair.distance - pair.travel) / 2);
    const bool is_under_way = passages_.contains({pair.a, pair.b});
    if (closest >= 0 && !is_under_way) return false;
    const double deep = deep_overlap(pair);
    if (closest > -deep && !is_under_way) return false;

    const Blame blame(scene_, pair);
    if (was_put_here(snapshot, pair.a) || was_put_here(snapshot, pair.b)) {
      passages_.erase({pair.a, pair.b});
      return true;
    }
    // A carrier meets what it dropped again only at the end of a tick, so this tick's travel was still free.
    if (scene_[pair.b].player != nullptr && contacts_.passed_through(pair.b, pair.a)) return true;

    const Leap leap = leap_of(scene_, snapshot, contacts_, blame);
    const bool skewered = pair.distance >= -deep && skeletons_.skewer_depth(snapshot, pair) > 0;
    if (const std::optional<Leap> through = follow(snapshot, pair, leap, skewered))
      fail(snapshot.tick, *through);
    if (!scene_[blame.other].is_checked())
      crossings_.follow(snapshot, contacts_, leap, heart(blame.body).point,
                        skewered || pair.distance < -deep);
    return true;
  }

  /// Steps through the tick, each time by as much as cannot skip a change between deep and not deep. Returns
  /// the longest leap of a passage that went through. One that leaves the body `skewered` has not ended.
  std::optional<Leap> follow(const Snapshot& snapshot, const Pair& pair, const Leap& leap, bool skewered) {
    const auto pose_at = [&](EntityId id, double t) {
      return interpolate(contacts_.pose_before(id), snapshot.states[id].pose, t);
    };
    const Blame blame(scene_, pair);
    const double deep = deep_overlap(pair);
    const std::pair key(pair.a, pair.b);
    std::optional<Leap> through;
    for (double t = pair.travel > 0 ? 0 : 1;;) {
      const Pose body = inverse(pose_at(blame.other, t)) * pose_at(blame.body, t);
      const Overlap now{body, contacts_.solid(blame.body)
                                  .gap(body, contacts_.solid(blame.other), {}, std::min(pair.travel, 1.0))};
      const auto open = passages_.find(key);
      if (now.gap.distance < -deep || (skewered && open != passages_.end())) {
        Passage& passage = passages_.try_emplace(key, Passage{.first = now, .leap = leap}).first->second;
        passage = {passage.first, now, std::max(passage.deepest, -now.gap.distance),
                   longer(passage.leap, leap), snapshot.tick};
      } else if (open != passages_.end()) {
        // The last deep sample may lie in the middle, where any way out is as short. This one lies at the
        // end.
        if (now.gap.distance < 0) open->second.last = now;
        // Out of one wall may be into the next. Then `crossings_` waits to see where the body comes out.
        const Vec3 inside = pose_at(blame.body, t) * heart(blame.body).point;
        if (went_through(open->second, blame, deep) &&
            !(scene_[blame.other].is(BodyType::fixed) &&
              crossings_.is_buried(snapshot, contacts_, blame.body, inside)))
          through = open->second.leap;
        passages_.erase(open);
      }
      if (t >= 1) return through;
      t = std::min(1.0, t + std::max(std::max(std::abs(now.gap.distance + deep), deep / 2) / pair.travel,
                                     1 / most_samples));
    }
  }

  bool went_through(const Passage& passage, const Blame& blame, double deep) {
    const geometry::Solid& body = contacts_.solid(blame.body);
    const geometry::Solid& obstacle = contacts_.solid(blame.other);
    const geometry::Separation& entry = passage.first.gap;
    const double cosine = dot(entry.normal, passage.last.gap.normal);
    if (obstacle.pieces().size() == 1) {
      // Coming out at the side counts if most of the body was in the level. Out of a loose body, it was just
      // squeezed.
      const bool cut_corner = !scene_[blame.other].is_checked() && passage.deepest > heart(blame.body).inset;
      return cosine < (cut_corner ? 0.5 : -0.5);
    }
    // Out of one triangle is often into the next, and two surfaces that face each other are no two sides.
    const auto leads_out = [&](const Overlap& at) {
      const Pose moved{at.body.position + at.gap.normal * (deep - at.gap.distance), at.body.rotation};
      return body.nearest(moved, obstacle, {}, 0).distance > -deep;
    };
    return cosine < -0.5 && dot(passage.last.gap.point - entry.point, entry.normal) < deep &&
           leads_out(passage.first);
  }

  void fail(Tick tick, const Leap& leap) const {
    if (!LimitsAt(scene_, tick).tunneling(leap.body, leap.obstacle) ||
        !ledger_.is_new(Check::tunneling, leap.body, leap.obstacle))
      return;
    ledger_.add(leap.body, leap.obstacle,
                {.check = Check::tunneling, .tick = tick, .message = describe_tunneling(scene_, leap)});
  }

  Skeletons skeletons_;
  Crossings crossings_;
  PairWatch watch_;
  std::map<std::pair<EntityId, EntityId>, Passage> passages_;
};

}  // namespace

std::unique_ptr<Detector> detect_tunneling(const Evidence& evidence) {
  return std::make_unique<TunnelingCheck>(evidence);
}

}  // namespace carrysim::checks
