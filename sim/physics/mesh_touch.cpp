#include "physics/mesh_touch.hpp"

#include <BulletCollision/CollisionShapes/btConcaveShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

#include <array>

#include "physics/convert.hpp"

namespace carrysim {
namespace {

constexpr double flush = 0.001;          // m. A lip that is no higher than this is a seam.
constexpr double widest_seam = 0.005;    // m.
constexpr double deepest_sinking = 0.1;  // m. How far a hard landing may take a body under the surface.
constexpr double deep = 0.005;           // m. More than a body at rest sinks in.

struct Triangle {
  std::array<Vec3, 3> corners;
  Vec3 normal;

  double height_of(Vec3 point) const { return dot(point - corners[0], normal); }

  void face_toward(Vec3 direction) {
    if (dot(normal, direction) >= 0) return;
    normal = -normal;
    std::swap(corners[1], corners[2]);
  }

  Vec3 nearest_to(Vec3 point) const {
    btSubSimplexClosestResult found;
    btVoronoiSimplexSolver().closestPtPointTriangle(to_bullet(point), to_bullet(corners[0]),
                                                    to_bullet(corners[1]), to_bullet(corners[2]), found);
    return from_bullet(found.m_closestPointOnSimplex);
  }
};

template <class Visit>
void for_each_triangle(const btConcaveShape& mesh, const Aabb& region, Visit visit) {
  struct Callback final : btTriangleCallback {
    Callback(const Aabb& within, Visit& each) : region(within), visit(each) {}

    void processTriangle(btVector3* points, int /*part*/, int /*index*/) override {
      const Vec3 a = from_bullet(points[0]);
      const Vec3 b = from_bullet(points[1]);
      const Vec3 c = from_bullet(points[2]);
      if (!overlap(region, {min(a, min(b, c)), max(a, max(b, c))})) return;  // Bullet's index is coarse.
      if (const Vec3 normal = normalized(cross(b - a, c - a)); normal != Vec3{})
        visit(Triangle{{a, b, c}, normal});
    }

    const Aabb& region;
    Visit& visit;
  } callback(region, visit);
  mesh.processAllTriangles(&callback, to_bullet(region.low), to_bullet(region.high));
}

/// Keeps the part of a polygon, a segment or a point that is on the side of a plane that `inward` points to.
void clip(std::vector<Vec3>& polygon, Vec3 on_plane, Vec3 inward, std::vector<Vec3>& scratch) {
  scratch.clear();
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3 from = polygon[i];
    const Vec3 to = polygon[(i + 1) % polygon.size()];
    // The slack keeps a point that is exactly over a seam from falling between two triangles.
    const double here = dot(from - on_plane, inward) + 1e-9;
    const double there = dot(to - on_plane, inward) + 1e-9;
    if (here >= 0) scratch.push_back(from);
    if ((here >= 0) != (there >= 0)) scratch.push_back(lerp(from, to, here / (here - there)));
  }
  polygon.swap(scratch);
}

class TouchFinder {
 public:
  TouchFinder(const btConvexShape& convex, const btTransform& at, const btConcaveShape& mesh, double range)
      : convex_(convex), at_(at), mesh_(mesh), range_(range), margin_(convex.getMargin()) {
    btVector3 low;
    btVector3 high;
    convex.getAabb(at, low, high);
    bounds_ = {from_bullet(low), from_bullet(high)};
  }

  void find(std::vector<Separation>& touches) {
    for_each_triangle(mesh_, grown(bounds_, range_), [&](Triangle triangle) {
      triangle.face_toward(bounds_.center() - triangle.corners[0]);
      if (triangle.height_of(core_toward(-triangle.normal)) - margin_ > range_) return;
      const std::optional<Separation> nearest = nearest_to(triangle);
      if (!nearest) return;
      const Seam seam = judge(triangle, *nearest);
      if (seam == Seam::buried) return;
      if (seam == Seam::none || std::abs(dot(triangle.normal, nearest->normal)) > 0.5)
        triangle.face_toward(nearest->normal);
      const Separation gap{nearest->distance, seam == Seam::none ? nearest->normal : triangle.normal,
                           nearest->point};
      // Leaving a seam's triangle sideways is a short way, and says nothing of how far the body has sunk.
      const double deepest = gap.distance - (seam == Seam::none ? deep : deepest_sinking);
      const bool is_spanned = add_patch(triangle, gap.normal, deepest, touches) < gap.distance + 1e-4;
      if (!is_spanned && (seam == Seam::none || gap.distance < -deep)) touches.push_back(gap);
    });
  }

 private:
  enum class Seam {
    none,
    inner,  ///< The normal is that of an edge which lies within the surface.
    buried  ///< The triangle goes steeply down from under the surface.
  };

  /// The farthest point of the shape without its margin.
  Vec3 core_toward(Vec3 direction) const {
    return from_bullet(at_ *
                       convex_.localGetSupportingVertexWithoutMargin(to_bullet(direction) * at_.getBasis()));
  }

  std::optional<Separation> nearest_to(const Triangle& triangle) const {
    btTriangleShape shape(to_bullet(triangle.corners[0]), to_bullet(triangle.corners[1]),
                          to_bullet(triangle.corners[2]));
    shape.setMargin(0);
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver depth;
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = at_;
    input.m_transformB.setIdentity();
    input.m_maximumDistanceSquared = (margin_ + range_) * (margin_ + range_);
    btPointCollector found;
    btGjkPairDetector(&convex_, &shape, &simplex, &depth).getClosestPoints(input, found, nullptr);
    if (!found.m_hasResult || found.m_distance > range_) return std::nullopt;
    return Separation{found.m_distance, from_bullet(found.m_normalOnBInWorld),
                      from_bullet(found.m_pointInWorld)};
  }

  /// A true normal has all of the surface around its point behind it. A seam's has a neighbor that goes on
  /// ahead, and that covers the edge or corner which was touched.
  Seam judge(const Triangle& triangle, const Separation& gap) const {
    const auto slope = [&](Vec3 from, Vec3 to) {
      return length(to - from) > 1e-4 ? dot(normalized(to - from), gap.normal) : 0;
    };
    Seam seam = Seam::none;
    for_each_triangle(mesh_, grown({gap.point, gap.point}, deepest_sinking), [&](Triangle neighbor) {
      const auto is_past = [&](Vec3 corner) { return dot(corner - gap.point, gap.normal) > 1e-6; };
      if (std::ranges::none_of(neighbor.corners, is_past)) return;
      const Vec3 beside = neighbor.nearest_to(gap.point);
      const auto is_ahead = [&](Vec3 corner) { return slope(beside, corner) > 1e-3; };
      if (length(along_plane(beside - gap.point, neighbor.normal)) > widest_seam ||
          std::ranges::none_of(neighbor.corners, is_ahead)) {
        return;
      }
      neighbor.face_toward(bounds_.center() - beside);
      const auto is_covered = [&](Vec3 corner) { return neighbor.height_of(corner) < flush; };
      const auto is_exposed = [&](Vec3 corner) {
        return slope(gap.point, corner) > -0.02 && !is_covered(corner);
      };
      if (!is_covered(gap.point) || std::ranges::any_of(triangle.corners, is_exposed)) return;
      const bool is_hidden_side = std::abs(dot(neighbor.normal, triangle.normal)) < 0.5 &&
                                  std::ranges::all_of(triangle.corners, is_covered);
      seam = std::max(seam, is_hidden_side ? Seam::buried : Seam::inner);
    });
    return seam;
  }

  /// The face, edge or corner of the core that leads along `direction`, found by leaning that all around.
  void find_leading_feature(Vec3 direction) {
    constexpr double lean = 0.1;
    constexpr std::array<double, 8> around{1, 0.7, 0, -0.7, -1, -0.7, 0, 0.7};
    btVector3 first;
    btVector3 second;
    btPlaneSpace1(to_bullet(direction), first, second);
    // On its side a cylinder touches along one line. Points beside that would brake its rolling.
    if (const btVector3 axis = at_.getBasis().getColumn(1);
        convex_.getShapeType() == CYLINDER_SHAPE_PROXYTYPE &&
        std::abs(axis.dot(to_bullet(direction))) < 0.999) {
      first = axis;
      second.setZero();
    }
    patch_.clear();
    for (std::size_t i = 0; i < around.size(); ++i) {
      const Vec3 aside = from_bullet(first * around[i] + second * around[(i + 2) % around.size()]);
      const Vec3 point = core_toward(direction + aside * lean);
      if (std::ranges::find(patch_, point) == patch_.end()) patch_.push_back(point);
    }
  }

  /// Adds the corners of where the leading feature and the triangle overlap, seen along `normal`. Returns
  /// the least of their distances.
  double add_patch(const Triangle& triangle, Vec3 normal, double deepest, std::vector<Separation>& touches) {
    const double facing = dot(normal, triangle.normal);
    double least = infinity;
    if (facing < 0.05) return least;
    find_leading_feature(-normal);
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec3 edge = triangle.corners[(i + 1) % 3] - triangle.corners[i];
      clip(patch_, triangle.corners[i], normalized(cross(normal, edge)), scratch_);
    }
    for (const Vec3& point : patch_) {
      const double above = triangle.height_of(point) / facing;
      const double distance = above - margin_;
      if (distance > range_ || distance < deepest) continue;
      touches.push_back({distance, normal, point - normal * above});
      least = std::min(least, distance);
    }
    return least;
  }

  const btConvexShape& convex_;
  const btTransform& at_;
  const btConcaveShape& mesh_;
  double range_;
  double margin_;
  Aabb bounds_;
  std::vector<Vec3> patch_;
  std::vector<Vec3> scratch_;
};

}  // namespace

void find_touches(const btConvexShape& convex, const btTransform& at, const btConcaveShape& mesh,
                  double range, std::vector<Separation>& touches) {
  TouchFinder(convex, at, mesh, range).find(touches);
}

}  // namespace carrysim
