#include "geometry/thinning.hpp"

#include <array>
#include <span>

namespace carrysim::geometry {
namespace {

constexpr double same_side = 0.999;  // The cosine between normals of one patch, about 2.5°.
constexpr double same_spot = 2e-4;   // m.
constexpr double level = 1e-4;       // m. Points that are this near to the deepest bear the body too.
constexpr std::size_t most_corners = 8;

/// Of two at one spot, which two parts of a compound can give, the deeper stays.
void keep(const Separation& point, std::vector<Separation>& kept) {
  const auto is_same = [&](const Separation& other) {
    const Vec3 apart = other.point - point.point;
    return dot(apart, apart) < same_spot * same_spot && dot(other.normal, point.normal) > same_side;
  };
  if (const auto same = std::ranges::find_if(kept, is_same); same == kept.end()) {
    kept.push_back(point);
  } else if (point.distance < same->distance - level / 10) {
    *same = point;
  }
}

/// Starts from the longest chord, and takes in the point that sticks out most, until none does by much.
void keep_statistics(std::span<const Separation> patch, std::vector<Separation>& kept) {
  const Vec3 normal = patch.front().normal;
  const auto farthest_from = [&](const Separation& from) {
    return &*std::ranges::max_element(patch, {}, [&](const Separation& s) {
      const Vec3 apart = along_plane(s.point - from.point, normal);
      return dot(apart, apart);
    });
  };
  std::array<const Separation*, most_corners> outline{farthest_from(patch.front())};
  outline[1] = farthest_from(*outline[0]);
  std::size_t size = 2;
  for (; size < most_corners; ++size) {
    const Separation* best = nullptr;
    std::size_t after = 0;
    double most_out = same_spot;
    for (std::size_t i = 0; i < size; ++i) {
      const Vec3 from = outline[i]->point;
      const Vec3 outward = normalized(cross(outline[(i + 1) % size]->point - from, normal));
      const auto height = [&](const Separation& s) { return dot(s.point - from, outward); };
      const auto [lowest, highest] = std::ranges::minmax_element(patch, {}, height);
      if (height(*highest) <= std::max(most_out, -0.04 * height(*lowest))) continue;
      most_out = height(*highest);
      best = &*highest;
      after = i;
    }
    if (best == nullptr) break;
    for (std::size_t i = size; i > after + 1; --i) outline[i] = outline[i - 1];
    outline[after + 1] = best;
  }
  for (std::size_t i = 0; i < size; ++i) keep(*outline[i], kept);
}

/// For each way that the body could tip off the points that bear it, the first few that it would land on.
void keep_landings(std::span<const Separation> bearing, std::span<const Separation> rest,
                   std::vector<Separation>& kept) {
  constexpr int most_landings = 4;
  const Vec3 normal = bearing.front().normal;
  Vec3 way = normalized(along_plane(rest.front().point - bearing.front().point, normal));
  for (int i = 0; i < 8; ++i, way = (way + cross(normal, way)) / std::numbers::sqrt2) {
    const auto along = [&](const Separation& s) { return dot(s.point, way); };
    const Separation* pivot = &*std::ranges::max_element(bearing, {}, along);
    for (int landing = 0; landing < most_landings; ++landing) {
      const auto slope = [&](const Separation& s) {
        const double run = along(s) - along(*pivot);
        return run > same_spot ? (s.distance - pivot->distance) / run : infinity;
      };
      const Separation& next = *std::ranges::min_element(rest, {}, slope);
      if (slope(next) == infinity) break;
      keep(next, kept);
      pivot = &next;
    }
  }
}

}  // namespace

void thin_out(std::vector<Separation>& points, std::vector<Separation>& kept) {
  kept.clear();
  if (points.size() <= most_corners) {
    for (const Separation& point : points) keep(point, kept);
    return;
  }
  std::ranges::stable_sort(points, {}, &Separation::distance);
  for (auto first = points.begin(); first != points.end();) {
    const Separation deepest = *first;
    const auto last = std::stable_partition(
        first, points.end(), [&](const Separation& s) { return dot(s.normal, deepest.normal) > same_side; });
    const auto rest =
        std::find_if(first, last, [&](const Separation& s) { return s.distance > deepest.distance + level; });
    keep_statistics({first, rest}, kept);
    // Of a flat patch any point is the deepest, and the outline does its work.
    if ((rest - 1)->distance > deepest.distance + level / 10) keep(deepest, kept);
    if (rest != last) {
      keep_landings({first, rest}, {rest, last}, kept);
      keep_statistics({first, last}, kept);
    }
    first = last;
  }
}

}  // namespace carrysim::geometry
