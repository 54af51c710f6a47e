#include <fmt/core.h>

#include "checks/script_causes.hpp"
#include "core/text.hpp"
#include "scenario/caps.hpp"
#include "scene/aim.hpp"

namespace carrysim::checks {
namespace {

constexpr double look_ahead = 0.05;    // m.
constexpr double ground_skin = 0.005;  // m. The capsule is lifted by this, so as not to meet its floor.
constexpr double flattest_wall = std::numbers::sqrt2 / 2;  // The most Y of a normal that blocks a walk.

struct Blocker {
  EntityId id;
  geometry::Hit hit;
};

std::optional<Blocker> find_blocker(const Scene& scene, const Snapshot& snapshot, EntityId player,
                                    Vec3 motion) {
  const Pose start{snapshot.states[player].pose.position + up * ground_skin};
  std::optional<Blocker> first;
  for (EntityId id = 0; id < scene.size(); ++id) {
    if (!scene.may_collide(snapshot, player, id)) continue;
    const auto hit =
        scene[player]
            .solid_in(snapshot.states[player])
            .sweep(start, motion, scene[id].solid_in(snapshot.states[id]), snapshot.states[id].pose);
    if (hit && hit->normal.y < flattest_wall && (!first || hit->fraction < first->hit.fraction))
      first = {id, *hit};
  }
  return first;
}

/// The Y at which the face that was hit ends, going up or down. A level in one mesh has many tops.
double edge_of(const geometry::Solid& solid, const Pose& pose, const geometry::Hit& hit, Vec3 way) {
  const double farthest = dot(pose.position - hit.point, way) + solid.extent(pose.rotation, way);
  if (solid.pieces().size() == 1) return hit.point.y + way.y * farthest;
  const Vec3 outward = normalized(horizontal(hit.normal));
  double reached = 0;
  // Coarsely first. The rays lean with a steep slope, up to 45°.
  for (const double stride : {0.05, 0.001}) {
    for (int i = 0; i < 1000 && reached < farthest; ++i, reached += stride) {
      const Vec3 from = hit.point + way * (reached + stride) + outward * look_ahead;
      if (!solid.raycast(pose, from, outward * -(2 * look_ahead + reached))) break;
    }
  }
  return hit.point.y + way.y * std::min(reached, farthest);
}

std::string describe_blocker(const Scene& scene, const Snapshot& snapshot, EntityId player,
                             const Blocker& blocker) {
  const Entity& entity = scene[blocker.id];
  const auto above_feet = [&](Vec3 way) {
    const double edge = edge_of(entity.solid, snapshot.states[blocker.id].pose, blocker.hit, way);
    return std::round((edge - snapshot.states[player].pose.position.y) * 100) / 100;
  };
  const Player& walker = *scene[player].player;
  const bool crouched = snapshot.states[player].crouched;
  if (const double underside = above_feet(-up); underside > walker.height_when(crouched) / 2) {
    return fmt::format("blocked by {}, which leaves {} of headroom ({} is {})", entity.name(),
                       format_length(underside), crouched ? "crouch_height" : "height",
                       format_length(walker.height_when(crouched)));
  }
  return fmt::format("blocked by {}, which is {} high (step_height is {})", entity.name(),
                     format_length(above_feet(up)), format_length(walker.step_height));
}

/// A snapshot does not hold the route, so this tries every way, from the view outward.
std::optional<Blocker> find_blocker_around(const Scene& scene, const Snapshot& snapshot, EntityId player) {
  for (const double yaw : {0, 45, -45, 90, -90, 135, -135, 180}) {
    const Quat way = snapshot.states[player].pose.rotation * from_euler(up * yaw);
    if (auto blocker = find_blocker(scene, snapshot, player, way * Vec3{0, 0, -look_ahead})) return blocker;
  }
  return std::nullopt;
}

std::string describe_point(Vec3 point) {
  const auto tidy = [](double value) { return std::round(value * 100) / 100 + 0.0; };
  return fmt::format("[{}, {}, {}]", tidy(point.x), tidy(point.y), tidy(point.z));
}

std::string describe_place(const Place& place) {
  if (place.name) return place.name.name;
  return place.has_height ? describe_point(place.point)
                          : fmt::format("[{}, {}]", place.point.x, place.point.z);
}

}  // namespace

std::string describe_stuck_walk(const Scene& scene, const Snapshot& snapshot, EntityId player,
                                const Step& walk) {
  const State& state = snapshot.states[player];
  const Vec3 feet = state.pose.position;
  const Vec3 way = horizontal(straight_goal(walk, scene, snapshot, player) - feet);
  const auto blocker = is_routed(walk, *scene[player].player)
                           ? find_blocker_around(scene, snapshot, player)
                           : find_blocker(scene, snapshot, player, normalized(way) * look_ahead);
  std::string cause = "with nothing in the way";
  if (blocker) {
    cause = describe_blocker(scene, snapshot, player, *blocker);
  } else if (state.leash != LeashZone::slack && state.holding != no_entity) {
    cause = "held back by the leash to " + scene[state.holding].name();
  }
  return fmt::format("{} stands at {}, {} short, {}", scene[player].name(), describe_point(feet),
                     format_length(length(way)), cause);
}

std::string describe_missing_route(const Scene& scene, const Snapshot& snapshot, const Event& failure,
                                   const Step& walk) {
  const Player& walker = *scene[failure.player].player;
  const Place& place = *place_of(walk);
  const std::string from = describe_point(snapshot.states[failure.player].pose.position);
  const std::string to = describe_place(place);
  if (failure.reason == Reason::too_far) {
    return fmt::format(
        "the way from {} to {} is past the limits of a route ({} m across, {} m up or down, {} tiles "
        "searched); walk to a place in between first",
        from, to, caps::route_span, caps::route_rise, caps::route_tiles);
  }
  const bool crouched = snapshot.states[failure.player].crouched;
  const std::string size =
      fmt::format("(radius is {}, {} {}, step_height {})", format_length(walker.radius),
                  crouched ? "crouch_height" : "height", format_length(walker.height_when(crouched)),
                  format_length(walker.step_height));
  if (failure.reason == Reason::no_footing) {
    if (failure.body == failure.player)
      return fmt::format("there is no room to stand at its start, {} {}", from, size);
    return fmt::format("there is no room to stand {} {} {}",
                       place.body() != no_entity ? "within reach of" : "at", to, size);
  }
  return fmt::format("nothing leads from {} to {} {}{}", from, to, size,
                     failure.body < scene.size()
                         ? "; where it gets nearest, " + scene[failure.body].name() + " is in the way"
                         : "");
}

}  // namespace carrysim::checks
