#include "props/jiggle.hpp"

namespace carrysim::props {
namespace {

constexpr double angular_share = 0.2;  // m: the angular impulse per unit of the linear one.

/// Where no amount is written, neither impulse moves any point of the body faster than this, in m/s.
constexpr double fastest_kick = 0.5;

double amount_for(const World& world, EntityId id) {
  const Entity& entity = world.scene()[id];
  if (const std::optional<double> written = entity.body->carryable->jiggle_amount) return *written;
  const Vec3 inertia = world.scene()[id].mass.moments;
  const double turned_mass =
      std::min({inertia.x, inertia.y, inertia.z}) / (angular_share * entity.solid.radius());
  return std::min(usual_jiggle_amount, fastest_kick * std::min(entity.body->mass, turned_mass));
}

}  // namespace

bool jiggles(const Body& body, const WorldSettings& world) {
  if (!body.carryable || body.freeze || body.ray_support || body.kinematic_at_rest) return false;
  const CarryableSettings& settings = *body.carryable;
  const bool is_asked_for = world.jiggle.value_or(settings.jiggle_frequency || settings.jiggle_amount);
  return is_asked_for && settings.jiggle_frequency != 0.0 && settings.jiggle_amount != 0.0;
}

Jiggle::Jiggle(const Scene& scene) {
  for (EntityId id = 0; id < scene.first_player(); ++id) {
    const Body& body = *scene[id].body;
    if (jiggles(body, scene.world()))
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
    const double periods = static_cast<double>(++jiggler.idle_ticks) *
                           settings.jiggle_frequency.value_or(usual_jiggle_frequency) /
                           world.settings().tick_rate;
    if (periods + 1e-9 < static_cast<double>(jiggler.impulses + 1)) continue;
    ++jiggler.impulses;
    const double amount = amount_for(world, jiggler.id);
    const Vec3 linear = jiggler.random.direction() * amount;
    const Vec3 angular = jiggler.random.direction() * (angular_share * amount);
    world.apply_impulse(jiggler.id, linear, angular);
    world.annotate(jiggler.id).jiggled = true;
  }
}

}  // namespace carrysim::props
