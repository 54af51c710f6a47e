#include "guarded/steering.hpp"

#include <numbers>

namespace guarded {
namespace {

/// How much of a lost clearance is won back in one tick: a little at once, and much by degrees.
double retreat_for(double lost) { return std::min(lost, 2e-4 + lost / 8); }

// A move that is still in conflict after so many rounds gives up one aim after another.
constexpr int rounds_with_retreat = 8;
constexpr int rounds_with_turning = 12;
constexpr int most_rounds = 18;

/// Any more are asked for again in each round.
constexpr std::size_t most_stored_gaps = 512;

}  // namespace

Steering::Steering(const Engine& engine, Memory& memory, std::size_t capacity)
    : engine_(engine),
      obstacles_(memory, capacity),
      gaps_(memory, most_stored_gaps),
      stops_(memory, most_rounds),
      causes_(memory, most_rounds),
      touches_(memory, most_rounds) {}

void Steering::begin(const Path& wish) {
  wish_ = wish;
  bounds_ = wish.bounds(0);
  reach_ = 2 * wish.travel() + 0.05;
  obstacles_.clear();
  gaps_.clear();
  stops_.clear();
  causes_.clear();
  touches_.clear();
}

void Steering::avoid(const Path& path, Clearance clearance, bool is_level) {
  const double distance = gap_between(bounds_, path.bounds(0));
  if (distance < reach_ + 3 * path.travel())
    obstacles_.add({path, clearance, is_level, distance > 0 ? distance : -infinity});
}

std::optional<Move> Steering::steer(double turn_cost) {
  const std::optional<Move> move = search(turn_cost);
  for (std::size_t i = 0; i < stops_.size(); ++i) {
    if (stops_[i].load > 0) touches_.add(causes_[i].touch);
  }
  return move;
}

std::optional<Move> Steering::search(double turn_cost) {
  Move wish = wish_.move;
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
    tried.move = nearest_move(wish, turn_cost, {stops_.begin(), stops_.size()});
  }
  return hold_still();
}

std::optional<Conflict> Steering::first_conflict(const Move& move, bool level_only) {
  Path body = wish_;
  body.move = move;
  std::optional<Conflict> first;
  double until = infinity;
  for (Obstacle& obstacle : obstacles_) {
    if (level_only && !obstacle.is_level()) continue;
    if (const auto found = obstacle.trace(engine_, body, until, gaps_)) {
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
  stops_.add(stop);
  causes_.add({{conflict.obstacle->path().id, conflict.gap.point, conflict.gap.normal}, retreat});
}

/// There may be no room for the clearance, as in a slot that just fits.
void Steering::give_up_retreat() {
  for (std::size_t i = 0; i < stops_.size(); ++i) stops_[i].least -= causes_[i].retreat;
  for (Obstacle& obstacle : obstacles_) obstacle.settle_for_less(wish_.size);
}

/// The last resort: to stand still against the level, and against a part of it that moves if that is near.
Move Steering::hold_still() {
  const Vec3 center = wish_.start.position;
  const Obstacle* ridden = nullptr;
  if (const auto struck = first_conflict({}, true)) {
    ridden = struck->obstacle;
  } else {
    for (const Obstacle& obstacle : obstacles_) {
      if (obstacle.is_level() && (ridden == nullptr || obstacle.distance() < ridden->distance()))
        ridden = &obstacle;
    }
    if (ridden == nullptr || first_conflict(ridden->path().carrying(center), true)) return {};
  }
  return ridden->path().carrying(center);
}

}  // namespace guarded
