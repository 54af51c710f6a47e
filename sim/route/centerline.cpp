#include "route/centerline.hpp"

namespace carrysim::route {
namespace {

constexpr double point_spacing = 0.2;  // m.
constexpr double wall_margin = 0.6;    // m, beyond the player's radius.
constexpr int easing_rounds = 60;
constexpr std::size_t clutter_lead =
    6;  // Points. So near to clutter that it must cross, the line ignores it.
constexpr unsigned short any_ground = open_ground | cluttered_ground;

using Line = std::vector<Spot>;

double level_distance(const Spot& a, const Spot& b) { return length(horizontal(b.point - a.point)); }

/// Adds the points after `from`, up to `to`.
void extend(const NavMesh& mesh, Line& line, const Spot& from, const Spot& to) {
  const int parts = static_cast<int>(std::ceil(level_distance(from, to) / point_spacing));
  Spot reached = from;
  for (int i = 1; i < parts; ++i) {
    reached = mesh.slide(reached, lerp(from.point, to.point, static_cast<double>(i) / parts), any_ground);
    line.push_back(reached);
  }
  line.push_back(to);
}

/// The shortest line in a corridor also bends where that meets open ground, as at the corners of tiles.
Line straightened(const NavMesh& mesh, const Line& line) {
  Line straight{line.front()};
  for (std::size_t from = 0, to = 1; to < line.size(); from = to++) {
    while (to + 1 < line.size() && mesh.sees(line[from], line[to + 1], open_ground)) ++to;
    extend(mesh, straight, line[from], line[to]);
  }
  return straight;
}

/// Without the points that crowd their neighbors, since those give no direction.
Line thinned(const Line& line) {
  Line thin{line.front()};
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    if (std::min(level_distance(thin.back(), line[i]), level_distance(line[i], line.back())) >
        point_spacing / 3)
      thin.push_back(line[i]);
  }
  thin.push_back(line.back());
  return thin;
}

/// Draws each point toward its neighbors and away from walls, round after round.
void ease(NavMesh& mesh, Line& line) {
  std::vector<unsigned short> grounds(line.size(), open_ground);
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!mesh.is_cluttered(line[i].polygon)) continue;
    for (std::size_t j = i - std::min(i, clutter_lead); j < std::min(line.size(), i + clutter_lead); ++j)
      grounds[j] = any_ground;
  }
  for (int round = 0; round < easing_rounds; ++round) {
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
      const Vec3 before = line[i - 1].point;
      const Vec3 after = line[i + 1].point;
      Spot& spot = line[i];
      // The ends stay where they are, so the margin grows from them.
      const double margin =
          std::min(wall_margin, point_spacing * static_cast<double>(std::min(i, line.size() - 1 - i)) / 2);
      const Vec3 left = normalized(cross(up, after - before)) * margin;
      const double imbalance =
          mesh.free_share(spot, left, grounds[i]) - mesh.free_share(spot, -left, grounds[i]);
      const Vec3 move = horizontal((before + after) / 2 - spot.point) / 2 + left * (imbalance / 4);
      if (length(move) > 1e-4) spot = mesh.slide(spot, spot.point + move, grounds[i]);
    }
  }
}

}  // namespace

std::vector<Vec3> centerline(NavMesh& mesh, Vec3 start, const Corridor& corridor) {
  const Line corners = mesh.pull_string(corridor.polygons, start, corridor.end);
  if (corners.size() < 2) return {start, corridor.end};
  Line line{corners.front()};
  for (std::size_t i = 1; i < corners.size(); ++i) extend(mesh, line, corners[i - 1], corners[i]);
  line = straightened(mesh, line);
  std::ranges::reverse(line);
  line = thinned(straightened(mesh, line));
  std::ranges::reverse(line);
  ease(mesh, line);

  std::vector<Vec3> points;
  for (const Spot& spot : line) points.push_back(spot.point);
  points.front() = start;
  points.back() = corridor.end;
  // Stairs become a ramp.
  for (int round = 0; round < 4; ++round) {
    for (std::size_t i = 1; i + 1 < points.size(); ++i)
      points[i].y = (points[i - 1].y + 2 * points[i].y + points[i + 1].y) / 4;
  }
  return points;
}

}  // namespace carrysim::route
