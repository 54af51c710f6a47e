#include "load/load.hpp"
#include "player/leash.hpp"
#include "simulation/simulation.hpp"
#include "support/arbitrary.hpp"

namespace carrysim::test {
namespace {

std::string any_walk(double top_speed, double seconds) {
  const Vec3 velocity = any_vector(top_speed);
  return "{walk: [" + to_yaml(velocity.x) + ", " + to_yaml(velocity.z) + "], for: " + to_yaml(seconds) + "}";
}

TEST(LeashProperty, OnlyEverTakesSpeedAwayFromTheBody) {
  expect_always([] {
    LeashSettings settings{.soft_distance = any_number(0, 4), .away_speed_at_limit = any_number(0, 1)};
    settings.hard_distance = settings.soft_distance + any_number(0, 2);
    const Vec3 from_body = any_vector(5);
    const Vec3 wished = any_vector(10);
    const Vec3 away = normalized(horizontal(from_body));
    const Vec3 allowed = leashed_velocity(settings, from_body, wished);

    RC_ASSERT(length(along_plane(allowed - wished, away)) < 1e-9);
    RC_ASSERT(dot(allowed, away) <= dot(wished, away) + 1e-9);
    RC_ASSERT(dot(allowed, away) >=
              std::min(dot(wished, away), dot(wished, away) * settings.away_speed_at_limit) - 1e-9);
    RC_ASSERT(dot(leashed_velocity(settings, from_body * 1.1, wished), away) <= dot(allowed, away) + 1e-9);
  });
}

TEST(LeashProperty, PlayerWhoWalksStraightLinesStaysWithinReachOfAStuckBody) {
  expect_always([] {
    std::string script = "players.ann.script=[{grab: anvil}";
    for (int i = 0; i < 3; ++i) script += ", " + any_walk(5, 0.4);
    const Recording run = simulate(R"(
duration: 1.2
world: {gravity: [0, 0, 0]}
bodies: {anvil: {sphere: 0.2, carryable: true}}
players: {ann: {bodiless: true, position: [2, 0, 0], carry: {max_strength: 0}}}
)",
                                   {script + "]"});
    // Each tick of walking around the body follows a tangent, which leads a little outward.
    const double tangent_creep = 72 * (50 * default_dt * default_dt) / (2 * 3.2);
    RC_ASSERT(greatest(run, "ann", [](const State& state) { return length(state.pose.position); }) <
              3.2 + tangent_creep);
  });
}

/// A closed room of thin walls, 6 m across, with obstacles anywhere but at its center.
Overrides any_room() {
  const auto make = any_bool() ? static_mesh_box : static_box;
  Overrides level{make("floor", {7, 0.02, 7}, {0, -0.01, 0}, {}),
                  make("roof", {7, 0.02, 7}, {0, 4.01, 0}, {})};
  for (int side = 0; side < 4; ++side) {
    const Vec3 turn = up * (90.0 * side);
    level.push_back(
        make("wall" + std::to_string(side), {7, 5, 0.02}, from_euler(turn) * Vec3{0, 2, 3.01}, turn));
  }
  for (int i = any_int(0, 6); i > 0; --i) {
    const Vec3 size = any_vector({0.02, 0.02, 0.02}, {2.5, 1.5, 2.5});
    const double distance = 0.4 + length(size) / 2 + any_number(0, 0.5);
    const Quat bearing = from_euler(up * any_number(0, 360));
    const Vec3 place = bearing * Vec3{distance, any_number(-0.5, 2), 0};
    const Vec3 rotation = any_bool() ? any_vector(90) : up * any_number(0, 90);
    level.push_back(make("obstacle" + std::to_string(i), size, place, rotation));
  }
  return level;
}

TEST(MoverProperty, PlayerNeverEndsUpInsideAWall) {
  expect_always([] {
    Overrides overrides = any_room();
    std::string script = "players.ann.script=[";
    const double top_speed = any_of({2.0, 6.0, 40.0});
    for (int i = 0; i < 4; ++i) {
      if (any_bool()) script += "{jump: " + to_yaml(any_number(0, 12)) + "}, ";
      script += any_walk(top_speed, 0.4) + ", ";
    }
    overrides.push_back(script + "]");
    overrides.push_back(set("world.tick_rate", any_of({10.0, 30.0, 60.0, 90.0})));
    for (const std::string& line : overrides) RC_LOG() << line << '\n';

    const Scenario scenario = parse_scenario("{duration: 1.6, players: {ann: {}}}", "room.yaml", overrides);
    const Scene scene(scenario);
    const EntityId ann = scene.first_player();
    for (Simulation simulation(scene); !simulation.finished();) {
      simulation.step();
      const std::vector<State>& states = simulation.snapshot().states;
      const Vec3 feet = states[ann].pose.position;
      RC_ASSERT(std::abs(feet.x) < 3 && std::abs(feet.z) < 3 && feet.y > -0.001 && feet.y < 4);
      for (EntityId id = 0; id < ann; ++id)
        RC_ASSERT(scene[ann].solid.nearest(states[ann].pose, scene[id].solid, states[id].pose, 0).distance >
                  -0.001);
    }
  });
}

}  // namespace
}  // namespace carrysim::test
