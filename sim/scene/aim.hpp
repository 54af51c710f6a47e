#pragma once

#include "scene/scene.hpp"

// The terms of a walk, which the player, its routes and the check that explains a failed step all share.
namespace carrysim::inline scene {

/// The least Y of the normal of what a player can walk up: 45°.
inline constexpr double steepest_floor = std::numbers::sqrt2 / 2 - 1e-6;

inline constexpr double arrival_distance = 0.001;  ///< m.

/// A walk to a carryable body ends this far inside `interaction_range`, in meters.
inline constexpr double reach_slack = 0.2;

/// The room that a walk leaves between the capsule and the body that it goes to, in meters. Any nearer, and
/// walking would push the body.
inline double approach_gap(const Player& player) { return std::max(0.3, 1.35 - player.radius); }

/// That of a `walk_to` or a `look_at`, or null.
const Place* place_of(const Step& step);

/// The point, or the middle of the body's bounds.
Vec3 point_of(const Place& place, const Scene& scene, const Snapshot& snapshot);

/// The frame of a step's `relative_to`, or the world's.
Pose frame_of(const Step& step, const Scene& scene, const Snapshot& snapshot);

/// Where a `walk_to` ends if it goes straight. Its height means nothing.
Vec3 straight_goal(const Step& walk, const Scene& scene, const Snapshot& snapshot, EntityId player);

}  // namespace carrysim::inline scene
