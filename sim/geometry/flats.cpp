#include "geometry/flats.hpp"

#include <numeric>
#include <utility>

namespace carrysim::geometry {
namespace {

using Corners = std::array<int, 3>;

constexpr double in_line = 1e-12;  // The sine of an angle.

/// More would make slivers, and take time by the square.
constexpr std::size_t widest_fan = 24;

/// Merges each vertex that can go into a neighbor, round after round.
class FlatMerger {
 public:
  explicit FlatMerger(const Mesh& mesh)
      : points_(mesh.vertices), triangles_(mesh.triangles), fans_(points_.size()) {
    const std::vector<int> welded = weld();
    for (std::size_t i = 0; i < triangles_.size(); ++i) {
      for (int& corner : triangles_[i]) fan(corner = welded[static_cast<std::size_t>(corner)]).push_back(i);
    }
  }

  std::vector<Corners> run() && {
    std::vector<int> due(points_.size());
    std::iota(due.begin(), due.end(), 0);
    while (!due.empty()) due = round(due);
    std::erase(triangles_, gone);
    return std::move(triangles_);
  }

 private:
  static constexpr Corners gone{-1, -1, -1};

  Vec3 point(int vertex) const { return points_[static_cast<std::size_t>(vertex)]; }
  std::vector<std::size_t>& fan(int vertex) { return fans_[static_cast<std::size_t>(vertex)]; }

  /// For each vertex, the first at its place.
  std::vector<int> weld() const {
    std::vector<int> order(points_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int i) { return std::tuple(point(i).x, point(i).y, point(i).z, i); });
    std::vector<int> first(points_.size());
    for (std::size_t i = 0, run = 0; i < order.size(); ++i) {
      if (point(order[i]) != point(order[run])) run = i;
      first[static_cast<std::size_t>(order[i])] = order[run];
    }
    return first;
  }

  /// Gives the vertices whose fans have changed. They wait for the next round, so that triangles grow evenly.
  std::vector<int> round(const std::vector<int>& due) {
    std::vector<int> changed;
    std::vector<bool> has_changed(points_.size());
    for (const int vertex : due) {
      if (has_changed[static_cast<std::size_t>(vertex)] || fan(vertex).size() > widest_fan) continue;
      find_rim(vertex);
      const auto heir = std::ranges::find_if(rim_, [&](int other) { return can_merge(vertex, other); });
      if (heir == rim_.end()) continue;
      merge(vertex, *heir);
      for (const int other : rim_) {
        if (!has_changed[static_cast<std::size_t>(other)]) changed.push_back(other);
        has_changed[static_cast<std::size_t>(other)] = true;
      }
    }
    return changed;
  }

  /// The other corners of a vertex's triangles, nearest first. One that is there twice ends an inner edge.
  void find_rim(int vertex) {
    rim_.clear();
    for (const std::size_t i : fan(vertex))
      std::ranges::remove_copy(triangles_[i], std::back_inserter(rim_), vertex);
    std::ranges::sort(rim_, {}, [&](int other) {
      const Vec3 way = point(other) - point(vertex);
      return std::pair(dot(way, way), other);
    });
  }

  bool can_merge(int vertex, int heir) {
    const Vec3 way = normalized(point(heir) - point(vertex));
    const auto normal_of = [&](Corners corners, int in_place) {
      std::ranges::replace(corners, vertex, in_place);
      return cross(point(corners[1]) - point(corners[0]), point(corners[2]) - point(corners[0]));
    };
    const auto stays_in_its_plane = [&](std::size_t i) {
      const Vec3 normal = normal_of(triangles_[i], vertex);
      if (normal == Vec3{} || std::abs(dot(normal, way)) > in_line * length(normal)) return false;
      const bool vanishes = std::ranges::count(triangles_[i], heir) > 0;
      return vanishes || dot(normal_of(triangles_[i], heir), normal) > 0.01 * dot(normal, normal);
    };
    const auto keeps_the_outline = [&](int other) {
      return std::ranges::count(rim_, other) == 2 ||
             length(cross(normalized(point(other) - point(vertex)), way)) < in_line;
    };
    const auto survives = [&](std::size_t i) { return std::ranges::count(triangles_[i], heir) == 0; };
    return std::ranges::all_of(fan(vertex), stays_in_its_plane) &&
           std::ranges::all_of(rim_, keeps_the_outline) && std::ranges::any_of(fan(vertex), survives);
  }

  void merge(int vertex, int heir) {
    for (const std::size_t i : std::exchange(fan(vertex), {})) {
      Corners& corners = triangles_[i];
      if (std::ranges::count(corners, heir) == 0) {
        std::ranges::replace(corners, vertex, heir);
        fan(heir).push_back(i);
      } else {
        for (const int corner : std::exchange(corners, gone)) std::erase(fan(corner), i);
      }
    }
  }

  const std::vector<Vec3>& points_;
  std::vector<Corners> triangles_;
  std::vector<std::vector<std::size_t>> fans_;  ///< The triangles at each vertex.
  std::vector<int> rim_;
};

}  // namespace

Mesh with_flats_merged(const Mesh& mesh) {
  return {.vertices = mesh.vertices, .triangles = FlatMerger(mesh).run()};
}

}  // namespace carrysim::geometry
