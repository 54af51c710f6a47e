
#include <algorithm>
#include <array>

#include "geometry/convex.hpp"

namespace carrysim::geometry {
namespace {

// Bullet's GJK takes the origin for enclosed by the signs of a tetrahedron's volumes. Between two straight
// edges the tetrahedron is flat, those signs are noise, and its EPA then starts from a hull that lacks the
// origin. Nothing here rests on a volume, and each answer is a gap that was measured along its own normal.

constexpr double accuracy = 1e-11;  // m.
constexpr double no_width = 1e-9;   // m.
constexpr int most_rounds = 100;    // Only curved cores need many.

/// A point of `a` less a point of `b`.
struct Difference {
  Vec3 between;
  Vec3 on_b;
};

struct Simplex {
  std::array<Difference, 3> corners;
  std::size_t size = 0;
  Difference nearest;  ///< To the origin.
  Vec3 away;           ///< From the origin, square to the edge or face however near that is.

  double square() const { return dot(nearest.between, nearest.between); }
};

/// Empty unless the nearest point is strictly between the ends.
std::optional<Simplex> edge_of(const Difference& p, const Difference& q) {
  const Vec3 along = q.between - p.between;
  const double t = -dot(p.between, along) / dot(along, along);
  if (!(t > 0 && t < 1)) return std::nullopt;
  return Simplex{{p, q},
                 2,
                 {lerp(p.between, q.between, t), lerp(p.on_b, q.on_b, t)},
                 cross(cross(along, p.between), along)};
}

/// Empty unless the nearest point is strictly inside.
std::optional<Simplex> face_of(const Difference& p, const Difference& q, const Difference& r) {
  const Vec3 normal = cross(q.between - p.between, r.between - p.between);
  const double u = dot(cross(q.between, r.between), normal) / dot(normal, normal);
  const double v = dot(cross(r.between, p.between), normal) / dot(normal, normal);
  const double w = 1 - u - v;
  if (!(u > 0 && v > 0 && w > 0)) return std::nullopt;
  return Simplex{{p, q, r},
                 3,
                 {p.between * u + q.between * v + r.between * w, p.on_b * u + q.on_b * v + r.on_b * w},
                 dot(normal, p.between) < 0 ? -normal : normal};
}

/// The nearest of all the faces and edges that `added` makes with the corners of `old`.
Simplex nearest_with(const Simplex& old, const Difference& added) {
  Simplex best{{added}, 1, added, added.between};
  const auto consider = [&](const std::optional<Simplex>& other) {
    if (other && other->square() < best.square()) best = *other;
  };
  for (std::size_t i = 0; i < old.size; ++i) {
    consider(edge_of(added, old.corners[i]));
    for (std::size_t k = 0; k < i; ++k) consider(face_of(added, old.corners[i], old.corners[k]));
  }
  return best;
}

/// As normalized(), for however small a triangle.
Vec3 unit(Vec3 v) { return length(v) > 0 ? v / length(v) : v; }

/// Every point of one core less every point of another.
struct Cores {
  const Convex& a;
  const Pose& at_a;
  const Convex& b;

  Difference least_along(Vec3 direction) const {
    const Vec3 on_b = b.support(direction);
    return {at_a * a.support(inverse(at_a.rotation) * -direction) - on_b, on_b};
  }
};

/// EPA: a hull that grows inside the difference, toward the side that is nearest to the origin. It need not
/// hold the origin at first.
class Expansion {
 public:
  explicit Expansion(const Cores& cores) : cores_(cores) {}

  Separation from(const Simplex& start) {
    points_.assign(start.corners.begin(), start.corners.begin() + static_cast<std::ptrdiff_t>(start.size));
    while (points_.size() < 4) {
      const Vec3 across = new_direction();
      const Difference low = cores_.least_along(across);
      const Difference high = cores_.least_along(-across);
      // Cores with no volume between them only touch.
      if (dot(high.between - low.between, across) < no_width)
        return {dot(low.between, across), across, start.nearest.on_b};
      points_.push_back(dot(lerp(low.between, high.between, 0.5) - corner(0), across) > 0 ? high : low);
    }
    if (dot(cross(corner(1) - corner(0), corner(2) - corner(0)), corner(3) - corner(0)) > 0)
      std::swap(points_[1], points_[2]);
    sides_ = {side(0, 1, 2), side(1, 0, 3), side(2, 1, 3), side(0, 2, 3)};

    Separation best{-infinity};
    for (int round = 0;; ++round) {
      const Side nearest = std::ranges::min(sides_, {}, &Side::offset);
      const Difference added = cores_.least_along(-nearest.normal);
      const double depth = dot(added.between, nearest.normal);
      if (-depth > best.distance - accuracy) best = {-depth, -nearest.normal};
      if (depth - nearest.offset < 2 * accuracy || round == most_rounds || !add(added, nearest))
        return {best.distance, best.normal, point_on(nearest)};
    }
  }

 private:
  struct Side {
    std::array<std::size_t, 3> corners;  ///< Counterclockwise about the outward `normal`.
    Vec3 normal;
    double offset;
  };

  Vec3 corner(std::size_t index) const { return points_[index].between; }

  /// One that the points so far do not span.
  Vec3 new_direction() const {
    if (points_.size() == 1) return up;
    const Vec3 edge = unit(corner(1) - corner(0));
    return unit(
        cross(edge, points_.size() == 3 ? corner(2) - corner(0) : unit_axis(std::abs(edge.x) < 0.5 ? 0 : 1)));
  }

  Side side(std::size_t p, std::size_t q, std::size_t r) const {
    const Vec3 normal = unit(cross(corner(q) - corner(p), corner(r) - corner(p)));
    return {{p, q, r}, normal, normal == Vec3{} ? infinity : dot(normal, corner(p))};
  }

  /// Replaces the sides around `seen` that `point` is not behind with a fan from their rim. One that stayed
  /// in its plane would leave a sliver. False if rounding has torn the hull all the same.
  bool add(const Difference& point, const Side& seen) {
    std::vector<std::pair<std::size_t, std::size_t>> rim;
    for (std::size_t i = 0; i < 3; ++i) rim.emplace_back(seen.corners[i], seen.corners[(i + 1) % 3]);
    const auto take_in = [&](const Side& side) {
      const auto edge = [&](std::size_t i) { return std::pair(side.corners[i], side.corners[(i + 1) % 3]); };
      const auto reversed = [&](std::size_t i) { return std::pair(edge(i).second, edge(i).first); };
      const auto is_on_rim = [&](std::size_t i) { return std::ranges::count(rim, reversed(i)) > 0; };
      if (dot(point.between, side.normal) - side.offset < -accuracy ||
          !(is_on_rim(0) || is_on_rim(1) || is_on_rim(2)))
        return false;
      for (std::size_t i = 0; i < 3; ++i) {
        if (std::erase(rim, reversed(i)) == 0) rim.push_back(edge(i));
      }
      return true;
    };
    std::erase_if(sides_, [&](const Side& side) { return side.corners == seen.corners; });
    while (std::erase_if(sides_, take_in) > 0) continue;
    points_.push_back(point);
    for (const auto& [p, q] : rim) sides_.push_back(side(p, q, points_.size() - 1));
    return !rim.empty() && sides_.size() <= 2 * points_.size() - 4;
  }

  /// The origin may face any of the sides that share a plane.
  Vec3 point_on(const Side& plane) const {
    Simplex best = nearest_with({}, points_[plane.corners[0]]);
    for (const auto& [at, normal, offset] : sides_) {
      for (std::size_t i = 0; i < 3 && dot(normal, plane.normal) > 1 - no_width; ++i) {
        const Simplex found =
            nearest_with({{points_[at[i]], points_[at[(i + 1) % 3]]}, 2}, points_[at[(i + 2) % 3]]);
        if (found.square() < best.square()) best = found;
      }
    }
    return best.nearest.on_b;
  }

  const Cores& cores_;
  std::vector<Difference> points_;
  std::vector<Side> sides_;
};

/// Whether the ray from `apex` through the origin goes on through a triangle.
bool is_pierced(const Simplex& triangle, Vec3 apex) {
  const auto turn = [&](std::size_t i, std::size_t k) {
    return dot(cross(triangle.corners[i].between, triangle.corners[k].between), apex);
  };
  return triangle.size == 3 && turn(0, 1) * turn(1, 2) >= 0 && turn(1, 2) * turn(2, 0) >= 0 &&
         turn(2, 0) * turn(0, 1) >= 0;
}

}  // namespace

Separation search_cores(const Convex& a, const Pose& at_a, const Convex& b) {
  const Cores cores{a, at_a, b};
  Simplex simplex = nearest_with({}, cores.least_along(at_a.position));
  Separation best{-infinity};
  for (int round = 0; round < most_rounds && simplex.square() > no_width * no_width; ++round) {
    const Vec3 normal = unit(simplex.away);
    const Difference added = cores.least_along(normal);
    // The true gap is between this and the distance to the simplex.
    const double gap = dot(added.between, normal);
    if (gap > best.distance - accuracy) best = {gap, normal, simplex.nearest.on_b};
    if (length(simplex.nearest.between) - gap < accuracy ||
        (best.distance < 0 && is_pierced(simplex, added.between)))
      break;
    const Simplex nearer = nearest_with(simplex, added);
    if (!(nearer.square() < simplex.square())) break;
    simplex = nearer;
  }
  return best.distance > 0 ? Separation{best.distance, best.normal, simplex.nearest.on_b}
                           : Expansion(cores).from(simplex);
}

}  // namespace carrysim::geometry
