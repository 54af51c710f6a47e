#include <fmt/core.h>

#include "judge/run.hpp"
#include "load/loading.hpp"
#include "simulation/frame_clock.hpp"
#include "support/arbitrary.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

std::vector<simulation::Frame> frames_of(const FrameSettings& frames, Tick ticks, int seed = 1) {
  const WorldSettings world{.seed = seed, .frames = frames};
  simulation::FrameClock clock(world);
  std::vector<simulation::Frame> all;
  while (const auto frame = clock.take_before(ticks)) all.push_back(*frame);
  return all;
}

Recording turning(const Overrides& overrides) {
  return simulate_file("field/trembling_view.yaml", overrides);
}

double view_jitter_of(const Recording& run) { return run.findings.feel.front().view_jitter.value(); }

TEST(FrameClock, KeepsAnEvenRateInStepWithTheTicks) {
  const auto frames = frames_of({.rate = 144}, 6000);
  ASSERT_EQ(frames.size(), 14'400);
  for (std::size_t i = 0; i < frames.size(); i += 12)
    ASSERT_EQ(frames[i].time, static_cast<double>(i / 12 * 5));
}

TEST(FrameClock, DrawsUnevenFramesAndHitchesFromTheSeed) {
  const FrameSettings settings{.rate = 100, .unevenness = 0.3, .hitch_rate = 1, .hitch_duration = 0.05};
  const auto frames = frames_of(settings, 60'000);
  double hitches = 0;
  for (const simulation::Frame& frame : frames) {
    const bool hitched = frame.dt > 0.05;
    hitches += hitched ? 1 : 0;
    ASSERT_NEAR(frame.dt, hitched ? 0.06 : 0.01, 0.00301);
  }
  EXPECT_NEAR(hitches, 950, 100);
  EXPECT_NE(frames_of(settings, 60, 2).back().time, frames_of(settings, 60).back().time);
}

TEST(FrameClock, LosesTheTicksBeyondItsCap) {
  const auto frames = frames_of({.rate = 5, .max_ticks = 3}, 60);
  EXPECT_EQ(frames.size(), 20);
  EXPECT_DOUBLE_EQ(frames.back().dt, 0.05);
}

TEST(Frames, ChangeNothingForAPlayerWhoDoesNotLook) {
  const Recording plain = simulate_file("two_player_lift.yaml", {"duration=12"});
  const Recording drawn =
      simulate_file("two_player_lift.yaml",
                    {"duration=12", "world={frame_rate: 47, frame_unevenness: 0.5, interpolation: true}"});
  EXPECT_TRUE(plain.states == drawn.states);
  EXPECT_EQ(plain.findings.feel.front().view_jitter, std::nullopt);
}

TEST(Frames, GiveATickTheLookOfTheLastFrame) {
  const Recording run = turning({"world.frame_rate=20"});
  // The turn of 1.5° a tick begins at tick 90, where a frame falls.
  for (const auto& [tick, yaw] : {std::pair{93, 0.0}, {94, 4.5}, {96, 4.5}, {97, 9.0}, {240, 180.0}})
    EXPECT_NEAR(degrees(angle_between({}, run.at_tick("ann", tick).pose.rotation)), yaw, 1e-9) << tick;
}

TEST(Frames, DoNotDelayALookThatTakesNoTime) {
  const Recording run = turning({"world.frame_rate=5", "players.ann.script=[{at: 0.05, look: {pitch: 40}}]"});
  EXPECT_EQ(run.at_tick("ann", 4).pitch, 40);
}

TEST(Frames, AddUpTheirForcesForOneStep) {
  expect_always([] {
    const int tick_rate = any_of({60, 90, 120});
    const int frames_in_tick = any_int(1, 4);
    const double mass = any_number(15, 30);
    const Recording run = simulate_file(
        "field/force_per_frame_control.yaml",
        {fmt::format("world={{tick_rate: {}, frame_rate: {}}}", tick_rate, tick_rate * frames_in_tick),
         fmt::format("bodies.crate.mass={}", mass)});
    RC_ASSERT(std::abs(run.last("crate").pose.position.y - (1.5 - mass * 9.8 / 800 / frames_in_tick)) <
              0.003);
    RC_ASSERT(std::abs(run.last("ann").force.value().y - mass * 9.8) < 1);
  });
}

TEST(Frames, LeaveATickWithoutOneWithoutForce) {
  const Recording run = simulate_file("field/force_per_frame_control.yaml", {"world.frame_rate=30"});
  EXPECT_GT(run.at_tick("ann", 61).force.value().y, 100);
  EXPECT_EQ(run.at_tick("ann", 62).force, Vec3{});
}

TEST(ViewJitter, IsTheWayOfATickLessThatOfAFrame) {
  // With a whole number of frames in a tick, the load falls behind in each but the first.
  expect_always([] {
    const int frames_in_tick = any_int(2, 4);
    const int tick_rate = any_of({30, 60, 90});
    const double turn = any_number(60, 180);
    const Recording run =
        turning({fmt::format("world={{tick_rate: {}, frame_rate: {}, interpolation: false}}", tick_rate,
                             tick_rate * frames_in_tick),
                 "bodies.crate={box: null, sphere: 0.001, position: [0, 1.5, -1.5]}",
                 "players.ann.carry.model=teleport", fmt::format("players.ann.script.1.look.yaw={}", turn)});
    const double expected = 1.5 * radians(turn / 2) / tick_rate * (1 - 1.0 / frames_in_tick);
    RC_ASSERT(std::abs(view_jitter_of(run) / expected - 1) < 0.05);
  });
}

TEST(ViewJitter, IsCuredByInterpolationAtAnyFrameRate) {
  for (const char* frames : {"world.frame_rate=50", "world.frame_rate=90", "world.frame_rate=165",
                             "world={frame_unevenness: 0.3, hitch_rate: 0.5}"}) {
    EXPECT_THAT(turning({frames}).failed_checks(), IsEmpty()) << frames;
    EXPECT_THAT(turning({frames, "world.interpolation=false"}).failed_checks(), ElementsAre("view_jitter"))
        << frames;
  }
}

TEST(ViewJitter, IsNoneForALoadThatIsPlacedInEachFrame) {
  const Overrides placed{"players.ann.carry={model: teleport, orientation: follow_view}",
                         "players.ann.script.0={grab: crate}"};
  Overrides in_frames = placed;
  in_frames.emplace_back("players.ann.carry.update=frame");
  EXPECT_GT(view_jitter_of(turning(placed)), 0.005);
  EXPECT_LT(view_jitter_of(turning(in_frames)), 1e-6);
}

TEST(ViewJitter, RanksStairsByTheirRise) {
  const auto on_steps = [](double rise) {
    Overrides overrides{"bodies.landing=null"};
    for (int i = 1; i <= 9; ++i)
      overrides.push_back(
          fmt::format("bodies.step_{}.position=[0, {}, {}]", i, (rise - 0.09) * i, -2.85 - 0.3 * i));
    return view_jitter_of(simulate_file("field/stairs_in_view_control.yaml", overrides));
  };
  EXPECT_GT(on_steps(0.18), on_steps(0.12));
  EXPECT_GT(on_steps(0.12), on_steps(0.06));
  EXPECT_GT(on_steps(0.06), view_jitter_of(simulate_file("field/stairs_in_view.yaml")));
}

TEST(ViewJitter, ExcusesALoadThatLagsBehindAWavingView) {
  const std::string waving =
      "players.ann.script.1={at: 1, look: null, over: null, repeat: 8, steps: "
      "[{look: {yaw: 10}, over: 0.15}, {look: {yaw: -10}, over: 0.15}]}";
  EXPECT_THAT(turning({waving}).failed_checks(), IsEmpty());
}

TEST(Frames, AreNeededByWhatSpeaksOfThem) {
  const std::string yaml =
      "duration: 1\nbodies: {box: {box: [1, 1, 1]}}\nplayers: {ann: {position: [5, 0, 0]}}";
  EXPECT_THAT(problems_in(yaml, {"players.ann.carry.update=frame"}), HasSubstr("needs 'world.frame_rate'"));
  EXPECT_THAT(problems_in(yaml, {"world.frame_rate=60", "players.ann.carry={update: frame, model: guarded}"}),
              HasSubstr("the model 'guarded'"));
  EXPECT_THAT(problems_in(yaml, {"limits.view_jitter=0.01"}), HasSubstr("can never fail: nothing is drawn"));
  EXPECT_THAT(problems_in(yaml, {"world.frame_rate=60", "bodies.box.limits.view_jitter=0.01"}),
              HasSubstr("not carryable"));
  EXPECT_EQ(problems_in(yaml, {"limits.view_jitter=off"}), "ok");
  EXPECT_EQ(parse_scenario(yaml, "s.yaml", {"world.interpolation=true"}).ignored_keys.size(), 1);
}

}  // namespace
}  // namespace carrysim::test
