#include "carry/obstacle.hpp"

namespace carrysim {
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
  double fastest_across(const Separation& gap, double t) const {
    return -dot(drift(t), gap.normal) + length(cross(turn_, gap.normal)) * body_.solid->radius() + veer_;
  }

  /// How fast the gap closes where it is narrowest.
  double closing(const Separation& gap, double t) const {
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

}  // namespace

double overlap_allowance(const Solid& solid) { return std::min(0.01, solid.thickness() / 10); }

Obstacle::Obstacle(const Path& path, Clearance clearance, bool immovable, double distance)
    : path_(path),
      clearance_{clearance.aim, std::min(clearance.least, clearance.aim - precision)},
      immovable_(immovable),
      distance_(distance) {}

void Obstacle::settle_for_less(const Solid& body) {
  if (distance_ >= range_) return;
  const double deepest = -overlap_allowance(body);
  clearance_.aim = aim();
  clearance_.least = std::max(deepest, std::min(clearance_.least, clearance_.aim - precision));
}

std::optional<Conflict> Obstacle::trace(const Path& body, double until, std::vector<Separation>& scratch) {
  const Approach approach(body, path_);
  const auto range_from = [&](double t) {
    return approach.fastest() * (1 - t) + std::max(clearance_.aim, 0.0) + precision;
  };
  const auto measure = [&](double t, std::vector<Separation>& gaps) {
    gaps.clear();
    return body.solid->separations(body.at(t), *path_.solid, path_.at(t), range_from(t), gaps);
  };
  if (approach.fastest() == 0 || distance_ - approach.fastest() > clearance_.least) return std::nullopt;
  if (range_from(0) > range_) {
    range_ = range_from(0);
    distance_ = measure(0, gaps_);
  }

  // A body that starts too near may stay as near. On the way it may graze deeper, for a straight path cannot
  // follow a curve, and a turning body would need hundreds of samples.
  const double allowance = overlap_allowance(*body.solid);
  const double least = std::min(clearance_.least, distance_ - 1e-7);
  const double deepest = std::min(-2 * allowance, least - allowance / 4);
  const double graze = (least + deepest) / 2;

  for (double t = 0; t < until;) {
    std::optional<Conflict> worst;
    double step = infinity;
    for (const Separation& gap : t == 0 ? gaps_ : scratch) {
      const double closing = approach.closing(gap, t);
      const double outcome = gap.distance - std::max(0.0, closing) * (1 - t);
      if (outcome < (t == 0 || t == 1 ? least : graze)) {
        if (gap.distance > aim() + 2 * precision) {
          step = std::min(step, (gap.distance - aim()) / closing);
        } else if (!worst || aim() - outcome > worst->shortfall) {
          worst = {this, t, gap, aim() - outcome};
        }
      }
      if (const double fastest = approach.fastest_across(gap, t); gap.distance - fastest * (1 - t) < least)
        step = std::min(step, fastest > 0 ? (gap.distance - deepest) / fastest : 1);
    }
    if (worst) return refined(body, *worst, least);
    if (step == infinity || t == 1) break;
    t = std::min(1.0, t + std::max(step, finest_step));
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
  const Separation gap = body.solid->nearest(body.at(t), *path_.solid, path_.at(t), least);
  if (gap.distance >= least) return conflict;
  const double shortfall = aim() - gap.distance + approach.closing(gap, t) * (1 - t);
  return shortfall > conflict.shortfall / 2 ? Conflict{this, t, gap, shortfall} : conflict;
}

}  // namespace carrysim
