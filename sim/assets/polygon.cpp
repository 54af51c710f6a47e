#include "assets/asset.hpp"

namespace carrysim::assets {
namespace {

/// Whether a corner can be cut off: it is convex, and no other corner lies in what is cut.
bool is_ear(const Facet& ear, const std::vector<Vec3>& corners, Vec3 normal) {
  const auto side = [&](Vec3 from, Vec3 to, Vec3 point) {
    return dot(cross(to - from, point - from), normal);
  };
  if (side(ear[0], ear[1], ear[2]) <= 0) return false;
  return std::ranges::none_of(corners, [&](Vec3 point) {
    // The bridge to a hole visits its two ends twice.
    return side(ear[2], ear[0], point) >= 0 && side(ear[0], ear[1], point) >= 0 &&
           side(ear[1], ear[2], point) >= 0 && std::ranges::find(ear, point) == ear.end();
  });
}

}  // namespace

// tinyobjloader would split a quad along its shorter diagonal, which in a concave one may lie outside.
void triangulate(std::vector<Vec3> corners, std::vector<Facet>& facets) {
  Vec3 normal;
  for (std::size_t i = 2; i < corners.size(); ++i)
    normal += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);

  bool is_tangled = false;  // A polygon that crosses itself, or has no area, runs out of ears.
  for (std::size_t at = 1, misses = 0; corners.size() > 3;) {
    const std::size_t count = corners.size();
    at %= count;
    const Facet ear{corners[(at + count - 1) % count], corners[at], corners[(at + 1) % count]};
    if (is_tangled || ear[1] == ear[2] || is_ear(ear, corners, normal)) {
      facets.push_back(ear);
      corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(at));
      misses = 0;
    } else {
      ++at;
      is_tangled = ++misses > count;
    }
  }
  facets.push_back({corners[0], corners[1], corners[2]});
}

}  // namespace carrysim::assets
