// What a model sees, asks and answers, against closed forms.

#include <map>

#include "carry/plugin/plugins.hpp"
#include "models/kit/values.hpp"

namespace carrysim::test {
namespace {

using Input = carrysim_input;
using Answer = carrysim_answer;

/// A wall whose face is at z = -5.
const std::string far_wall = "bodies.wall={type: static, box: [10, 10, 1], position: [0, 0, -5.5]}";
const std::string other_hand = "players.bob={bodiless: true, carry: {model: mine}, script: [{grab: cube}]}";
constexpr double nan = std::numeric_limits<double>::quiet_NaN();

judge::Run run_model(const carry::Drive& drive, const Overrides& overrides = {}, std::uint32_t flags = 0) {
  const Scenario scenario = parse_scenario(cube_yaml, "s.yaml", overrides, with_model(drive, {}, flags));
  return run_scene(Scene(scenario));
}

/// Calls `look` on the first tick of the grab, and fails if there is none.
void inspect(const Overrides& overrides, const std::function<void(const Input&)>& look) {
  int calls = 0;
  run_model(
      [&](const Input& in, Answer& answer) {
        look(in);
        ++calls;
        answer.kind = CARRYSIM_RELEASE;
      },
      overrides);
  EXPECT_EQ(calls, 1);
}

Motion cube_of(const judge::Run& run) {
  return std::map<std::string, Motion>(run.final.begin(), run.final.end()).at("cube");
}

std::vector<std::string> events_of(const judge::Run& run, const std::string& type) {
  std::vector<std::string> found;
  for (const NamedEvent& event : run.events) {
    if (event.type == type) found.push_back(std::to_string(event.tick) + " " + event.reason);
  }
  return found;
}

double miss(carrysim_vec3 v, Vec3 wanted) { return length(Vec3{v.x, v.y, v.z} - wanted); }

TEST(ModelInput, DescribesTheBodyAndTheCarrier) {
  inspect(
      {"bodies.cube.box=[1, 2, 3]", "bodies.cube.rotation=[0, 90, 0]", "players.ann.carry.grip=[0.5, 0, 0]",
       "players.ann.script=[{at: 0.5, grab: cube}]", "world.tick_rate=100"},
      [](const Input& in) {
        EXPECT_EQ(in.tick, 50);
        EXPECT_EQ(in.held_ticks, 0);
        EXPECT_EQ(in.dt, 0.01);
        EXPECT_STREQ(in.body->name, "cube");
        EXPECT_EQ(in.body->type, CARRYSIM_DYNAMIC);
        EXPECT_EQ(in.body->mass, 10);
        EXPECT_EQ(in.body->carriers, 1U);
        EXPECT_LT(miss(in.body->inertia, Vec3{13, 10, 5} * (10.0 / 12)), 1e-9);
        EXPECT_LT(miss(in.body->bounds_min, {-0.5, -1, -1.5}), 1e-9);
        EXPECT_LT(miss(in.body->bounds_max, {0.5, 1, 1.5}), 1e-9);
        EXPECT_LT(miss(in.grip, {0, 1.5, -2.5}), 1e-9);
        EXPECT_STREQ(in.carrier->name, "ann");
        EXPECT_EQ(in.carrier->type, CARRYSIM_PLAYER);
        EXPECT_EQ(in.carrier->mass, 70);
        EXPECT_EQ(in.grounded, 1);
        EXPECT_LT(miss(in.eye, {0, 1.5, 0}), 1e-9);
        EXPECT_LT(miss(in.view, {0, 0, -1}), 1e-9);
        EXPECT_LT(miss(in.hold_point, {0, 1.5, -1.5}), 1e-9);
        EXPECT_EQ(in.holds_rotation, 0);
      });
}

TEST(ModelInput, GivesTheTurnThatIsWanted) {
  inspect({"players.ann.carry.orientation=keep", "world.gravity=[0, -3, 0]",
           "players.ann.script=[{grab: cube}, {rotate: [0, 90, 0]}]"},
          [](const Input& in) {
            EXPECT_EQ(in.holds_rotation, 1);
            EXPECT_NEAR(in.wanted_rotation.y, std::sqrt(0.5), 1e-9);
            EXPECT_LT(miss(in.turn_error, {0, radians(90), 0}), 1e-9);
            EXPECT_EQ(miss(in.gravity, {0, -3, 0}), 0);
          });
}

TEST(ModelQueries, ARayPassesTheHeldBodyAndItsCarrierAndStopsAtAWall) {
  inspect({far_wall, "players.ann.bodiless=false", "players.ann.carry.collide_with_carrier=true"},
          [](const Input& in) {
            const carrysim_hit* hit = in.raycast(&in, {0, 1.4, 5}, {0, 0, -20});
            EXPECT_EQ(in.raycast(&in, {0, 1.4, 5}, {0, 0, -9.9}), nullptr);
            for (int i = 0; i < 100; ++i)
              in.raycast(&in, {1, 1, 0}, {0, 0, -6});  // The first must outlast these.
            ASSERT_NE(hit, nullptr);
            EXPECT_STREQ(hit->body->name, "wall");
            EXPECT_EQ(hit->body->type, CARRYSIM_STATIC);
            EXPECT_EQ(hit->body->mass, 0);
            EXPECT_NEAR(hit->fraction, 0.5, 1e-6);
            EXPECT_LT(miss(hit->point, {0, 1.4, -5}), 1e-5);
            EXPECT_LT(miss(hit->normal, {0, 0, 1}), 1e-6);
          });
}

TEST(ModelQueries, EachShapeSweepsUntilItsSurfaceMeetsTheNearestThing) {
  inspect({far_wall, "bodies.behind={type: static, box: [10, 10, 1], position: [0, 0, -8]}"}, [](const Input&
                                                                                                     in) {
    const auto travel = [&](const carrysim_shape& shape, Vec3 angles = {}) {
      const carrysim_hit* hit = in.sweep(&in, shape, {{0, 1.5, 0}, to_c(from_euler(angles))}, {0, 0, -10});
      return hit != nullptr && hit->body->name == std::string("wall") ? hit->fraction * 10 : nan;
    };
    const carrysim_shape capsule{.kind = CARRYSIM_CAPSULE, .radius = 0.2, .height = 3};
    EXPECT_NEAR(travel({}), 4.5, 1e-3);
    EXPECT_NEAR(travel({}, {0, 45, 0}), 5 - std::sqrt(0.5), 1e-3);
    EXPECT_NEAR(travel({.kind = CARRYSIM_SPHERE, .radius = 0.3}), 4.7, 1e-3);
    EXPECT_NEAR(travel({.kind = CARRYSIM_BOX, .size = {1, 1, 4}}), 3, 1e-3);
    EXPECT_NEAR(travel(capsule), 4.8, 1e-3);
    EXPECT_NEAR(travel(capsule, {90, 0, 0}), 3.5, 1e-3);
    EXPECT_EQ(in.sweep(&in, {}, in.body->pose, {0, 0, -2.4}), nullptr);
  });
}

TEST(ModelQueries, FollowTheLayersOfTheHeldBody) {
  inspect(
      {far_wall, "bodies.wall.layers=glass", "bodies.cube.collides_with=[props]", "bodies.cube.layers=props"},
      [](const Input& in) {
        EXPECT_EQ(in.raycast(&in, in.eye, {0, 0, -10}), nullptr);
        EXPECT_EQ(in.sweep(&in, {}, in.body->pose, {0, 0, -10}), nullptr);
      });
}

TEST(ModelQueries, ContactsAreWhatIsWithinACentimeter) {
  inspect({"bodies.a_floor={type: static, box: [9, 1, 9], position: [0, 0.504, 0]}",
           "bodies.ball={sphere: 0.1, mass: 2, position: [0.605, 1.5, -2]}",
           "bodies.clear={sphere: 0.1, position: [-0.615, 1.5, -2]}"},
          [](const Input& in) {
            const carrysim_contact* floor = in.contact(&in, 0);
            const carrysim_contact* ball = in.contact(&in, 1);
            ASSERT_NE(ball, nullptr);
            EXPECT_EQ(in.contact(&in, 2), nullptr);
            EXPECT_STREQ(floor->body->name, "a_floor");
            EXPECT_NEAR(floor->distance, -0.004, 1e-5);
            EXPECT_LT(miss(floor->normal, up), 1e-5);
            EXPECT_EQ(ball->body->mass, 2);
            EXPECT_NEAR(ball->distance, 0.005, 1e-5);
            EXPECT_LT(miss(ball->point, {0.505, 1.5, -2}), 1e-5);
            EXPECT_LT(miss(ball->normal, {-1, 0, 0}), 1e-5);
          });
}

TEST(ModelAnswers, AForceAndATorqueAccelerateTheBody) {
  const Motion cube = cube_of(run_model([](const Input&, Answer& answer) {
    answer = {.kind = CARRYSIM_FORCE, .force = {20, 0, 0}, .torque = {0, 1, 0}};
  }));
  EXPECT_NEAR(cube.velocity.x, 20.0 / 10, 1e-9);
  EXPECT_NEAR(cube.angular_velocity.y, 1 / (10.0 / 6), 1e-6);
}

TEST(ModelAnswers, AVelocityIsKeptAgainstGravity) {
  const Motion cube = cube_of(run_model(
      [](const Input&, Answer& answer) {
        answer = {.kind = CARRYSIM_VELOCITY, .velocity = {1, 0, 0}, .angular_velocity = {0, 0.5, 0}};
      },
      {"world.gravity=[0, -9.8, 0]"}));
  EXPECT_LT(length(cube.pose.position - Vec3{1, 1.5, -2}), 1e-9);
  EXPECT_NEAR(rotation_vector(cube.pose.rotation).y, 0.5, 1e-6);
}

TEST(ModelAnswers, APoseIsTakenEvenBehindAWallAndTheChecksSeeIt) {
  const judge::Run run = run_model(
      [](const Input&, Answer& answer) {
        answer = {.kind = CARRYSIM_POSE, .pose = {{0, 1.5, -8}, {0, 0.707F, 0, 0.707F}}};
      },
      {far_wall});
  EXPECT_EQ(cube_of(run).pose.position, (Vec3{0, 1.5, -8}));
  EXPECT_NEAR(cube_of(run).pose.rotation.w, std::sqrt(0.5), 1e-12);
  ASSERT_FALSE(run.passed());
  EXPECT_EQ(run.findings.failures.front().check, Check::tunneling);
}

TEST(ModelAnswers, AForceMovesABodyThatWasPlacedBefore) {
  const Motion cube = cube_of(run_model([](const Input& in, Answer& answer) {
    answer = {
        .kind = in.tick < 30 ? CARRYSIM_POSE : CARRYSIM_FORCE, .force = {20, 0, 0}, .pose = in.body->pose};
  }));
  EXPECT_NEAR(cube.velocity.x, 1, 1e-9);
}

TEST(ModelAnswers, BlockedAndReleasesAreEventsAndEachGrabHasItsOwnState) {
  const judge::Run run = run_model(
      [calls = 0](const Input& in, Answer& answer) mutable {
        EXPECT_EQ(in.held_ticks, calls);
        answer = {.kind = calls == 10 ? CARRYSIM_RELEASE : CARRYSIM_FORCE, .blocked = calls == 4 ? 1 : 0};
        ++calls;
      },
      {"players.ann.script=[{grab: cube}, {at: 0.5, grab: cube}]"});
  EXPECT_THAT(events_of(run, "released"), ElementsAre("10 model", "40 model"));
  EXPECT_THAT(events_of(run, "blocked"), ElementsAre("4 ", "34 "));
}

TEST(ModelAnswers, ForcesAddUpOnlyIfTheModelSharesItsLoad) {
  const auto push = [](const Input&, Answer& answer) {
    answer = {.kind = CARRYSIM_FORCE, .force = {5, 0, 0}};
  };
  EXPECT_NEAR(cube_of(run_model(push, {other_hand}, CARRYSIM_SHARES_LOAD)).velocity.x, 1, 1e-9);
  EXPECT_THAT(events_of(run_model(push, {other_hand}), "grab_failed"), ElementsAre("0 max_carriers"));
}

TEST(ModelFaults, StopTheRunWithTheirCause) {
  const auto says = [](Answer said) { return [said](const Input&, Answer& answer) { answer = said; }; };
  const auto sweeps = [](carrysim_shape shape) {
    return [shape](const Input& in, Answer&) { EXPECT_EQ(in.sweep(&in, shape, in.body->pose, {}), nullptr); };
  };
  const std::vector<std::pair<carry::Drive, std::string>> cases{
      {says({}), "left the kind of its answer unset"},
      {says({.kind = 9}), "gave an answer of the unknown kind 9"},
      {says({.kind = CARRYSIM_FORCE, .force = {1, -nan, 0}}), "the force [1, NaN, 0], which is not finite"},
      {says({.kind = CARRYSIM_FORCE, .torque = {infinity, 0, 0}}), "the torque [inf, 0, 0], which is not"},
      {says({.kind = CARRYSIM_VELOCITY, .velocity = {0, 0, 1e200}}), "[0, 0, 1e+200], which is beyond"},
      {says({.kind = CARRYSIM_VELOCITY, .angular_velocity = {nan, 0, 0}}), "the angular velocity [NaN"},
      {says({.kind = CARRYSIM_POSE}), "rotation, [0, 0, 0, 0], is not a unit quaternion"},
      {says({.kind = CARRYSIM_POSE, .pose = {{}, {nan, 0, 0, 1}}}), "is not a unit quaternion"},
      {says({.kind = CARRYSIM_FAIL, .message = "no socket"}), "failed: no socket"},
      {says({.kind = CARRYSIM_FAIL}), "failed, as ann held cube"},
      {sweeps({.kind = CARRYSIM_SPHERE}), "swept a shape with a size that is not a number above 0"},
      {sweeps({.kind = CARRYSIM_CAPSULE, .radius = 1, .height = 1}), "less than twice its radius"},
      {sweeps({.kind = 9}), "swept a shape of an unknown kind"},
      {[](const Input& in, Answer&) {
         in.raycast(&in, {}, {nan, 0, 0});
       },
       "cast a ray along [NaN, 0, 0]"},
      {[](const Input&, Answer&) { throw std::out_of_range("slot 7"); }, "threw an exception: slot 7"},
  };
  for (const auto& [drive, words] : cases) {
    const judge::Run run = run_model(drive, {"players.ann.script=[{at: 0.5, grab: cube}]"});
    ASSERT_EQ(run.findings.failures.size(), 1U) << words;
    const Failure& failure = run.findings.failures.front();
    EXPECT_THAT(failure.message, AllOf(StartsWith("the model 'mine' "), HasSubstr(words)));
    EXPECT_EQ(failure.check, Check::model);
    EXPECT_EQ(failure.tick, 30);
    EXPECT_EQ(run.ticks, 31);
    EXPECT_TRUE(is_finite(cube_of(run)));
  }
}

TEST(ModelFaults, TwoCarriersCannotBothSetAPose) {
  const judge::Run run = run_model(
      [](const Input&, Answer& answer) {
        answer.kind = CARRYSIM_POSE;
        answer.pose.rotation.w = 1;
      },
      {other_hand}, CARRYSIM_SHARES_LOAD);
  ASSERT_FALSE(run.passed());
  EXPECT_THAT(run.findings.failures.front().message, HasSubstr("answered with a pose for a shared body"));
}

}  // namespace
}  // namespace carrysim::test
