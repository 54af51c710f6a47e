#pragma once

#include <BulletCollision/BroadphaseCollision/btOverlappingPairCache.h>

#include <span>
#include <vector>

#include "dynamics/bullet/rigid.hpp"
#include "geometry/patch.hpp"

namespace carrysim::dynamics::bullet {

/// Finds the contacts of the pairs that Bullet's broadphase holds, in place of Bullet's own narrow phase.
///
/// It takes all that one body meets together, so that it can tell an edge from a seam: between triangles,
/// between the parts of a compound, or between two bodies that abut. Seams are told by the geometry alone, so
/// winding, unwelded vertices, T-junctions and the hidden sides of tiles make no difference.
class NarrowPhase {
 public:
  void update(btOverlappingPairCache& pairs, btDispatcher& dispatcher, double dt);

 private:
  struct BodyPair {
    const Rigid* a;  ///< Dynamic; of two that are, the smaller.
    const Rigid* b;
    btBroadphasePair* pair;
  };

  /// Two convex pieces that are near each other.
  struct PiecePair {
    geometry::Placed a;
    geometry::Placed b;
    const BodyPair* bodies;
    Vec3 motion;   ///< Of `a` against `b` in this step, if nothing is in its way.
    double range;  ///< Of its patch.
    Vec3 shift;    ///< The patch is measured once `a` has come this far.
    std::optional<geometry::ContactAxis> axis;
    std::size_t first = 0;  ///< Its patch, in `points_`.
    std::size_t last = 0;

    geometry::Placed shifted() const { return {a.convex, {a.pose.position + shift, a.pose.rotation}}; }
    bool has_patch() const { return last > first; }
    bool is_on_face() const { return has_patch() && axis->source != geometry::ContactAxis::Source::other; }
    bool may_come_from_afar() const {
      return is_continuous(*bodies->a, *bodies->b) && axis->gap >= contact_range;
    }
  };

  /// The plane of a face on which the body rests, or is about to.
  struct Plane {
    const PiecePair* source;
    geometry::ContactAxis axis;
    double reach_of_a;  ///< Against the normal.
    double reach_of_b;

    bool hides(const PiecePair& pair) const;
  };

  std::span<const geometry::Separation> patch_of(const PiecePair& pair) const {
    return std::span(points_).subspan(pair.first, pair.last - pair.first);
  }

  void gather_bodies(btOverlappingPairCache& pairs, btDispatcher& dispatcher);
  void gather_pieces(const BodyPair& bodies, double dt);
  void measure_pieces();
  void find_planes();
  const Plane* plane_over(const PiecePair& pair) const;
  void deflect_motions();
  void look_ahead(PiecePair& pair);
  std::optional<geometry::ContactAxis> face_around_seam(const PiecePair& pair) const;
  std::optional<geometry::ContactAxis> slope_at_foot(const PiecePair& pair) const;
  void measure_along(PiecePair& pair, const geometry::ContactAxis& axis);
  bool measure_by_faces(PiecePair& pair);
  void measure_exactly(PiecePair& pair);

  std::vector<BodyPair> bodies_;
  std::vector<PiecePair> pieces_;
  std::vector<Plane> planes_;
  std::vector<Plane> candidates_;
  std::vector<geometry::Separation> points_;
  std::vector<geometry::Separation> patch_;
  std::vector<geometry::Separation> kept_;
  std::vector<geometry::Solid::PiecePair> near_;
  geometry::PatchFinder finder_;
};

}  // namespace carrysim::dynamics::bullet
