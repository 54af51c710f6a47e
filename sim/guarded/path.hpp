#pragma once

#include "guarded/vectors.hpp"

namespace guarded {

using Id = guarded_id;

/// One tick's straight travel and steady turn.
struct Move {
  Vec3 shift{};  ///< m.
  Vec3 turn{};   ///< Axis times angle, in the world.

  /// No point within `radius` of the center travels farther.
  double travel(double radius) const { return length(shift) + length(turn) * radius; }
};

constexpr Move operator+(const Move& a, const Move& b) { return {a.shift + b.shift, a.turn + b.turn}; }
constexpr Move operator-(const Move& a, const Move& b) { return {a.shift - b.shift, a.turn - b.turn}; }
constexpr Move operator*(const Move& move, double by) { return {move.shift * by, move.turn * by}; }

/// All that is known here of a body's shape.
struct Size {
  Box bounds;  ///< In its own frame.
  double radius;
  double thickness;

  /// The deepest overlap that the body is left in, in meters.
  double allowance() const { return std::min(0.01, thickness / 10); }

  /// A turn of one radian moves its surface no farther. That of a ball stays where it is.
  double swing() const { return radius > 0.5001 * thickness ? radius : 0; }
};

/// A body on its way through one tick, as `t` goes from 0 to 1.
struct Path {
  Id id;
  Size size;
  Pose start;
  Move move;

  Vec3 center(double t) const { return start.position + move.shift * t; }
  Pose at(double t) const {
    return t == 0 ? start : Pose{center(t), rotation_by(move.turn * t) * start.rotation};
  }
  Box bounds(double t) const { return placed(size.bounds, at(t)); }

  /// The velocity, in meters per tick, of what is at `point`.
  Vec3 rate(Vec3 point, double t) const { return move.shift + cross(move.turn, point - center(t)); }

  double travel() const { return move.travel(size.swing()); }

  /// The move of a body at `point` that is fixed to this one.
  Move carrying(Vec3 point) const {
    const Vec3 lever = point - start.position;
    return {move.shift + (rotation_by(move.turn) * lever - lever), move.turn};
  }
};

}  // namespace guarded
