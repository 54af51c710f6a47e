#include "dynamics/bullet/narrow_phase.hpp"

#include <LinearMath/btAabbUtil2.h>

#include "dynamics/bullet/manifold.hpp"
#include "geometry/thinning.hpp"
#include "geometry/triangle_bounds.hpp"

namespace carrysim::dynamics::bullet {
namespace {

constexpr double flush = 0.001;        // m. A lip that is no higher than this is a seam.
constexpr double widest_seam = 0.005;  // m.

bool is_same_way(Vec3 a, Vec3 b) { return dot(a, b) > 1 - 1e-9; }

/// The farthest that a body's spin takes any point of it in a step.
double swing_of(const Rigid& body, double dt) {
  return body.is_dynamic() ? std::min(length(body.spin()) * dt, 2.0) * body.solid->radius() : 0;
}

}  // namespace

/// The broadphase drops a pair only some time after it has parted, and when depends on all the other pairs.
/// So one that has parted counts as gone.
void NarrowPhase::gather_bodies(btOverlappingPairCache& pairs, btDispatcher& dispatcher) {
  // From the end, since the last takes the place of one that is removed.
  for (int i = pairs.getNumOverlappingPairs(); i-- > 0;) {
    const btBroadphasePair& pair = pairs.getOverlappingPairArrayPtr()[i];
    if (!Rigid::of(*pair.m_pProxy0).is_dynamic() && !Rigid::of(*pair.m_pProxy1).is_dynamic())
      pairs.removeOverlappingPair(pair.m_pProxy0, pair.m_pProxy1, &dispatcher);
  }
  bodies_.clear();
  for (int i = 0; i < pairs.getNumOverlappingPairs(); ++i) {
    btBroadphasePair& pair = pairs.getOverlappingPairArrayPtr()[i];
    if (!TestAabbAgainstAabb2(pair.m_pProxy0->m_aabbMin, pair.m_pProxy0->m_aabbMax, pair.m_pProxy1->m_aabbMin,
                              pair.m_pProxy1->m_aabbMax)) {
      if (pair.m_algorithm != nullptr) Manifold::of(pair, dispatcher).clear();
      continue;
    }
    const Rigid* a = &Rigid::of(*pair.m_pProxy0);
    const Rigid* b = &Rigid::of(*pair.m_pProxy1);
    if (!a->isActive() && !b->isActive()) continue;  // Sleepers keep their contacts.
    const auto rank = [](const Rigid* body) {
      return std::tuple(!body->is_dynamic(), body->solid->radius(), body->id);
    };
    if (rank(b) < rank(a)) std::swap(a, b);
    bodies_.push_back({a, b, &pair});
  }
  std::ranges::sort(bodies_, {}, [](const BodyPair& pair) { return std::pair(pair.a->id, pair.b->id); });
}

void NarrowPhase::update(btOverlappingPairCache& pairs, btDispatcher& dispatcher, double dt) {
  gather_bodies(pairs, dispatcher);
  for (auto first = bodies_.begin(); first != bodies_.end();) {
    const auto last = std::find_if(first, bodies_.end(), [&](const BodyPair& p) { return p.a != first->a; });
    pieces_.clear();
    for (const BodyPair& bodies : std::span(first, last)) gather_pieces(bodies, dt);
    measure_pieces();

    for (auto piece = pieces_.begin(); first != last; ++first) {
      patch_.clear();
      for (; piece != pieces_.end() && piece->bodies == &*first; ++piece)
        std::ranges::copy(patch_of(*piece), std::back_inserter(patch_));
      if (patch_.empty() && first->pair->m_algorithm == nullptr) continue;
      thin_out(patch_, kept_);
      Manifold::of(*first->pair, dispatcher).update(*first->a, *first->b, kept_, dt);
    }
  }
}

void NarrowPhase::gather_pieces(const BodyPair& bodies, double dt) {
  const Rigid& a = *bodies.a;
  const Rigid& b = *bodies.b;
  if (!responds(a, b)) return;
  const Vec3 motion = (a.velocity() - b.velocity_at(a.pose.position)) * dt;
  const bool looks_ahead = is_continuous(a, b);
  const double range = contact_range + (looks_ahead ? swing_of(a, dt) + swing_of(b, dt) : 0);
  a.solid->find_near_pieces(a.pose, looks_ahead ? motion : Vec3{}, *b.solid, b.pose, range, near_);
  for (const auto& [mine, theirs] : near_) {
    pieces_.push_back({{&mine->convex, a.pose * mine->pose},
                       {&theirs->convex, b.pose * theirs->pose},
                       &bodies,
                       motion,
                       range});
  }
}

void NarrowPhase::measure_pieces() {
  points_.clear();
  for (PiecePair& pair : pieces_) measure_by_faces(pair);
  find_planes();
  deflect_motions();

  bool has_new_faces = false;
  for (PiecePair& pair : pieces_) {
    if ((pair.axis && !pair.may_come_from_afar()) || plane_over(pair) != nullptr) continue;
    if (!pair.axis) measure_exactly(pair);
    look_ahead(pair);
    if (const std::optional<geometry::ContactAxis> face = face_around_seam(pair)) measure_along(pair, *face);
    has_new_faces |= pair.is_on_face();
  }
  if (has_new_faces) find_planes();

  for (PiecePair& pair : pieces_) {
    if (pair.axis && !pair.has_patch()) continue;
    if (const Plane* plane = plane_over(pair)) {
      if (!pair.axis || !is_same_way(pair.axis->normal, plane->axis.normal)) measure_along(pair, plane->axis);
      continue;
    }
    if (!pair.axis) measure_exactly(pair);
    if (const std::optional<geometry::ContactAxis> slope = slope_at_foot(pair)) measure_along(pair, *slope);
  }
  for (const PiecePair& pair : pieces_) {
    for (std::size_t i = pair.first; i < pair.last; ++i)
      points_[i].distance -= dot(pair.shift, points_[i].normal);
  }
}

/// What lies wholly behind the surface that the body is on can meet it only from below. But a face that is
/// nearly level with that surface is the next part of it.
bool NarrowPhase::Plane::hides(const PiecePair& pair) const {
  const bool goes_on = pair.is_on_face() && pair.axis->source == geometry::ContactAxis::Source::face_of_b &&
                       dot(pair.axis->normal, axis.normal) > 0.95;
  return !goes_on && pair.bodies->b->smooth_seams && pair.b.reach(axis.normal) < reach_of_b + flush &&
         pair.a.reach(-axis.normal) < reach_of_a + flush;
}

const NarrowPhase::Plane* NarrowPhase::plane_over(const PiecePair& pair) const {
  if (std::ranges::find(planes_, &pair, &Plane::source) != planes_.end()) return nullptr;
  const auto found = std::ranges::find_if(planes_, [&](const Plane& plane) { return plane.hides(pair); });
  return found != planes_.end() ? &*found : nullptr;
}

/// Leaves out those that stand on a seam. Of two that hide each other, the nearer stays.
void NarrowPhase::find_planes() {
  planes_.clear();
  candidates_.clear();
  if (pieces_.size() < 2) return;
  for (const PiecePair& pair : pieces_) {
    if (!pair.is_on_face()) continue;
    const Vec3 normal = pair.axis->normal;
    const Plane plane{&pair, *pair.axis, pair.a.reach(-normal), pair.b.reach(normal)};
    const auto is_same = [&](const Plane& other) {
      return is_same_way(other.axis.normal, normal) && std::abs(other.reach_of_b - plane.reach_of_b) < 1e-6 &&
             std::abs(other.reach_of_a - plane.reach_of_a) < 1e-6;
    };
    if (std::ranges::none_of(candidates_, is_same)) candidates_.push_back(plane);
  }
  const auto rank = [](const Plane& plane) {
    return std::pair(-plane.reach_of_a - plane.reach_of_b, &plane);
  };
  for (const Plane& plane : candidates_) {
    const auto is_over = [&](const Plane& other) {
      return &other != &plane && other.hides(*plane.source) &&
             (rank(other) < rank(plane) || !plane.hides(*other.source));
    };
    if (std::ranges::none_of(candidates_, is_over)) planes_.push_back(plane);
  }
  for (std::size_t i = planes_.size(); i-- > 0;) {
    if (slope_at_foot(*planes_[i].source)) planes_.erase(planes_.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

/// A body that rests on a face will slide along it, however hard it is pressed on.
void NarrowPhase::deflect_motions() {
  Vec3 deflection;
  for (const Plane& plane : planes_) {
    if (plane.axis.gap >= contact_range) continue;
    const double excess =
        -dot(plane.source->motion + deflection, plane.axis.normal) - std::max(plane.axis.gap, 0.0);
    deflection += plane.axis.normal * std::max(excess, 0.0);
  }
  for (PiecePair& pair : pieces_) pair.motion += deflection;
}

/// Measures a pair where it will meet, if it would close its gap. The plane through an edge is no wall, so it
/// may yet pass by.
void NarrowPhase::look_ahead(PiecePair& pair) {
  const double gap = pair.axis->gap;
  if (gap < 1e-4 || gap > -dot(pair.motion, pair.axis->normal) ||
      !(pair.has_patch() || pair.may_come_from_afar()))
    return;
  pair.last = pair.first;
  const geometry::Convex& b = *pair.b.convex;
  if (const Pose back = inverse(pair.b.pose);
      is_triangle(b) && earliest_hit(b, *pair.a.convex, back * pair.a.pose, back.rotation * pair.motion) > 1)
    return;
  if (const std::optional<geometry::Hit> hit =
          sweep(*pair.a.convex, pair.a.pose, pair.motion, b, pair.b.pose)) {
    pair.shift = pair.motion * hit->fraction;
    if (!measure_by_faces(pair)) measure_exactly(pair);
  }
}

/// The face of `b` to leave by, if a deep overlap's shortest way out leads over a seam and into the next
/// piece.
std::optional<geometry::ContactAxis> NarrowPhase::face_around_seam(const PiecePair& pair) const {
  if (!pair.has_patch() || pair.axis->gap > -flush ||
      pair.axis->source == geometry::ContactAxis::Source::face_of_b || !pair.bodies->b->smooth_seams)
    return std::nullopt;
  const geometry::ContactAxis face = best_face_of_b(pair.shifted(), pair.b);
  if (face.gap == -infinity) return std::nullopt;
  const Vec3 way = pair.axis->normal;
  const Pose deepest{std::ranges::min(patch_of(pair), {}, &geometry::Separation::distance).point};
  double farther = 0;  // That the whole surface reaches that way.
  bool is_seam = false;
  for (const PiecePair& other : pieces_) {
    const double ahead = other.b.reach(way) - pair.b.reach(way);
    if (ahead < flush || std::abs(other.b.reach(face.normal) - pair.b.reach(face.normal)) > flush) continue;
    farther = std::max(farther, ahead);
    is_seam = is_seam || separation({}, deepest, *other.b.convex, other.b.pose).distance < widest_seam;
  }
  return is_seam && face.gap > pair.axis->gap - farther ? std::optional(face) : std::nullopt;
}

/// The face of `b`, if that goes on from a floor that the body is on and the body is not below it. Its edge
/// is then only a bend in that floor.
std::optional<geometry::ContactAxis> NarrowPhase::slope_at_foot(const PiecePair& pair) const {
  if (planes_.empty() || !pair.has_patch() || pair.axis->source == geometry::ContactAxis::Source::face_of_b ||
      !pair.bodies->b->smooth_seams)
    return std::nullopt;
  const geometry::ContactAxis slope = best_face_of_b(pair.shifted(), pair.b);
  const auto leads_to_it = [&](const Plane& floor) {
    return floor.source != &pair && dot(floor.axis.normal, slope.normal) > 0.3 &&
           slope.gap > std::min(floor.axis.gap, 0.0) - flush;
  };
  return std::ranges::any_of(planes_, leads_to_it) ? std::optional(slope) : std::nullopt;
}

void NarrowPhase::measure_along(PiecePair& pair, const geometry::ContactAxis& axis) {
  pair.axis = axis;
  pair.first = points_.size();
  finder_.add_along(pair.shifted(), pair.b, axis.normal, pair.range, points_);
  pair.last = points_.size();
}

bool NarrowPhase::measure_by_faces(PiecePair& pair) {
  pair.first = points_.size();
  pair.axis = finder_.add_by_faces(pair.shifted(), pair.b, pair.range, points_);
  pair.last = points_.size();
  return pair.axis.has_value();
}

void NarrowPhase::measure_exactly(PiecePair& pair) {
  pair.first = points_.size();
  pair.axis = finder_.add_exactly(pair.shifted(), pair.b, pair.range, points_);
  pair.last = points_.size();
}

}  // namespace carrysim::dynamics::bullet
