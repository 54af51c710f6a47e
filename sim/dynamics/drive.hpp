#pragma once

#include <array>
#include <span>

#include "core/ids.hpp"
#include "core/math.hpp"

namespace carrysim::dynamics {

/// Springs and motors between two bodies, for one step. An engine solves them together with its contacts and
/// joints, so that they are stable at any stiffness.
struct Drive {
  /// Asks for the impulse at which: the speed along the row + `softness` * impulse = `speed`.
  struct Row {
    Vec3 linear;  ///< The way that it pushes `body`. It pushes `other` the other way.
    Vec3 turns_body;
    Vec3 turns_other;
    double speed = 0;        ///< m/s, or rad/s.
    double softness = 0;     ///< 1/kg, or 1/(kg·m²).
    double most = infinity;  ///< Of the impulse, either way.
    int shares = 0;          ///< So many rows before it are at right angles to it, and use up `most` first.
    double impulse = 0;      ///< A guess before the step, and the answer after it.
  };

  static constexpr std::size_t most_rows = 6;

  EntityId body = no_entity;
  EntityId other = no_entity;  ///< If there is none, the world.
  std::array<Row, most_rows> slots{};
  std::size_t count = 0;

  void add(const Row& row) { slots[count++] = row; }
  std::span<Row> rows() { return std::span(slots).first(count); }
  std::span<const Row> rows() const { return std::span(slots).first(count); }
};

}  // namespace carrysim::dynamics
