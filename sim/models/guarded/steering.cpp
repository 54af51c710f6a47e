#include "models/guarded/steering.hpp"

namespace carrysim::models::guarded {
namespace {

/// How much of a lost clearance is won back in one tick: a little at once, and much by degrees.
double retreat_for(double lost) { return std::min(lost, 2e-4 + lost / 8); }

// A move that is still in conflict after so many rounds gives up one aim after another.
constexpr int rounds_with_retreat = 8;
constexpr int rounds_with_turning = 12;
constexpr int most_rounds = 18;

double distance_between(const Aabb& a, const Aabb& b) {
  const Vec3 apart = max(a.low - b.high, b.low - a.high);
  const double widest = std::max({apart.x, apart.y, apart.z});
  return widest > 0 ? widest : -infinity;
}

}  // namespace

void Steering::begin(const Path& wish) {
  wish_ = wish;
  bounds_ = transformed(wish.solid->bounds(), wish.start);
  reach_ = 2 * wish.travel() + 0.05;
  obstacles_.clear();
  stops_.clear();
  causes_.clear();
}

void Steering::avoid(const Path& path, const Aabb& bounds, Clearance clearance, bool immovable) {
  const double distance = distance_between(bounds_, bounds);
  if (distance < reach_ + 3 * path.travel()) obstacles_.emplace_back(path, clearance, immovable, distance);
}

std::optional<geometry::Move> Steering::steer(double turn_cost) {
  geometry::Move wish = wish_.move;
  Path tried = wish_;
  double reach = reach_;
  for (int round = 0; round < most_rounds; ++round) {
    // Beyond half a turn, the poses at the two ends would stand for another path.
    if (tried.travel() <= reach && length(tried.move.turn) <= std::numbers::pi) {
      const std::optional<Conflict> conflict = first_conflict(tried.move, false);
      if (!conflict) return round == 0 ? std::nullopt : std::optional(tried.move);
      reach = std::max(reach, reach_ + conflict->obstacle->path().travel());
      add_stop(tried, *conflict);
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

std::optional<Conflict> Steering::first_conflict(const geometry::Move& move, bool immovable_only) {
  Path body = wish_;
  body.move = move;
  std::optional<Conflict> first;
  double until = infinity;
  for (Obstacle& obstacle : obstacles_) {
    if (immovable_only && !obstacle.is_immovable()) continue;
    if (const auto found = obstacle.trace(body, until, gaps_)) {
      first = found;
      until = found->t;
    }
  }
  return first;
}

void Steering::add_stop(const Path& tried, const Conflict& conflict) {
  const double retreat = retreat_for(conflict.obstacle->lost_clearance());
  Stop stop{conflict.gap.normal, conflict.gap.point - tried.center(conflict.t)};
  stop.least = stop.progress(tried.move) + conflict.shortfall + retreat;
  stops_.push_back(stop);
  causes_.push_back({{conflict.obstacle->path().id, conflict.gap.point, conflict.gap.normal}, retreat});
}

/// There may be no room for the clearance, as in a slot that just fits.
void Steering::give_up_retreat() {
  for (std::size_t i = 0; i < stops_.size(); ++i) stops_[i].least -= causes_[i].retreat;
  for (Obstacle& obstacle : obstacles_) obstacle.settle_for_less(*wish_.solid);
}

/// The last resort: to stand still against the level, and against a part of it that moves if that is near.
geometry::Move Steering::hold_still() {
  const Obstacle* ridden = nullptr;
  if (const auto struck = first_conflict({}, true)) {
    ridden = struck->obstacle;
  } else {
    for (const Obstacle& obstacle : obstacles_) {
      if (obstacle.is_immovable() && (ridden == nullptr || obstacle.distance() < ridden->distance()))
        ridden = &obstacle;
    }
    if (ridden == nullptr || first_conflict(ridden->path().carrying(wish_.start), true)) return {};
  }
  return ridden->path().carrying(wish_.start);
}

std::vector<Touch> Steering::touches() const {
  std::vector<Touch> touches;
  for (std::size_t i = 0; i < stops_.size(); ++i) {
    if (stops_[i].load > 0) touches.push_back(causes_[i].touch);
  }
  return touches;
}

}  // namespace carrysim::models::guarded
