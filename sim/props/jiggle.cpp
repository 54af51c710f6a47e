#include "props/jiggle.hpp"

namespace carrysim {
namespace {

constexpr double angular_share = 0.2;  // m: the angular impulse per unit of the linear one.

bool jiggles(const Body& body) {
  const bool comes_to_rest = body.freeze || body.ray_support || body.kinematic_at_rest;
  return body.carryable && body.carryable->jiggle_frequency > 0 && body.carryable->jiggle_amount > 0 &&
         !comes_to_rest;
}

}  // namespace

Jiggle::Jiggle(const Scene& scene) {
  if (!scene.world().jiggle) return;
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    const Body& body = *scene[id].body;
    if (jiggles(body))
      jigglers_.push_back(
          {id, Random(static_cast<std::uint64_t>(scene.world().seed), "jiggle " + body.name)});
  }
}

void Jiggle::apply(World& world) {
  for (Jiggler& jiggler : jigglers_) {
    if (!world[jiggler.id].present || world[jiggler.id].held()) continue;
    world.wake(jiggler.id);

    // Counting from the start keeps the remainder of a period that is no whole number of ticks.
    const CarryableSettings& settings = *world.scene()[jiggler.id].body->carryable;
    const double periods =
        static_cast<double>(++jiggler.idle_ticks) * settings.jiggle_frequency / world.settings().tick_rate;
    if (periods + 1e-9 < static_cast<double>(jiggler.impulses + 1)) continue;
    ++jiggler.impulses;
    const Vec3 linear = jiggler.random.direction() * settings.jiggle_amount;
    const Vec3 angular = jiggler.random.direction() * (angular_share * settings.jiggle_amount);
    world.apply_impulse(jiggler.id, linear, angular);
    world.annotate(jiggler.id).jiggled = true;
  }
}

}  // namespace carrysim
