#include "checks/tunneling_report.hpp"

#include <fmt/core.h>

#include "checks/placing.hpp"
#include "core/text.hpp"

namespace carrysim::checks {
namespace {

/// A mesh has none, whatever the bounds of its triangles.
double thickness_of(const Entity& entity) {
  return entity.body != nullptr && std::holds_alternative<Mesh>(entity.body->shape)
             ? 0
             : entity.solid.thickness();
}

std::string cure_for(const Scene& scene, const Leap& leap) {
  const Entity& body = scene[leap.body];
  const Entity& obstacle = scene[leap.obstacle];
  // In a shorter leap the solver still sees the body on the near side, and pushes it back.
  const bool skipped = leap.travel > (thickness_of(body) + thickness_of(obstacle)) / 2;
  const std::string thicken = fmt::format("thicken {} or raise the tick rate", obstacle.name());
  if (scene.scenario().is_recorded()) {
    return skipped ? "turn on the game's continuous collision detection, and sweep any move that code makes"
                   : "it was forced or placed through, so sweep any move that code makes";
  }
  if (leap.placed)
    return "its carry model places it, so ccd cannot help: use one that sweeps, such as guarded";
  if (body.player != nullptr) return "leave the player room to give way";
  if (leap.overtaken && !obstacle.is(BodyType::dynamic))
    return fmt::format("slow {} down, or leave room to give way", obstacle.name());
  if (body.body->ccd == Ccd::stock) return "ccd: stock misses this, so set ccd: true";
  if (body.body->ccd == Ccd::off)
    return skipped ? "set ccd: true" : "set ccd: true, or press on it less hard";
  return skipped ? "it has ccd already, so " + thicken
                 : "it has ccd already, so press on it less hard, " + thicken;
}

}  // namespace

Leap leap_of(const Scene& scene, const Snapshot& snapshot, const Contacts& contacts, const Blame& blame) {
  const State& state = snapshot.states[blame.body];
  const Pose& before = contacts.pose_before(blame.body);
  const Vec3 own = state.pose.position - before.position;
  // How far the obstacle's motion alone would have carried the body.
  const Vec3 carried =
      snapshot.states[blame.other].pose * (inverse(contacts.pose_before(blame.other)) * before.position) -
      before.position;
  const double swing =
      scene[blame.body].player != nullptr
          ? 0
          : scene[blame.body].solid.radius() * angle_between(before.rotation, state.pose.rotation);
  return {.body = blame.body,
          .obstacle = blame.other,
          .travel = std::max(length(own - carried), swing),
          .placed = is_placed(snapshot, blame.body),
          .overtaken = length(carried) > length(own)};
}

std::string describe_tunneling(const Scene& scene, const Leap& leap) {
  const Entity& body = scene[leap.body];
  const Entity& obstacle = scene[leap.obstacle];
  const double thickness = thickness_of(obstacle);
  return fmt::format(
      "{0} passed through {1} (it is {2} thick and moved {3} in one tick, and {1} {4}; {5})", body.name(),
      obstacle.name(), format_length(thickness_of(body)), format_length(leap.travel),
      thickness > 0 ? "is " + format_length(thickness) + " thick" : "is a mesh with no thickness",
      cure_for(scene, leap));
}

}  // namespace carrysim::checks
