#include "guarded/obstacle.hpp"

#include <array>

namespace guarded {
namespace {

constexpr double precision = 5e-5;  // m. A clearance is kept this well.
constexpr double touching = 0.001;  // m.
constexpr double finest_step = 1.0 / 1024;

/// A query looks this far ahead, in meters, or more for a large body. A wider one finds too many triangles.
constexpr double least_sight = 0.2;

/// From the axis that a body turns about to its farthest point, or more.
double lever_of(const Path& body) {
  const Vec3 axis = inverse(body.start.rotation) * normalized(body.move.turn);
  double square = 0;
  for (int i = 0; i < 8; ++i) {
    const Vec3 lever = cross(axis, body.size.bounds.corner(i));
    square = std::max(square, dot(lever, lever));
  }
  return std::min(std::sqrt(square), body.size.radius);
}

/// How one path moves against another at the time `t`, in meters per tick.
class Approach {
 public:
  Approach(const Path& body, const Path& obstacle, double t)
      : body_(body),
        obstacle_(obstacle),
        t_(t),
        drift_(body.move.shift - obstacle.rate(body.center(t), t)),
        turn_(body.size.swing() > 0 ? body.move.turn - obstacle.move.turn : Vec3{}),
        lever_(length(obstacle.move.turn) > 0 ? body.size.radius : lever_of(body)) {
    const double speed = length(drift_) + length(turn_) * lever_;
    veer_ = length(obstacle.move.turn) * (speed + 2 * length(body.move.shift - obstacle.move.shift));
    fastest_ = speed + veer_;
  }

  double rest() const { return 1 - t_; }

  /// No point of the body is faster.
  double fastest() const { return fastest_; }

  /// No point of the body crosses the gap faster.
  double fastest_across(const Gap& gap) const {
    return sliding(gap) + length(cross(turn_, gap.normal)) * lever_;
  }

  /// How fast the gap closes where it is narrowest.
  double closing(const Gap& gap) const {
    return dot(obstacle_.rate(gap.point, t_) - body_.rate(gap.point, t_), gap.normal);
  }

  /// Whether the normal points away from the body's center, as only that of a hook or a hollow should.
  bool is_backward(const Gap& gap) const { return dot(body_.center(t_) - gap.point, gap.normal) < 0; }

  /// A time in which the gap cannot shrink by more than `slack`.
  double time_to_lose(double slack, const Gap& gap) const {
    const double plain = slack / std::max(fastest_across(gap), 1e-12);
    return plain >= rest() ? plain : std::max(plain, time_by_corners(slack, gap));
  }

 private:
  double sliding(const Gap& gap) const { return veer_ - dot(drift_, gap.normal); }

  /// The end of a rod that swings fastest is seldom the one at the gap. Its bounds show that: each point of
  /// the body is a mean of their corners, and is at least as far from the gap's plane as the gap is wide.
  double time_by_corners(double slack, const Gap& gap) const {
    const Pose pose = body_.at(t_);
    const Vec3 normal = inverse(pose.rotation) * gap.normal;
    const Vec3 swing = inverse(pose.rotation) * cross(turn_, gap.normal);
    const double curve = length(swing) * length(body_.move.turn) * lever_;
    const double center = dot(pose.position - gap.point, gap.normal) - gap.distance;
    std::array<double, 8> heights{};
    for (std::size_t i = 0; i < 8; ++i)
      heights[i] = center + dot(body_.size.bounds.corner(static_cast<int>(i)), normal);
    // Corners that stick out through the plane count for less, so that they use up only half of the slack.
    const double trust = slack / std::max(slack, -2 * std::ranges::min(heights));
    double time = infinity;
    for (std::size_t i = 0; i < 8; ++i) {
      const double room = slack + trust * heights[i];
      const double rate = sliding(gap) + dot(body_.size.bounds.corner(static_cast<int>(i)), swing);
      time = std::min(time, 2 * room / std::max(rate + std::sqrt(rate * rate + 2 * curve * room), 1e-12));
    }
    return time;
  }

  const Path& body_;
  const Path& obstacle_;
  double t_;
  Vec3 drift_;  ///< Of the body's center.
  Vec3 turn_;
  double lever_;
  double veer_;  ///< The most that the obstacle's own turn adds during the tick.
  double fastest_;
};

/// The distances that matter along one path, from the widest down. Between its ends a path may graze deeper
/// than the clearance, for a straight one cannot follow a curve, and a turning body would need hundreds of
/// samples.
struct Depths {
  Depths(double aim_at, double at_least, double allowance)
      : aim(aim_at), least(at_least), deepest(std::min(-2 * allowance, at_least - allowance / 4)) {}

  double graze() const { return (least + deepest) / 2; }

  double aim;
  double least;    ///< At the end. A body that starts too near may stay as near.
  double deepest;  ///< Between two samples.
};

/// What the gaps of one sample say of the rest of the path.
struct Outlook {
  void consider(const Gap& gap) {
    const double closing = approach.closing(gap);
    const double outcome = gap.distance - std::max(0.0, closing) * approach.rest();
    if (outcome < limit && gap.distance > depths.aim + 2 * precision) {
      step = std::min(step, (gap.distance - depths.aim) / closing);
    } else if (outcome < limit && (!worst || depths.aim - outcome > shortfall)) {
      worst = gap;
      shortfall = depths.aim - outcome;
    }
    // An engine can get the normal of a slight overlap the wrong way round, so this step does not rely on it.
    if (gap.distance < touching && approach.is_backward(gap))
      step = std::min(step, (gap.distance - depths.deepest) / approach.fastest());
    if (!worst && gap.distance - approach.fastest_across(gap) * approach.rest() < depths.least)
      step = std::min(step, approach.time_to_lose(gap.distance - depths.deepest, gap));
  }

  const Approach& approach;
  const Depths& depths;
  double limit;
  std::optional<Gap> worst;  ///< Of the gaps that have closed and go on closing.
  double shortfall = 0;
  double step = infinity;  ///< To the next sample. Infinite if the rest is clear.
};

}  // namespace

Obstacle::Obstacle(const Path& path, Clearance clearance, bool is_level, double distance)
    : path_(path),
      clearance_{clearance.aim, std::min(clearance.least, clearance.aim - precision)},
      is_level_(is_level),
      distance_(distance) {}

void Obstacle::settle_for_less(const Size& body) {
  if (distance_ >= range_) return;
  clearance_.aim = aim();
  clearance_.least = std::max(-body.allowance(), std::min(clearance_.least, clearance_.aim - precision));
}

void Obstacle::measure_start(const Engine& engine, const Path& body, double range, List<Gap>& store) {
  distance_ = range_ = range;
  gaps_ = store.end();
  engine.for_each_gap(body, path_, 0, range, [&](const Gap& gap) {
    distance_ = std::min(distance_, gap.distance);
    if (!store.is_full()) store.add(gap);
  });
  gaps_end_ = store.end();
  if (store.is_full()) gaps_ = nullptr;
}

std::optional<Conflict> Obstacle::trace(const Engine& engine, const Path& body, double until,
                                        List<Gap>& store) {
  const double fastest = Approach(body, path_, 0).fastest();
  const double sight = std::max(least_sight, body.size.radius / 2);
  const auto range_from = [&](double t) {
    return std::min(fastest * (1 - t), sight) + std::max(clearance_.aim, 0.0) + precision;
  };
  if (fastest == 0 || distance_ - fastest > clearance_.least) return std::nullopt;
  if (range_from(0) > range_) measure_start(engine, body, range_from(0), store);

  const Depths depths(aim(), std::min(clearance_.least, distance_ - 1e-7), body.size.allowance());
  for (double t = 0; t < until;) {
    const Approach approach(body, path_, t);
    Outlook outlook{approach, depths, t == 0 || t == 1 ? depths.least : depths.graze()};
    const auto consider = [&](const Gap& gap) { outlook.consider(gap); };
    if (t == 0 && gaps_ != nullptr) {
      std::for_each(gaps_, gaps_end_, consider);
    } else {
      engine.for_each_gap(body, path_, t, range_from(t), consider);
    }
    if (outlook.worst)
      return refined(engine, body, {this, t, *outlook.worst, outlook.shortfall}, depths.least);
    if (fastest * (1 - t) > sight) outlook.step = std::min(outlook.step, sight / fastest);
    if (outlook.step == infinity || t == 1) break;
    t = std::min(1.0, t + std::max(outlook.step, finest_step));
  }
  return std::nullopt;
}

/// A conflict describes the contact well only near the pose at which it is found, so one that is found deep
/// is looked for again earlier.
Conflict Obstacle::refined(const Engine& engine, const Path& body, const Conflict& conflict,
                           double least) const {
  const double excess = least - conflict.gap.distance;
  const double t = conflict.t - 0.9 * excess / Approach(body, path_, conflict.t).closing(conflict.gap);
  if (excess < 10 * precision || t <= 0 || t >= conflict.t) return conflict;
  Gap nearest;
  engine.for_each_gap(body, path_, t, std::max(least, 0.0), [&](const Gap& gap) {
    if (gap.distance < nearest.distance) nearest = gap;
  });
  if (nearest.distance >= least) return conflict;
  const double shortfall = aim() - nearest.distance + Approach(body, path_, t).closing(nearest) * (1 - t);
  return shortfall > conflict.shortfall / 2 ? Conflict{this, t, nearest, shortfall} : conflict;
}

}  // namespace guarded
