#include "support/motion.hpp"

namespace carrysim::test {
namespace {

constexpr const char* holding_beam = R"(
duration: 3
world: {gravity: [0, 0, 0], jiggle: false}
bodies:
  beam: {box: [2, 0.2, 0.2], mass: 10, position: [0, 1.5, -1.5], rotation: [0, 20, 0], carryable: true}
players:
  ann: {bodiless: true, script: [{grab: beam}, {look: {yaw: 90, pitch: 30}, over: 0.5}]}
)";

class EveryModel : public testing::TestWithParam<const char*> {
 protected:
  static Recording hold_beam(const std::string& carry, Overrides overrides = {}) {
    overrides.push_back("players.ann.carry={model: " + std::string(GetParam()) + ", " + carry + "}");
    return simulate(holding_beam, overrides);
  }
};

TEST_P(EveryModel, FreeBodyDoesNotTurnWithThePlayer) {
  EXPECT_THAT(attitude(hold_beam("orientation: free"), "beam"), is_near({0, 20, 0}, rounding(1e-6)));
}

TEST_P(EveryModel, KeptBodyReturnsToHowItWasGrabbed) {
  const Recording run =
      hold_beam("orientation: keep", {"timeline=[{at: 0.5, teleport: beam, rotation: [40, 60, 0]}]"});
  EXPECT_THAT(attitude(run, "beam"), is_near({0, 20, 0}, 0.01));
}

TEST_P(EveryModel, BodyFollowsTheYawButNotThePitch) {
  EXPECT_THAT(attitude(hold_beam("orientation: follow_view"), "beam"), is_near({0, 110, 0}, 0.01));
}

TEST_P(EveryModel, RotateTurnsTheBodyAboutThePlayersOwnAxes) {
  for (const std::string orientation : {"keep", "follow_view"}) {
    const Recording run =
        hold_beam("orientation: " + orientation,
                  {"bodies.beam.rotation=[0, 0, 0]",
                   "players.ann={yaw: 90, script: [{grab: beam}, {rotate: [50, 0, 0], over: 0.5}]}"});
    EXPECT_THAT(attitude(run, "beam"), is_near({0, 0, -50}, 0.01)) << orientation;
  }
}

TEST_P(EveryModel, GripIsWhatGoesToTheHoldPoint) {
  const Recording run = hold_beam("orientation: keep, grip: [0.9, 0, 0]");
  EXPECT_THAT(run.last("beam").pose * (Vec3{0.9, 0, 0}), is_near(run.last("ann").hold_point, 1e-3));
}

TEST_P(EveryModel, KeepsItsPlaceOnAFastDeckInTheCarriersFrame) {
  const Recording run = hold_beam(
      "damping_frame: carrier",
      {"players.ann={bodiless: false, script: [{grab: beam}, {at: 2, drop: true}]}",
       "bodies.beam.carryable.normal_damping=0",
       "bodies.deck={type: kinematic, box: [4, 1, 4], position: [0, -0.5, 0], velocity: [5, 0, 0]}"});
  EXPECT_THAT(position(run, "beam", 2), is_near(run.at("ann", 2).hold_point, 1e-3));
  EXPECT_THAT(run.last("beam").velocity, is_near({5, 0, 0}, 0.01));
}

INSTANTIATE_TEST_SUITE_P(Carry, EveryModel,
                         testing::Values("force_spring", "velocity_spring", "raycast", "spring_raycast",
                                         "teleport"));

TEST(Orientation, SpringsTurnNoFasterThanTheLimit) {
  for (const std::string model : {"force_spring", "velocity_spring", "spring_raycast"}) {
    const Recording run =
        simulate(holding_beam,
                 {"players.ann.script=[{grab: beam}, {look: {yaw: 150}}]",
                  "players.ann.carry={orientation: follow_view, max_turn_speed: 90, model: " + model + "}"});
    EXPECT_NEAR(greatest(run, "beam", [](const State& state) { return length(state.angular_velocity); }),
                radians(90), 0.01)
        << model;
  }
}

TEST(Orientation, ForceSpringTurnsWithLimitedTorque) {
  const Recording run =
      simulate(holding_beam, {"players.ann.script=[{grab: beam}, {look: {yaw: 150}}]",
                              "players.ann.carry={orientation: follow_view, max_torque: 5}"});
  const double inertia = 10 * (2 * 2 + 0.2 * 0.2) / 12;
  EXPECT_NEAR(run.at_tick("beam", 1).angular_velocity.y, 5 / inertia * default_dt, rounding(1e-9));
}

TEST(Orientation, WallStopsASpringFromTurningTheBody) {
  const Recording run = simulate(
      holding_beam,
      {"bodies.beam.rotation=[0, 0, 0]", static_box("near", {9, 9, 1}, {0, 0, -0.7}),
       static_box("far", {9, 9, 1}, {0, 0, -2.3}), "players.ann.grab_through_walls=true",
       "players.ann={carry: {orientation: keep}, script: [{grab: beam}, {rotate: [0, 80, 0], over: 1}]}"});
  EXPECT_NEAR(attitude(run, "beam").y, 11.6, 0.5) << "sin a + 0.1 cos a = 0.3";
}

TEST(Grip, BodyHangsFromAnOffCenterGrip) {
  const Recording run =
      simulate(holding_beam, {"duration=6", "world.gravity=[0, -9.8, 0]", "bodies.beam.angular_damping=4",
                              "players.ann={carry: {grip: [0.9, 0, 0]}, script: [{grab: beam}]}"});
  EXPECT_THAT(position(run, "beam"), is_near({0, 1.5 - 10 * default_gravity / 800 - 0.9, -1.5}, 0.01));
}

TEST(Grip, TwoPlayersTakeAnEndEach) {
  const Recording run = simulate(
      holding_beam, {"world.gravity=[0, -9.8, 0]",
                     "players.ann={position: [-1, 0, 0], carry: {grip: [-1, 0, 0]}, script: [{grab: beam}]}",
                     "players.bob={bodiless: true, position: [1, 0, 0], carry: {grip: [1, 0, 0]}, script: "
                     "[{grab: beam}]}"});
  EXPECT_THAT(position(run, "beam"), is_near({0, 1.5 - 10 * default_gravity / 1600, -1.5}, 1e-4));
  EXPECT_THAT(attitude(run, "beam"), is_near({}, 0.01));
}

TEST(Looks, ChangeNoMotion) {
  const Recording dressed = simulate(
      holding_beam,
      {"bodies.beam.carryable={has_glow: true, glow_color: [1, 0, 0], glow_energy: 3, hum_volume_db: 0}",
       "players.ann.line={thickness: 1, color: [1, 1, 1], emission_energy: 9}"});
  EXPECT_TRUE(dressed.states == simulate(holding_beam).states);
}

}  // namespace
}  // namespace carrysim::test
