#pragma once

#include <optional>
#include <vector>

#include "checks/blame.hpp"
#include "scene/contacts.hpp"

namespace carrysim::checks {

/// A point well inside a convex piece, in the frame of its body.
struct Heart {
  Vec3 point;
  double inset = 0;  ///< From the nearest surface, in meters.
};

inline geometry::Separation gap_to(const geometry::Solid::Piece& piece, Vec3 point) {
  return separation(geometry::Convex{}, {point}, piece.convex, piece.pose);
}

inline Heart heart_of(const geometry::Solid::Piece& piece) {
  const geometry::Convex& convex = piece.convex;
  if (convex.core != geometry::Convex::Core::points)
    return {piece.pose.position, std::min({convex.half.x, convex.half.y, convex.half.z}) + convex.radius};
  // The mean of all the points would lean toward where a model has detail.
  std::vector<Vec3> extremes;
  for (const Vec3 corner : box_corners({1, 0.9, 0.8})) extremes.push_back(convex.support(corner));
  for (int axis = 0; axis < 3; ++axis)
    extremes.insert(extremes.end(), {convex.support(unit_axis(axis)), convex.support(-unit_axis(axis))});
  Vec3 sum;
  for (const Vec3 extreme : extremes) sum += extreme;
  const Vec3 point = piece.pose * (sum / static_cast<double>(extremes.size()));
  return {point, std::max(0.0, -gap_to(piece, point).distance)};
}

/// A place where two pieces meet, as near the middle of their contact as is easy to find.
inline std::optional<Vec3> junction_of(const geometry::Solid::Piece& a, const geometry::Solid::Piece& b) {
  if (!overlap(grown(a.bounds, contact_gap), b.bounds) ||
      separation(a.convex, a.pose, b.convex, b.pose).distance > contact_gap)
    return std::nullopt;
  Vec3 point = Aabb{max(a.bounds.low, b.bounds.low), min(a.bounds.high, b.bounds.high)}.center();
  for (const geometry::Solid::Piece* piece : {&a, &b, &a, &b, &a, &b}) {
    if (const geometry::Separation gap = gap_to(*piece, point); gap.distance > 0) point = gap.point;
  }
  return point;
}

/// Points and lines that lie inside bodies. An overlap says how deep a body is; these say on which side.
/// Each body's are found when they are first asked for.
class Skeletons {
 public:
  explicit Skeletons(const Scene& scene) : scene_(scene), hearts_(scene.size()), bones_(scene.size()) {}

  /// Of the body's thickest piece.
  const Heart& heart(EntityId id) {
    if (hearts_[id]) return *hearts_[id];
    Heart thickest{.inset = -1};
    for (const geometry::Solid::Piece& piece : scene_[id].solid.pieces()) {
      if (const Heart heart = heart_of(piece); heart.inset > thickest.inset) thickest = heart;
    }
    return hearts_[id].emplace(thickest);
  }

  /// If one of the pair is a thin part of the level, and runs between two pieces of the other, how far that
  /// must move to come free. Else 0. No single piece need overlap it at all.
  double skewer_depth(const Snapshot& snapshot, const Pair& pair) {
    if (pair.distance >= contact_gap) return 0;
    const Blame blame(scene_, pair);
    const geometry::Solid& body = scene_[blame.body].solid;
    const geometry::Solid& sheet = scene_[blame.other].solid;
    if (body.pieces().size() < 2 || scene_[blame.other].is_checked() || sheet.thickness() > 2 * body.radius())
      return 0;

    const Pose& pose = snapshot.states[blame.body].pose;
    const auto cast = [&](Vec3 from, Vec3 to) {
      return sheet.raycast(snapshot.states[blame.other].pose, pose * from, pose.rotation * (to - from));
    };
    const auto first_hit = [&](Vec3 from, Vec3 junction, Vec3 to) {
      // A little past the junction, since that is just where a solver leaves the sheet.
      const std::optional<geometry::Hit> hit = cast(from, lerp(from, junction, 1.001));
      return hit ? hit : cast(junction, to);
    };
    const auto depth_behind = [&](const geometry::Hit& face) {
      return dot(face.point - pose.position, face.normal) + body.extent(pose.rotation, -face.normal);
    };
    for (const Bone& bone : bones(blame.body)) {
      const std::optional<geometry::Hit> front = first_hit(bone.from, bone.junction, bone.to);
      const std::optional<geometry::Hit> back =
          front ? first_hit(bone.to, bone.junction, bone.from) : std::nullopt;
      // A bone that only dips into a surface meets the same face from both ends.
      if (back && dot(front->normal, back->normal) < -0.5)
        return std::min(depth_behind(*front), depth_behind(*back));
    }
    return 0;
  }

 private:
  /// From the heart of one piece to that of another, by way of the place where the two meet.
  struct Bone {
    Vec3 from;
    Vec3 junction;
    Vec3 to;
  };

  const std::vector<Bone>& bones(EntityId id) {
    if (bones_[id]) return *bones_[id];
    std::vector<Bone>& bones = bones_[id].emplace();
    const std::span<const geometry::Solid::Piece> pieces = scene_[id].solid.pieces();
    std::vector<Vec3> hearts;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      hearts.push_back(heart_of(pieces[i]).point);
      for (std::size_t j = 0; j < i; ++j) {
        if (const auto junction = junction_of(pieces[i], pieces[j]))
          bones.push_back({hearts[i], *junction, hearts[j]});
      }
    }
    return bones;
  }

  const Scene& scene_;
  std::vector<std::optional<Heart>> hearts_;
  std::vector<std::optional<std::vector<Bone>>> bones_;
};

}  // namespace carrysim::checks
