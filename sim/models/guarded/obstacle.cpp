#include "models/guarded/obstacle.hpp"

namespace carrysim::models::guarded {
namespace {

constexpr double precision = 5e-5;  // m. A clearance is kept this well.
constexpr double finest_step = 1.0 / 1024;

/// How one path moves against another, in meters per tick.
class Approach {
 public:
  Approach(const Path& body, const Path& obstacle)
      : body_(body), obstacle_(obstacle), turn_(body.move.turn - obstacle.move.turn) {
    const double speed = length(drift(0)) + length(turn_) * body.solid->radius();
    veer_ = length(obstacle.move.turn) * (speed + 2 * length(body.move.shift - obstacle.move.shift));
    fastest_ = speed + veer_;
  }

  /// No point of the body is faster.
  double fastest() const { return fastest_; }

  /// No point of the body crosses the gap faster, from `t` on.
  double fastest_across(const geometry::Separation& gap, double t) const {
    return -dot(drift(t), gap.normal) + length(cross(turn_, gap.normal)) * body_.solid->radius() + veer_;
  }

  /// How fast the gap closes where it is narrowest.
  double closing(const geometry::Separation& gap, double t) const {
    return dot(obstacle_.rate(gap.point, t) - body_.rate(gap.point, t), gap.normal);
  }

 private:
  Vec3 drift(double t) const { return body_.move.shift - obstacle_.rate(body_.center(t), t); }

  const Path& body_;
  const Path& obstacle_;
  Vec3 turn_;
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

/// What one sample says of the rest of the path.
struct Outlook {
  const geometry::Separation* worst = nullptr;  ///< Of the gaps that have closed and go on closing.
  double shortfall = 0;
  double step = infinity;  ///< To the next sample. Infinite if the rest is clear.
};

Outlook look_ahead(const Approach& approach, const Depths& depths,
                   const std::vector<geometry::Separation>& gaps, double t) {
  const double limit = t == 0 || t == 1 ? depths.least : depths.graze();
  Outlook outlook;
  for (const geometry::Separation& gap : gaps) {
    const double closing = approach.closing(gap, t);
    const double outcome = gap.distance - std::max(0.0, closing) * (1 - t);
    if (outcome < limit && gap.distance > depths.aim + 2 * precision) {
      outlook.step = std::min(outlook.step, (gap.distance - depths.aim) / closing);
    } else if (outcome < limit && (outlook.worst == nullptr || depths.aim - outcome > outlook.shortfall)) {
      outlook.worst = &gap;
      outlook.shortfall = depths.aim - outcome;
    }
    if (const double fastest = approach.fastest_across(gap, t);
        gap.distance - fastest * (1 - t) < depths.least)
      outlook.step = std::min(outlook.step, fastest > 0 ? (gap.distance - depths.deepest) / fastest : 1);
  }
  return outlook;
}

}  // namespace

double overlap_allowance(const BodyShape& solid) { return std::min(0.01, solid.thickness() / 10); }

Obstacle::Obstacle(const Path& path, Clearance clearance, bool immovable, double distance)
    : path_(path),
      clearance_{clearance.aim, std::min(clearance.least, clearance.aim - precision)},
      immovable_(immovable),
      distance_(distance) {}

void Obstacle::settle_for_less(const BodyShape& body) {
  if (distance_ >= range_) return;
  const double deepest = -overlap_allowance(body);
  clearance_.aim = aim();
  clearance_.least = std::max(deepest, std::min(clearance_.least, clearance_.aim - precision));
}

std::optional<Conflict> Obstacle::trace(const Path& body, double until,
                                        std::vector<geometry::Separation>& scratch) {
  const Approach approach(body, path_);
  const auto range_from = [&](double t) {
    return approach.fastest() * (1 - t) + std::max(clearance_.aim, 0.0) + precision;
  };
  const auto measure = [&](double t, std::vector<geometry::Separation>& gaps) {
    gaps.clear();
    return body.solid->separations(body.at(t), *path_.solid, path_.at(t), range_from(t), gaps);
  };
  if (approach.fastest() == 0 || distance_ - approach.fastest() > clearance_.least) return std::nullopt;
  if (range_from(0) > range_) {
    range_ = range_from(0);
    distance_ = measure(0, gaps_);
  }

  const Depths depths(aim(), std::min(clearance_.least, distance_ - 1e-7), overlap_allowance(*body.solid));
  for (double t = 0; t < until;) {
    const Outlook outlook = look_ahead(approach, depths, t == 0 ? gaps_ : scratch, t);
    if (outlook.worst != nullptr)
      return refined(body, {this, t, *outlook.worst, outlook.shortfall}, depths.least);
    if (outlook.step == infinity || t == 1) break;
    t = std::min(1.0, t + std::max(outlook.step, finest_step));
    measure(t, scratch);
  }
  return std::nullopt;
}

/// A conflict describes the contact well only near the pose at which it is found, so one that is found deep
/// is looked for again earlier.
Conflict Obstacle::refined(const Path& body, const Conflict& conflict, double least) const {
  const Approach approach(body, path_);
  const double excess = least - conflict.gap.distance;
  const double t = conflict.t - 0.9 * excess / approach.closing(conflict.gap, conflict.t);
  if (excess < 10 * precision || t <= 0 || t >= conflict.t) return conflict;
  const geometry::Separation gap = body.solid->nearest(body.at(t), *path_.solid, path_.at(t), least);
  if (gap.distance >= least) return conflict;
  const double shortfall = aim() - gap.distance + approach.closing(gap, t) * (1 - t);
  return shortfall > conflict.shortfall / 2 ? Conflict{this, t, gap, shortfall} : conflict;
}

}  // namespace carrysim::models::guarded
