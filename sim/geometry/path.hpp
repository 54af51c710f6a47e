#pragma once

#include "core/ids.hpp"
#include "geometry/solid.hpp"

namespace carrysim::geometry {

/// One tick's straight travel and steady turn.
struct Move {
  Vec3 shift;  ///< m.
  Vec3 turn;   ///< A rotation vector, in the world.

  /// No point within `radius` of the center travels farther.
  double travel(double radius) const { return length(shift) + length(turn) * radius; }
};

constexpr Move operator+(const Move& a, const Move& b) { return {a.shift + b.shift, a.turn + b.turn}; }
constexpr Move operator-(const Move& a, const Move& b) { return {a.shift - b.shift, a.turn - b.turn}; }
constexpr Move operator*(const Move& move, double by) { return {move.shift * by, move.turn * by}; }

inline Move move_between(const Pose& from, const Pose& to) {
  return {to.position - from.position,
          from.rotation == to.rotation ? Vec3{} : rotation_vector(to.rotation * inverse(from.rotation))};
}

/// An entity on its way through one tick, as `t` goes from 0 to 1.
struct Path {
  EntityId id = no_entity;
  const Solid* solid = nullptr;
  Pose start;
  Move move;

  Vec3 center(double t) const { return start.position + move.shift * t; }
  Pose at(double t) const { return {center(t), from_rotation_vector(move.turn * t) * start.rotation}; }

  /// The velocity, in meters per tick, of what is at `point`.
  Vec3 rate(Vec3 point, double t) const { return move.shift + cross(move.turn, point - center(t)); }

  double travel() const { return move.travel(solid->radius()); }
};

}  // namespace carrysim::geometry
