#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "geometry/box_gap.hpp"
#include "geometry/convex.hpp"
#include "scenario/shape.hpp"

namespace carrysim::geometry {

class BoxTree;

/// A shape made ready for exact queries: convex pieces, indexed if they are many. It needs no world.
class Solid {
 public:
  struct Piece {
    Convex convex;
    Pose pose;
    Aabb bounds;
  };
  using PiecePair = std::pair<const Piece*, const Piece*>;

  /// Its origin is at `center` of the shape, which for a mesh must be zero.
  explicit Solid(const Shape& shape, Vec3 center = {});

  std::span<const Piece> pieces() const { return pieces_; }
  bool empty() const { return pieces_.empty(); }
  const Aabb& bounds() const { return bounds_; }

  /// From the origin to the farthest point.
  double radius() const { return radius_; }

  /// From each of its own axes to the farthest point.
  Vec3 levers() const { return levers_; }

  /// The least width of any piece.
  double thickness() const { return thickness_; }

  /// How far it reaches from its origin along a unit `direction` of the world, when turned by `rotation`.
  double extent(Quat rotation, Vec3 direction) const;

  /// Appends the separation of each pair of pieces that is closer than `range`. Returns a distance that
  /// no pair is closer than, which is exact if it is under `range`.
  double separations(const Pose& at, const Solid& other, const Pose& at_other, double range,
                     std::vector<Separation>& found) const;

  /// The closest or deepest pair of pieces, or a distance of `range` if none is within it.
  Separation nearest(const Pose& at, const Solid& other, const Pose& at_other, double range) const;

  /// The same for those who need no point, which between boxes is several times faster.
  Separation gap(const Pose& at, const Solid& other, const Pose& at_other, double range) const {
    const std::optional<BoxGap> quick = gap_if_boxes(at, other, at_other, range);
    return quick ? Separation{std::min(quick->distance, range), quick->normal}
                 : nearest(at, other, at_other, range);
  }

  std::optional<BoxGap> gap_if_boxes(const Pose& at, const Solid& other, const Pose& at_other,
                                     double range) const {
    return is_box_ && other.is_box_ ? box_gap(bounds_.high, at, other.bounds_.high, at_other, range)
                                    : std::nullopt;
  }

  std::optional<Hit> sweep(const Pose& at, Vec3 motion, const Solid& other, const Pose& at_other) const;
  std::optional<Hit> raycast(const Pose& at, Vec3 from, Vec3 motion) const;

  /// Replaces `found` with the pairs of pieces whose bounds come within `range` as this moves by `motion`.
  void find_near_pieces(const Pose& at, Vec3 motion, const Solid& other, const Pose& at_other, double range,
                        std::vector<PiecePair>& found) const;

 private:
  void add(const Shape& shape, const Pose& pose);
  void add(Convex convex, const Pose& pose, const Aabb& own_bounds);

  static bool are_clear(const Piece& a, const Pose& a_to_b, const Piece& b, double gap);
  std::optional<Hit> first_hit_by(const Piece& mover, const Pose& at_mover, Vec3 motion,
                                  const Pose& at) const;

  template <class Visit>
  void for_each_piece(const Aabb& region, Visit visit) const;

  template <class Visit>
  void for_each_pair(const Pose& at, const Solid& other, const Pose& at_other, double range,
                     Visit visit) const;

  bool is_box_ = false;                          ///< Around its origin.
  std::shared_ptr<std::vector<Piece>> storage_;  ///< Copies share it, and the index.
  std::span<const Piece> pieces_;
  std::shared_ptr<const BoxTree> index_;
  Aabb bounds_;
  double radius_ = 0;
  Vec3 levers_;
  double thickness_ = infinity;
};

}  // namespace carrysim::geometry
