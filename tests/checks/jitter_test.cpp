#include "support/matchers.hpp"
#include "support/puppet.hpp"

namespace carrysim::test {
namespace {

constexpr const char* free_cube = R"(
duration: 3
world: {gravity: [0, 0, 0]}
bodies:
  crate: {box: [1, 1, 1]}
)";

/// A sine wave that spans 1 from peak to peak, and starts on a peak.
double wave(double hertz, double time) { return std::cos(2 * std::numbers::pi * hertz * time) / 2; }

double jitter_of(const std::function<Vec3(double)>& position, const Overrides& overrides = {}) {
  return puppeteer(
             free_cube, [&](Puppets& p) { p["crate"].pose.position = position(p.time()); }, overrides)
      .metrics("crate")
      .jitter;
}

double jitter_of_turn(const std::function<Vec3(double)>& angles, const Overrides& overrides = {}) {
  return puppeteer(
             free_cube, [&](Puppets& p) { p["crate"].pose.rotation = from_euler(angles(p.time())); },
             overrides)
      .metrics("crate")
      .jitter;
}

TEST(Jitter, FiresOnAThirtyHertzBuzz) {
  const Recording run =
      puppeteer(free_cube, [](Puppets& p) { p["crate"].pose.position.x = 0.01 * wave(30, p.time()); });
  ASSERT_THAT(run.failed_checks(), ElementsAre("jitter"));
  EXPECT_EQ(run.findings.failures.front().message, "crate shakes by 10 mm peak to peak (limit 5 mm)");
  EXPECT_NEAR(static_cast<double>(run.findings.failures.front().tick), 33, 3);
}

TEST(Jitter, MeasuresPeakToPeakInAnyDirection) {
  for (const Vec3 direction : {Vec3{1, 0, 0}, up, normalized(Vec3{1, -2, 3})}) {
    EXPECT_NEAR(jitter_of([&](double t) { return direction * (0.004 * wave(30, t)); }), 0.004, 1e-9);
  }
}

TEST(Jitter, MeasuresAnyFastFrequencyAtAnyTickRate) {
  for (const int rate : {30, 60, 144, 240}) {
    for (const double hertz : {4.5, 5.0, 7.0, 11.0, 15.0}) {
      const double found = jitter_of([&](double t) { return Vec3{0.02 * wave(hertz, t)}; },
                                     {"world.tick_rate=" + std::to_string(rate)});
      // A sample can be half a tick from a peak.
      const double sampled = 0.02 * std::max(0.6, std::cos(std::numbers::pi * hertz / rate));
      EXPECT_GT(found, 0.85 * sampled) << hertz << " Hz at " << rate;
      EXPECT_LT(found, 0.022) << hertz << " Hz at " << rate;
    }
  }
}

TEST(Jitter, MeasuresARotationalBuzzAtTheFarthestCorner) {
  EXPECT_NEAR(jitter_of_turn([](double t) { return up * wave(30, t); }), radians(1) * std::numbers::sqrt2 / 2,
              1e-9);
}

TEST(Jitter, ARodThatRollsBackAndForthHardlyMoves) {
  const Overrides rod{"bodies.crate.box=[4, 0.03, 0.04]"};
  EXPECT_NEAR(jitter_of_turn([](double t) { return Vec3{wave(30, t)}; }, rod), radians(1) * 0.025, 1e-9);
}

TEST(Jitter, FindsABuzzOnTopOfWalking) {
  for (const Vec3 direction : {Vec3{1, 0, 0}, up, Vec3{0, 0, 1}}) {
    EXPECT_NEAR(jitter_of([&](double t) {
                  return Vec3{0, 0, -1.5 * t} + direction * (0.01 * wave(30, t));
                }),
                0.01, 1e-9);
  }
  EXPECT_NEAR(jitter_of([](double t) { return Vec3{6 * t + 0.01 * wave(6, t)}; }), 0.01, 0.001);
}

TEST(Jitter, FindsABuzzOnTopOfAWideSway) {
  EXPECT_NEAR(jitter_of([](double t) { return Vec3{2 * wave(0.5, t) + 0.01 * wave(30, t)}; }), 0.01, 0.002);
}

TEST(Jitter, FindsALargeShakeUnderASmallRipple) {
  EXPECT_NEAR(jitter_of([](double t) { return Vec3{0.03 * wave(5, t) + 0.002 * wave(30, t)}; }), 0.03, 0.003);
}

TEST(Jitter, NeedsHalfASecond) {
  const auto burst = [](double seconds) {
    return jitter_of([=](double t) { return Vec3{t > 1 && t < 1 + seconds ? 0.02 * wave(30, t) : 0}; });
  };
  EXPECT_EQ(burst(0.4), 0);
  EXPECT_NEAR(burst(0.65), 0.02, 1e-9);
}

TEST(Jitter, IsQuietOnSlowBackAndForth) {
  for (const double hertz : {0.5, 2.0, 3.0}) {
    EXPECT_EQ(jitter_of([&](double t) { return Vec3{1, 1, 0} * wave(hertz, t); }), 0) << hertz << " Hz";
    // Strafing reverses at once, which has fast harmonics.
    EXPECT_EQ(jitter_of([&](double t) { return Vec3{std::abs(std::fmod(t * hertz, 1) - 0.5)}; }), 0)
        << hertz << " Hz";
  }
}

TEST(Jitter, IsQuietOnASprint) {
  EXPECT_EQ(jitter_of([](double t) { return Vec3{std::max(0.0, t - 1) * 12, 0, t * t}; }), 0);
}

TEST(Jitter, ASmallSnagDoesNotMakeAccelerationAShake) {
  // Speeding up at 2 m/s² strays 11 mm from a straight line in each cycle. Each snag takes back 0.7 mm.
  EXPECT_LT(jitter_of([](double t) { return Vec3{t * t - 0.0007 * std::floor(4.7 * t)}; }), 0.003);
}

TEST(Jitter, IsQuietOnAFastTurn) {
  const auto whirl = [](double t) {
    return from_euler({0, std::clamp(t - 1, 0.0, 0.25) * 1440, 0}) * Vec3{0, 0, -1.5};
  };
  EXPECT_EQ(jitter_of(whirl), 0);
}

TEST(Jitter, IsQuietOnASteadySpin) {
  EXPECT_EQ(jitter_of_turn([](double t) { return up * (3000 * t); }), 0);
}

TEST(Jitter, IsQuietOnAnImpact) {
  EXPECT_EQ(jitter_of([](double t) { return Vec3{t < 1 ? 8 * t : 11 - 3 * t}; }), 0);
}

TEST(Jitter, IsQuietOnAFlightOfSteps) {
  EXPECT_EQ(jitter_of([](double t) { return Vec3{2 * t, 0.17 * std::floor(7 * t)}; }), 0);
}

TEST(Jitter, IsQuietOnADyingBounce) {
  for (const char* restitution : {"0.5", "0.7", "0.8", "0.9"}) {
    const Recording run =
        simulate(R"(
duration: 10
bodies:
  floor: {type: static, box: [10, 1, 10], position: [0, -0.5, 0], restitution: 1}
  ball: {sphere: 0.2, position: [0, 0.7, 0]}
)",
                 {std::string("bodies.ball.restitution=") + restitution, "world.substeps=4"});
    EXPECT_THAT(run.failed_checks(), IsEmpty()) << restitution;
  }
}

TEST(Jitter, IsQuietOnIdleJiggleHoweverLively) {
  const Recording run = simulate(R"(
duration: 4
bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  toy: {box: [0.2, 0.2, 0.2], mass: 0.5, position: [0, 0.1, 0], carryable: {jiggle_frequency: 8, jiggle_amount: 0.3}}
)");
  EXPECT_GT(length(run.last("toy").pose.position - run.at_tick("toy", 0).pose.position), 0.02);
  EXPECT_EQ(run.metrics("toy").jitter, 0);
}

TEST(Jitter, ASlowShakeShowsThroughTheJiggleOfAHeavyCrate) {
  const auto pull = [](Puppets& p) {
    p["crate"].pose.position.x = 0.04 * wave(5, p.time());
    p["crate"].jiggled = p.tick() % 40 == 0;
  };
  EXPECT_NEAR(
      puppeteer(free_cube, pull, {"bodies.crate={mass: 20, carryable: true}"}).metrics("crate").jitter, 0.04,
      0.001);
}

TEST(Jitter, OnADeckOnlyMotionOfItsOwnCounts) {
  const auto on_shaking_deck = [](double follows, double own_buzz) {
    const auto pull = [=](Puppets& p) {
      const double shake = 0.02 * wave(6, p.time());
      p["deck"].pose.position.x = 3 * p.time() + shake;
      p["crate"].pose.position = {3 * p.time() + follows * shake, 0, own_buzz * wave(30, p.time())};
    };
    return puppeteer(free_cube, pull, {"bodies.deck={type: kinematic, box: [6, 1, 6], position: [0, -1, 0]}"})
        .metrics("crate")
        .jitter;
  };
  EXPECT_EQ(on_shaking_deck(1, 0), 0);
  EXPECT_EQ(on_shaking_deck(0, 0), 0);
  EXPECT_NEAR(on_shaking_deck(1, 0.01), 0.01, 1e-9);
}

TEST(Jitter, ARelaxedSpanCoversAShakeThatEndsWithIt) {
  const auto shake_until = [](double end) {
    const auto pull = [=](Puppets& p) {
      p["crate"].pose.position.x = p.time() < end ? 0.02 * wave(30, p.time()) : 0;
    };
    return puppeteer(free_cube, pull, {"limits={jitter: off, during: [0, 1]}"}).failed_checks();
  };
  EXPECT_THAT(shake_until(1), IsEmpty());
  EXPECT_THAT(shake_until(2), ElementsAre("jitter"));
}

}  // namespace
}  // namespace carrysim::test
