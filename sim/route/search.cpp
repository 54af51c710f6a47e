#include "route/search.hpp"

#include <deque>
#include <set>

namespace carrysim::route {
namespace {

constexpr double clutter_cost = 20;  // A meter through clutter counts as this many.
constexpr int visits_per_flood = 4;

/// The point of a portal by which the way from one point to another is shortest, seen from above.
Vec3 crossing(const Portal& portal, Vec3 from, Vec3 to) {
  const Vec3 edge = horizontal(portal.right - portal.left);
  const double width_squared = dot(edge, edge);
  if (width_squared == 0) return portal.left;
  const auto along = [&](Vec3 point) { return dot(point - portal.left, edge) / width_squared; };
  const auto off = [&](Vec3 point) { return std::abs(cross(point - portal.left, edge).y); };
  const double span = off(from) + off(to);
  const double share = along(from) + (span > 0 ? (along(to) - along(from)) * off(from) / span : 0);
  return lerp(portal.left, portal.right, std::clamp(share, 0.0, 1.0));
}

class Search {
 public:
  Search(NavMesh& mesh, const std::vector<Goal>& goals) : mesh_(mesh) {
    Aabb bounds;
    for (const Goal& goal : goals) {
      goals_[goal.spot.polygon].push_back(&goal);
      bounds = merged(bounds, goal.spot.point);
      if (flooded_.insert(goal.spot.polygon).second) flood_.push_back(goal.spot.polygon);
    }
    aim_ = bounds.center();
    for (const Goal& goal : goals) spread_ = std::max(spread_, length(goal.spot.point - aim_) - goal.penalty);
  }

  Corridor run(const Spot& start) {
    nearest_ = start.point;
    offer(start.polygon, {.entry = start.point});
    for (int count = 1; !open_.empty() && open_.begin()->first < best_cost_; ++count) {
      const Polygon polygon = open_.begin()->second;
      open_.erase(open_.begin());
      visit(polygon);
      if (count % visits_per_flood == 0 && !flood_further()) break;
    }
    if (best_ == nullptr) return {.end = nearest_};
    Corridor corridor{.end = best_->spot.point};
    for (Polygon polygon = best_->spot.polygon; polygon != 0; polygon = visits_.at(polygon).from)
      corridor.polygons.push_back(polygon);
    std::ranges::reverse(corridor.polygons);
    return corridor;
  }

 private:
  struct Visit {
    Polygon from = 0;
    Vec3 entry;
    double cost = 0;
    bool is_done = false;
  };

  double estimate(const Visit& visit) const { return visit.cost + length(visit.entry - aim_) - spread_; }

  void offer(Polygon polygon, const Visit& visit) {
    const auto [known, is_new] = visits_.try_emplace(polygon, visit);
    if (!is_new) {
      if (known->second.is_done || estimate(known->second) <= estimate(visit)) return;
      open_.erase({estimate(known->second), polygon});
      known->second = visit;
    }
    open_.emplace(estimate(visit), polygon);
  }

  void visit(Polygon polygon) {
    Visit& here = visits_.at(polygon);
    here.is_done = true;
    is_connected_ = is_connected_ || flooded_.contains(polygon);
    if (length(here.entry - aim_) < length(nearest_ - aim_)) nearest_ = here.entry;
    const double rate = mesh_.is_cluttered(polygon) ? clutter_cost : 1;
    const auto cost_to = [&](Vec3 point) { return here.cost + rate * length(point - here.entry); };
    for (const Goal* goal : goals_[polygon]) {
      if (const double cost = cost_to(goal->spot.point) + goal->penalty; cost < best_cost_) {
        best_cost_ = cost;
        best_ = goal;
      }
    }
    for (const Portal& portal : mesh_.portals_of(polygon)) {
      const Vec3 entry = crossing(portal, here.entry, aim_);
      offer(portal.into, {polygon, entry, cost_to(entry)});
    }
  }

  /// Spreads from the goals, so that a sealed room on a vast floor is soon known to be sealed. False once it
  /// is.
  bool flood_further() {
    if (is_connected_) return true;
    if (flood_.empty()) return false;
    for (const Portal& portal : mesh_.portals_of(flood_.front())) {
      is_connected_ = is_connected_ || visits_.contains(portal.into);
      if (flooded_.insert(portal.into).second) flood_.push_back(portal.into);
    }
    flood_.pop_front();
    return true;
  }

  NavMesh& mesh_;
  std::map<Polygon, std::vector<const Goal*>> goals_;
  Vec3 aim_;
  double spread_ = -infinity;  ///< No goal makes a way shorter than the way to `aim_` by more than this.
  std::map<Polygon, Visit> visits_;
  std::set<std::pair<double, Polygon>> open_;
  const Goal* best_ = nullptr;
  double best_cost_ = infinity;
  Vec3 nearest_;
  std::deque<Polygon> flood_;
  std::set<Polygon> flooded_;
  bool is_connected_ = false;
};

}  // namespace

Corridor search(NavMesh& mesh, const Spot& start, const std::vector<Goal>& goals) {
  return Search(mesh, goals).run(start);
}

}  // namespace carrysim::route
