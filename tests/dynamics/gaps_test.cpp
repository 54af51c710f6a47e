// The engine's own query against the exact one. Neither is made from the other.

#include "scene/world.hpp"
#include "support/arbitrary.hpp"
#include "support/motion.hpp"

namespace carrysim::test {
namespace {

TEST(EngineGaps, AreThoseOfTheExactShapesWithinAMillimeter) {
  const Recording run = simulate(R"(
duration: 0.02
bodies:
  box: {box: [0.5, 0.1, 0.3], position: [0, 0, 0], center_of_mass: [0.1, 0, 0]}
  ball: {sphere: 0.1, position: [3, 0, 0]}
  capsule: {capsule: {radius: 0.05, height: 0.6}, position: [6, 0, 0]}
  can: {cylinder: {radius: 0.1, height: 0.3}, position: [9, 0, 0]}
  mallet: {compound: [{box: [0.6, 0.05, 0.05]}, {sphere: 0.1, position: [0.3, 0, 0]}], position: [12, 0, 0]}
  sheet: {type: static, mesh: {vertices: [[-1, 0, -1], [1, 0, -1], [0, 0, 1]], triangles: [[0, 2, 1]]}, position: [15, 0, 0]}
players:
  ann: {position: [18, 0, 0]}
)");
  World world(*run.scene);
  expect_always([&] {
    const dynamics::Placed a{run.id(any_of({"box", "ball", "capsule", "can", "mallet"})),
                             {any_vector(0.5), from_euler(any_vector(180))}};
    const dynamics::Placed b{static_cast<EntityId>(any_int(0, 6)), {{}, from_euler(any_vector(180))}};
    const Separation exact = world.solid(a.id).nearest(a.pose, world.solid(b.id), b.pose, 1);
    RC_PRE(a.id != b.id && exact.distance > -0.01);
    std::vector<Separation> gaps;
    world.find_gaps(a, b, 0.3, gaps);
    if (exact.distance > 0.301) RC_ASSERT(gaps.empty());
    if (exact.distance > 0.299) return;
    RC_ASSERT(!gaps.empty());
    const Separation nearest = std::ranges::min(gaps, {}, &Separation::distance);
    RC_ASSERT(std::abs(nearest.distance - exact.distance) < 0.001);
    RC_ASSERT(exact.distance < 0.02 || dot(nearest.normal, exact.normal) > 0.9);
  });
}

}  // namespace
}  // namespace carrysim::test
