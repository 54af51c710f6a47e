#include "carry/steering.hpp"

namespace carrysim {
namespace {

constexpr double precision = 5e-5;     // m. A stop is met this well.
constexpr double most_retreat = 2e-4;  // m per tick, toward a clearance that was lost.
constexpr double finest_step = 1.0 / 1024;

// A move that is still in conflict after so many rounds gives up one aim after another.
constexpr int rounds_with_retreat = 8;
constexpr int rounds_with_turning = 12;
constexpr int most_rounds = 18;

double distance_between(const Aabb& a, const Aabb& b) {
  const Vec3 apart = max(a.low - b.high, b.low - a.high);
  const double widest = std::max({apart.x, apart.y, apart.z});
  return widest > 0 ? widest : -infinity;
}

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

void Steering::begin(const Path& wish) {
  wish_ = wish;
  bounds_ = transformed(wish.solid->bounds(), wish.start);
  reach_ = 2 * wish.travel() + 0.05;
  obstacles_.clear();
  stops_.clear();
  causes_.clear();
}

void Steering::avoid(const Path& obstacle, const Aabb& bounds, Clearance clearance, bool immovable) {
  clearance.least = std::min(clearance.least, clearance.aim - precision);
  const double distance = distance_between(bounds_, bounds);
  if (distance < reach_ + 3 * obstacle.travel())
    obstacles_.push_back({obstacle, clearance, immovable, distance});
}

Steering::Conflict Steering::trace(const Path& body, Obstacle& obstacle, double until) {
  const Approach approach(body, obstacle.path);
  const auto range_from = [&](double t) {
    return approach.fastest() * (1 - t) + std::max(obstacle.clearance.aim, 0.0) + precision;
  };
  const auto measure = [&](double t, std::vector<Separation>& gaps) {
    gaps.clear();
    return body.solid->separations(body.at(t), *obstacle.path.solid, obstacle.path.at(t), range_from(t),
                                   gaps);
  };
  if (approach.fastest() == 0 || obstacle.distance - approach.fastest() > obstacle.clearance.least) return {};
  if (range_from(0) > obstacle.range) {
    obstacle.range = range_from(0);
    obstacle.distance = measure(0, obstacle.gaps);
  }

  // A body that starts too near may stay as near.
  const double aim = std::min(obstacle.clearance.aim, obstacle.distance);
  const double least = std::min(obstacle.clearance.least, obstacle.distance - 1e-7);
  const double allowance = overlap_allowance(*body.solid);
  // Between two samples it may graze deeper than that, or a turning body would need hundreds of them.
  const double graze = std::min(-2 * allowance, least - allowance / 4);

  const std::vector<Separation>* gaps = &obstacle.gaps;
  for (double t = 0; t < until;) {
    Conflict conflict{t};
    double worst = least;
    double step = infinity;
    for (const Separation& gap : *gaps) {
      const double closing = approach.closing(gap, t);
      const double outcome = std::min(gap.distance, gap.distance - closing * (1 - t));
      if (outcome < least && gap.distance > aim + 2 * precision) {
        step = std::min(step, (gap.distance - aim) / closing);
      } else if (outcome < worst) {
        worst = outcome;
        conflict = {t, &obstacle, gap};
      }
      if (const double fastest = approach.fastest_across(gap, t); gap.distance - fastest * (1 - t) < least)
        step = std::min(step, (gap.distance - graze) / fastest);
    }
    if (conflict.obstacle != nullptr) {
      // A stop is exact only near the pose at which it is found, so a deep one is looked for again earlier.
      const double excess = least - conflict.gap.distance;
      const double earlier = t - 0.9 * excess / approach.closing(conflict.gap, t);
      if (excess < 10 * precision || earlier <= 0 || earlier >= t) return conflict;
      const Separation gap =
          body.solid->nearest(body.at(earlier), *obstacle.path.solid, obstacle.path.at(earlier), least);
      return gap.distance < least ? Conflict{earlier, &obstacle, gap} : conflict;
    }
    if (step == infinity || t == 1) break;
    t = std::min(1.0, t + std::max(step, finest_step));
    measure(t, gaps_);
    gaps = &gaps_;
  }
  return {};
}

Steering::Conflict Steering::first_conflict(const Move& move, bool immovable_only) {
  Path body = wish_;
  body.move = move;
  Conflict first;
  for (Obstacle& obstacle : obstacles_) {
    if (immovable_only && !obstacle.immovable) continue;
    if (const Conflict found = trace(body, obstacle, first.t); found.obstacle != nullptr) first = found;
  }
  return first;
}

void Steering::add_stop(const Move& move, const Conflict& conflict) {
  Path body = wish_;
  body.move = move;
  const auto& [t, obstacle, gap] = conflict;
  const double outcome = gap.distance - Approach(body, obstacle->path).closing(gap, t) * (1 - t);
  const double aim = std::min(obstacle->clearance.aim, obstacle->distance);
  const double retreat = std::min(obstacle->clearance.aim - aim, most_retreat);
  Stop stop{gap.normal, gap.point - body.center(t)};
  stop.least = stop.progress(move) + aim - std::min(outcome, gap.distance) + retreat;
  stops_.push_back(stop);
  causes_.push_back({{obstacle->path.id, gap.point, gap.normal}, retreat});
}

std::optional<Move> Steering::steer(double turn_cost) {
  Move wish = wish_.move;
  Path tried = wish_;
  double reach = reach_;
  for (int round = 0; round < most_rounds; ++round) {
    if (tried.travel() <= reach) {
      const Conflict conflict = first_conflict(tried.move, false);
      if (conflict.obstacle == nullptr) return round == 0 ? std::nullopt : std::optional(tried.move);
      reach = std::max(reach, reach_ + conflict.obstacle->path.travel());
      add_stop(tried.move, conflict);
    }
    if (round == rounds_with_retreat) give_up_retreat();
    if (round == rounds_with_turning) {
      wish.turn = hold_still().turn;
      turn_cost = infinity;
    }
    tried.move = nearest_move(wish, turn_cost, stops_);
  }
  return hold_still();
}

/// There may be no room for the clearance, as in a slot that just fits. What the body has will then do.
void Steering::give_up_retreat() {
  for (std::size_t i = 0; i < stops_.size(); ++i) stops_[i].least -= causes_[i].retreat;
  const double deepest = -overlap_allowance(*wish_.solid);
  for (Obstacle& obstacle : obstacles_) {
    if (obstacle.distance >= obstacle.range) continue;
    auto& [aim, least] = obstacle.clearance;
    aim = std::min(aim, obstacle.distance);
    least = std::clamp(aim - precision, deepest, std::max(least, deepest));
  }
}

/// The last resort: to stand still against the level, or against whichever part of it would run into the
/// body.
Move Steering::hold_still() {
  for (const Obstacle& obstacle : obstacles_) {
    if (!obstacle.immovable) continue;
    const Move riding = obstacle.path.carrying(wish_.start);
    if (first_conflict(riding, true).obstacle == nullptr) return riding;
  }
  return {};
}

std::vector<Touch> Steering::touches() const {
  std::vector<Touch> touches;
  for (std::size_t i = 0; i < stops_.size(); ++i) {
    if (stops_[i].load > 0) touches.push_back(causes_[i].touch);
  }
  return touches;
}

}  // namespace carrysim
