#pragma once

#include <span>

#include "guarded/path.hpp"

namespace guarded {

/// Demands that a move takes a point of the body at least `least` meters along `normal`.
struct Stop {
  Vec3 normal{};
  Vec3 lever{};  ///< From the body's center to the point.
  double least = 0;
  double load = 0;  ///< A result: how far this stop pushed the body, in meters.

  double progress(const Move& move) const { return dot(normal, move.shift + cross(move.turn, lever)); }
};

/// The move nearest to `wish` that every stop allows. A turn of one radian counts like a shift of
/// sqrt(`turn_cost`) meters. Stops that contradict each other are met halfway.
Move nearest_move(const Move& wish, double turn_cost, std::span<Stop> stops);

}  // namespace guarded
