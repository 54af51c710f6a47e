#include "geometry/impact_time.hpp"

#include "geometry/patch.hpp"

namespace carrysim::geometry {
namespace {

constexpr int most_advances = 256;

/// One convex piece on its body's path.
class MovingPiece {
 public:
  MovingPiece(const Path& path, const Solid::Piece& piece) : path_(path), piece_(piece) {
    if (path.move.turn == Vec3{}) return;
    const Placed centered{&piece.convex, Pose{{}, path.start.rotation} * piece.pose};
    const Quat across = rotation_between(unit_axis(0), normalized(path.move.turn));
    const auto reach = [&](Vec3 way) {
      return std::max(centered.reach(way), centered.reach(-way)) - piece.convex.radius;
    };
    lever_ = length({reach(across * unit_axis(1)), reach(across * unit_axis(2)), 0});
  }

  Placed at(double t) const { return {&piece_.convex, path_.at(t) * piece_.pose}; }

  /// The fastest that it gains ground along `direction`, in meters per step.
  double fastest_along(Vec3 direction) const {
    return dot(path_.move.shift, direction) + length(cross(path_.move.turn, direction)) * lever_;
  }

 private:
  const Path& path_;
  const Solid::Piece& piece_;
  double lever_ = 0;  ///< From the axis of the turn to the farthest point of its core.
};

/// Any gap that is over `enough` will do. A face is far quicker to find than the widest.
ContactAxis gap_between(const Placed& a, const Placed& b, double enough) {
  if (const ContactAxis face = best_face_of_b(a, b); face.gap > enough) return face;
  if (const ContactAxis face = best_face_of_a(a, b); face.gap > enough) return face;
  const Separation nearest = separation(*a.convex, a.pose, *b.convex, b.pose);
  return {nearest.distance, nearest.normal};
}

/// Infinite if there is none before `until`.
double impact_of_pieces(const MovingPiece& a, const MovingPiece& b, double allowance, double until) {
  double deepest = allowance;
  double t = 0;
  for (int i = 0; i < most_advances; ++i) {
    const ContactAxis axis = gap_between(a.at(t), b.at(t), -allowance / 2);
    if (i == 0) deepest = std::max(allowance, allowance / 4 - axis.gap);
    if (axis.gap < -deepest) return t;
    const double closing = a.fastest_along(-axis.normal) + b.fastest_along(axis.normal);
    const double room = axis.gap + deepest + allowance / 4;
    if (room >= closing * (until - t)) return infinity;
    t += room / closing;
  }
  return t;
}

}  // namespace

std::optional<double> impact_time(const Path& a, const Path& b, double allowance,
                                  std::vector<Solid::PiecePair>& scratch) {
  const Vec3 shift = a.move.shift - b.move.shift;
  const double swing =
      std::min(length(a.move.turn), 2.0) * a.solid->radius() +
      length(b.move.turn) * (length(a.start.position - b.start.position) + a.solid->radius() + length(shift));
  if (length(shift) + swing < allowance / 4) return std::nullopt;
  a.solid->find_near_pieces(a.start, shift, *b.solid, b.start, swing, scratch);
  double first = 1;
  for (const auto& [mine, theirs] : scratch)
    first = std::min(first, impact_of_pieces({a, *mine}, {b, *theirs}, allowance, first));
  return first < 1 ? std::optional(first) : std::nullopt;
}

}  // namespace carrysim::geometry
