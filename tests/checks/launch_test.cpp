#include <fmt/core.h>

#include "support/matchers.hpp"
#include "support/puppet.hpp"

namespace carrysim::test {
namespace {

constexpr const char* open_floor = R"(
duration: 2
bodies:
  floor: {type: static, box: [400, 1, 400], position: [0, -0.5, 0]}
  crate: {box: [0.4, 0.4, 0.4], mass: 5, position: [0, 0.2, 0]}
)";

/// One tick at a velocity, as a solver would take it.
void glide(Puppets& p, const std::string& name, Vec3 velocity) {
  p[name].velocity = velocity;
  if (p.tick() > 0) p[name].pose.position += velocity / 60;
}

Recording slide(const std::function<double(double)>& speed, const Overrides& overrides = {}) {
  return puppeteer(
      open_floor,
      [&](Puppets& p) {
        glide(p, "crate", {speed(p.time()), 0, 0});
      },
      overrides);
}

Recording bolt(double speed, const Overrides& overrides = {}) {
  return slide([speed](double t) { return t > 1 ? speed : 0; }, overrides);
}

TEST(Launch, FiresWhenABodyBoltsByItself) {
  const Recording run = bolt(4);
  ASSERT_THAT(run.failed_checks(), ElementsAre("launch"));
  EXPECT_EQ(run.findings.failures[0].message,
            "crate moves at 4 m/s, and nothing accounts for 4 m/s of that (limit 1 m/s)");
  EXPECT_EQ(run.findings.failures[0].tick, 63);
}

TEST(Launch, FiresWhenABodyGathersSpeedSlowly) {
  EXPECT_THAT(slide([](double t) { return 0.1 * t; }, {"duration=12"}).failed_checks(),
              ElementsAre("launch"));
}

TEST(Launch, FiresWhenAFastBodyGetsFaster) {
  EXPECT_THAT(slide([](double t) { return t > 1 ? 12 : 10; }).failed_checks(), ElementsAre("launch"));
}

TEST(Launch, IsQuietAtTheStartingVelocityAndOnASingleOddTick) {
  EXPECT_THAT(slide([](double) { return 30; }).failed_checks(), IsEmpty());
  EXPECT_THAT(slide([](double t) { return t == 1 ? 5 : 0; }).failed_checks(), IsEmpty());
}

TEST(Launch, EnergyThatWasLostPaysForABounceButNotForLong) {
  const auto stops_for = [](double pause) {
    return slide([pause](double t) { return t < 0.5 ? 5 : t < 0.5 + pause ? 0 : -5; }).failed_checks();
  };
  EXPECT_THAT(stops_for(0.05), IsEmpty());
  EXPECT_THAT(stops_for(0.5), ElementsAre("launch"));
}

TEST(Launch, ABlowThatThawsABodyAccountsForItsSpeed) {
  const Recording run =
      simulate(open_floor, {"world.tick_rate=30", "duration=0.6",
                            "bodies.crate={box: [0.23, 0.27, 0.4], mass: 14, position: [0, 1.5, -1.5], "
                            "rotation: [69, -127, 125], friction: 0.97, carryable: true}",
                            "bodies.panel={box: [1.85, 2.4, 0.24], mass: 1.5, position: [0, 1.2, -2.7], "
                            "rotation: [0, -8, 0], freeze: {thaw_impact: 12.7}}",
                            "players.ann={carry: {model: guarded, orientation: keep}, script: [{grab: "
                            "crate}, {at: 0.2, hold_distance: 3.47, over: 0.033}, {throw: 6.4}]}"});
  EXPECT_GT(length(run.at_tick("panel", 10).velocity), 5);
  EXPECT_THAT(run.failed_checks(), IsEmpty());
}

TEST(Launch, TakesItsLimitFromTheScenarioOrTheBody) {
  EXPECT_THAT(bolt(0.8).failed_checks(), IsEmpty());
  EXPECT_THAT(bolt(0.8, {"limits.launch=0.5"}).failed_checks(), ElementsAre("launch"));
  EXPECT_THAT(bolt(4, {"bodies.crate.limits.launch=5"}).failed_checks(), IsEmpty());
  EXPECT_THAT(bolt(4, {"limits={launch: off, during: [0.9, 1.1]}"}).failed_checks(), IsEmpty());
  EXPECT_TRUE(bolt(4, {"expect_failure=[{check: launch, body: crate}]"}).findings.passed());
}

TEST(Launch, AnImpulseAccountsOnlyForItsOwnBodyAndTime) {
  EXPECT_THAT(bolt(9, {"timeline=[{at: 1, impulse: crate, linear: [45, 0, 0]}]"}).failed_checks(), IsEmpty());
  EXPECT_THAT(bolt(9, {"timeline=[{at: 0.5, impulse: crate, linear: [45, 0, 0]}]"}).failed_checks(),
              ElementsAre("launch"));
  EXPECT_THAT(bolt(9, {"bodies.far={sphere: 0.2, position: [0, 0.2, 9]}",
                       "timeline=[{at: 1, impulse: far, linear: [45, 0, 0]}]"})
                  .failed_checks(),
              ElementsAre("launch"));
}

/// A ram comes at 3 m/s, touches the crate after a second, and goes on at `ram_after`.
std::vector<std::string> ram_crate(const std::string& ram, double ram_after, double crate_after) {
  const auto pull = [=](Puppets& p) {
    glide(p, "ram", {p.tick() > 60 ? ram_after : 3, 0, 0});
    glide(p, "crate", {p.tick() > 60 ? crate_after : 0, 0, 0});
  };
  return puppeteer(open_floor, pull,
                   {"bodies.ram={box: [0.4, 0.4, 0.4], position: [-3.4, 0.2, 0], " + ram + "}"})
      .failed_checks();
}

TEST(Launch, ACollisionAccountsForTwiceTheSpeedOfWhatHits) {
  for (const char* ram : {"mass: 5000", "type: kinematic"}) {
    EXPECT_THAT(ram_crate(ram, 2.9, 6), IsEmpty()) << ram;
    EXPECT_THAT(ram_crate(ram, 2.9, 9), ElementsAre("launch")) << ram;
  }
}

TEST(Launch, ACollisionAccountsForNoMoreEnergyThanTheOtherBodyLost) {
  EXPECT_THAT(ram_crate("mass: 5", 0, 3), IsEmpty());
  EXPECT_THAT(ram_crate("mass: 0.1", 0, 3), ElementsAre("launch"));
}

TEST(Launch, AJiggleAccountsForAWalkingPace) {
  const auto jiggle_to = [](double speed) {
    return puppeteer(open_floor,
                     [speed](Puppets& p) {
                       glide(p, "crate", {p.tick() >= 60 ? speed : 0, 0, 0});
                       p["crate"].jiggled = p.tick() == 60;
                     })
        .failed_checks();
  };
  EXPECT_THAT(jiggle_to(2.5), IsEmpty());
  EXPECT_THAT(jiggle_to(3.5), ElementsAre("launch"));
}

TEST(Launch, APushAccountsForTheWalkersPace) {
  const auto push_to = [](double speed) {
    const auto pull = [speed](Puppets& p) {
      glide(p, "ann", {3, 0, 0});
      glide(p, "crate", {p.tick() >= 60 ? speed : 0, 0, 0});
    };
    return puppeteer(open_floor, pull,
                     {"players.ann={position: [-4, 0, 0], script: [{walk: [3, 0], for: 2}]}"})
        .failed_checks();
  };
  EXPECT_THAT(push_to(3.5), IsEmpty());
  EXPECT_THAT(push_to(5), ElementsAre("launch"));
}

TEST(Launch, FiresWhenAPlayerOutrunsItsScript) {
  const auto move_at = [](Vec3 velocity) {
    return puppeteer(open_floor,
                     [velocity](Puppets& p) { glide(p, "ann", p.tick() >= 60 ? velocity : Vec3{}); },
                     {"players.ann={position: [5, 0, 0], script: [{walk: [2, 0], for: 2}]}"})
        .failed_checks();
  };
  EXPECT_THAT(move_at({2, 0, 0}), IsEmpty());
  EXPECT_THAT(move_at({6, 0, 0}), ElementsAre("launch"));
  EXPECT_THAT(move_at({0, 6, 0}), ElementsAre("launch"));
}

TEST(Launch, FiresWhenAPlayersOwnWeightShootsItOffABall) {
  const auto roll_off = [](Puppets& p) {
    const double speed = std::min(3.0, 10 * p.time());
    glide(p, "crate", {speed, 0, 0});
    p["crate"].angular_velocity = {0, 0, -speed / 0.2};
    glide(p, "ann", {2 * speed, 0, 0});
    p["ann"].grounded = true;
    p["ann"].ground = p.id("crate");
  };
  const Recording run = puppeteer(open_floor, roll_off,
                                  {"players.ann={position: [0, 0.4, 0]}",
                                   "bodies.crate={box: null, sphere: 0.2, limits: {launch: off}}"});
  ASSERT_THAT(run.failed_checks(), ElementsAre("launch"));
  EXPECT_EQ(run.findings.failures[0].body, "ann");
}

struct HonestMotion {
  const char* name;
  const char* yaml;
  const char* subject;  ///< It must reach `speed`, or the case would show nothing.
  double speed;
};

void PrintTo(const HonestMotion& motion, std::ostream* out) { *out << motion.name; }

const std::vector<HonestMotion> honest_motions{
    {"LongFall", "bodies: {b: {box: [1, 1, 1], position: [0, 40, 0], ccd: true}}", "b", 20},
    {"Bounces", "bodies: {floor: {restitution: 1}, b: {sphere: 0.2, position: [0, 3, 0], restitution: 1}}",
     "b", 6},
    {"Impulse",
     "bodies: {b: {sphere: 0.2, position: [0, 0.2, 0]}, c: {sphere: 0.2, position: [0.41, 0.2, 0]}}\n"
     "timeline: [{at: 1, impulse: b, linear: [12, 0, 0]}]",
     "c", 4},
    {"Damage",
     "bodies: {b: {box: [0.5, 0.5, 0.5], position: [0, 0.25, 0], freeze: true}}\n"
     "timeline: [{at: 1, damage: b, amount: 60, direction: [1, 1, 0]}]",
     "b", 6},
    {"Teleport",
     "bodies: {b: {sphere: 0.3, position: [0, 0.3, 0]}}\ntimeline: [{at: 1, teleport: b, position: [0, 4, "
     "0]}]",
     "b", 6},
    {"Spawn",
     "bodies: {b: {sphere: 0.3, position: [0, 1, 0], velocity: [9, 0, 0]}}\ntimeline: [{at: 1, spawn: b}]",
     "b", 8},
    {"HeavyBatsLight",
     "bodies:\n  bat: {sphere: 0.3, mass: 80, position: [-2, 0.3, 0], velocity: [8, 0, 0], restitution: 1}\n"
     "  b: {sphere: 0.3, mass: 0.1, position: [0, 0.3, 0], restitution: 1}",
     "b", 10},
    {"Cradle",
     "bodies:\n  a: {sphere: 0.2, position: [-1, 0.2, 0], velocity: [8, 0, 0], restitution: 1}\n"
     "  m: {sphere: 0.2, position: [0, 0.2, 0], restitution: 1}\n  b: {sphere: 0.2, position: [0.4, 0.2, 0], "
     "restitution: 1}",
     "b", 2},
    {"SpinIntoTravel",
     "bodies: {b: {cylinder: {radius: 0.3, height: 0.2}, position: [0, 0.3, 0], rotation: [90, 0, 0], "
     "angular_velocity: [0, 0, 2500]}}",
     "b", 3},
    {"TopplingPole",
     "bodies:\n  pole: {box: [0.1, 4, 0.1], mass: 30, position: [0.2, 2, 0], rotation: [0, 0, -6]}\n"
     "  b: {sphere: 0.15, mass: 0.2, position: [3.8, 0.15, 0.1]}",
     "pole", 3},
    {"Catapult",
     "bodies:\n  post: {type: static, box: [0.1, 0.5, 0.1], position: [0, 0.25, 0.5]}\n"
     "  arm: {box: [3, 0.1, 0.4], mass: 2, position: [1, 0.6, 0]}\n  rest: {type: static, box: [0.1, 0.55, "
     "0.4], position: [2.3, 0.275, 0]}\n"
     "  b: {box: [0.2, 0.2, 0.2], mass: 0.2, position: [2.3, 0.75, 0]}\n  weight: {box: [0.3, 0.3, 0.3], "
     "mass: 80, position: [-0.4, 2, 0]}\n"
     "joints: {j: {type: hinge, body: arm, other: post, anchor: [0, 0.6, 0], axis: [0, 0, 1]}}",
     "b", 5},
    {"PlayerOnASeesaw",
     "bodies:\n  post: {type: static, box: [0.1, 0.5, 0.1], position: [0, 0.25, 0.9]}\n"
     "  arm: {box: [4, 0.1, 1], mass: 5, position: [1, 0.6, 0]}\n  rest: {type: static, box: [0.1, 0.55, "
     "0.4], position: [2.8, 0.275, 0]}\n"
     "  b: {box: [0.2, 0.2, 0.2], mass: 0.2, position: [2.8, 0.75, 0]}\nplayers: {ann: {position: [-0.7, "
     "1.5, 0]}}\n"
     "joints: {j: {type: hinge, body: arm, other: post, anchor: [0, 0.6, 0], axis: [0, 0, 1]}}",
     "b", 2},
    {"DoorRammedNearItsHinge",
     "bodies:\n  post: {type: static, box: [0.1, 2, 0.1], position: [-0.1, 1, 0]}\n"
     "  b: {box: [3, 1.8, 0.1], mass: 10, position: [1.5, 1, 0]}\n"
     "  ram: {type: kinematic, sphere: 0.1, position: [0.3, 1, 1], path: [{at: 1, position: [0.3, 1, "
     "-0.1]}]}\n"
     "joints: {j: {type: hinge, body: b, other: post, anchor: [0, 1, 0]}}",
     "b", 3.5},
    {"DoublePendulum",
     "bodies:\n  hook: {type: static, sphere: 0.05, position: [0, 4, 0]}\n"
     "  a: {box: [1.5, 0.2, 0.2], mass: 10, position: [0.75, 4, 0]}\n  b: {box: [1, 0.2, 0.2], mass: 1, "
     "position: [2, 4, 0]}\n"
     "joints: {j: {body: a, other: hook, anchor: [0, 4, 0]}, k: {body: b, other: a, anchor: [1.5, 4, 0]}}",
     "b", 6},
    {"Throw",
     "bodies: {b: {sphere: 0.2, position: [0, 0.2, -1.5], carryable: true}}\n"
     "players: {ann: {script: [{at: 0.5, grab: b}, {throw: 15}]}}",
     "b", 14},
    {"HeldBodyBatsAProp",
     "bodies:\n  bat: {box: [0.4, 0.4, 0.4], mass: 5, position: [0, 1.5, -1.5], carryable: true}\n"
     "  tee: {type: static, box: [0.2, 1.2, 0.2], position: [-1, 0.6, -1.1]}\n  b: {box: [0.2, 0.5, 0.2], "
     "mass: 0.2, position: [-1, 1.45, -1.1]}\n"
     "players: {ann: {carry: {model: velocity_spring}, script: [{grab: bat}, {at: 1, look: {yaw: 90}, over: "
     "0.3}]}}",
     "b", 4},
    {"TossedFromATray",
     "bodies:\n  tray: {box: [1, 0.1, 1], mass: 3, position: [0, 1.5, -1.5], carryable: true}\n"
     "  b: {box: [0.2, 0.2, 0.2], mass: 0.3, position: [0, 1.65, -1.5]}\n"
     "players: {ann: {carry: {model: velocity_spring, orientation: keep}, script: [{grab: tray}, {at: 1, "
     "look: {pitch: 30}, over: 0.1}]}}",
     "b", 3},
    {"LimbOfAHeldBody",
     "bodies:\n  grip: {box: [0.3, 0.3, 0.3], mass: 3, position: [0, 1.5, -1.5], carryable: true}\n"
     "  b: {box: [0.15, 0.6, 0.15], mass: 0.5, position: [0, 1, -1.5]}\njoints: {j: {body: b, other: grip, "
     "anchor: [0, 1.33, -1.5]}}\n"
     "players: {ann: {script: [{grab: grip}, {at: 1, look: {yaw: 170}, over: 0.6}]}}",
     "b", 4},
    {"DeckTakesOff",
     "bodies:\n  deck: {type: kinematic, box: [9, 0.4, 9], position: [0, 0.2, 0], path: [{at: 0.5}, {at: 2, "
     "position: [6, 5, 0], ease: in}]}\n"
     "  b: {box: [0.5, 0.5, 0.5], position: [2, 0.65, 0]}\nplayers: {ann: {position: [0, 0.4, 0], script: "
     "[{at: 1.5, jump: 4}]}}",
     "b", 6},
    {"JumpOffAShip",
     "bodies: {ship: {type: kinematic, box: [4, 1, 4], position: [0, 3, 0], velocity: [12, 0, 0]}}\n"
     "players: {ann: {position: [0, 3.5, 0], script: [{at: 0.5, jump: 5}, {walk: [0, 4], for: 2}]}}",
     "ann", 15},
    {"SprintUpStairs",
     "bodies:\n  s1: {type: static, box: [3, 0.3, 9], position: [0, 0.15, -6]}\n  s2: {type: static, box: "
     "[3, 0.6, 9], position: [0, 0.3, -6.3]}\n"
     "  s3: {type: static, box: [3, 0.9, 9], position: [0, 0.45, -6.6]}\nplayers: {ann: {script: [{walk: [0, "
     "-7], for: 2.5}]}}",
     "ann", 7},
    {"RideOnAKickedSled",
     "bodies: {sled: {box: [2, 0.2, 2], mass: 200, friction: 0.05, position: [0, 0.1, 0]}}\nplayers: {ann: "
     "{position: [0, 0.2, 0]}}\n"
     "timeline: [{at: 0.5, impulse: sled, linear: [1200, 0, 0]}]",
     "ann", 4},
    {"SprintIntoProps",
     "bodies: {b: {sphere: 0.4, mass: 0.5, position: [0.1, 0.4, -3]}, c: {box: [0.6, 0.9, 0.6], mass: 2, "
     "position: [0, 0.45, -6]}}\n"
     "players: {ann: {script: [{walk: [0, -6], for: 2}]}}",
     "b", 4},
};

class Honest : public testing::TestWithParam<HonestMotion> {};

TEST_P(Honest, MotionIsNoLaunch) {
  const HonestMotion& motion = GetParam();
  for (const int rate : {30, 60, 120}) {
    const Recording run = simulate(std::string("duration: 3\n") + motion.yaml,
                                   {"bodies.floor={type: static, box: [400, 4, 400], position: [0, -2, 0]}",
                                    fmt::format("world.tick_rate={}", rate)});
    double top = 0;
    for (Tick tick = 0; tick <= run.last_tick(); ++tick)
      top = std::max(top, length(run.at_tick(motion.subject, tick).velocity));
    EXPECT_GT(top, motion.speed) << rate << " Hz";
    for (const Failure& failure : run.findings.failures)
      EXPECT_NE(failure.check, Check::launch) << rate << " Hz: " << failure.message;
  }
}

INSTANTIATE_TEST_SUITE_P(Launch, Honest, testing::ValuesIn(honest_motions),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace carrysim::test
