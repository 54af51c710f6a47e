#pragma once

#include <optional>
#include <vector>

#include "scene/contacts.hpp"

namespace carrysim::checks {

/// A point well inside a convex piece, in the frame of its body.
struct Heart {
  Vec3 point;
  double inset = 0;  ///< From the nearest surface, in meters.
};

/// Points and lines that lie inside bodies. An overlap says how deep a body is; these say on which side.
/// Each body's are found when they are first asked for.
class Skeletons {
 public:
  explicit Skeletons(const Scene& scene) : scene_(scene), hearts_(scene.size()), bones_(scene.size()) {}

  /// Of the body's thickest piece.
  const Heart& heart(EntityId id);

  /// If one of the pair is a thin part of the level, and runs between two pieces of the other, how far that
  /// must move to come free. Else 0. No single piece need overlap it at all.
  double skewer_depth(const Snapshot& snapshot, const Pair& pair);

 private:
  /// From the heart of one piece to that of another, by way of the place where the two meet.
  struct Bone {
    Vec3 from;
    Vec3 junction;
    Vec3 to;
  };

  const std::vector<Bone>& bones(EntityId id);

  const Scene& scene_;
  std::vector<std::optional<Heart>> hearts_;
  std::vector<std::optional<std::vector<Bone>>> bones_;
};

}  // namespace carrysim::checks
