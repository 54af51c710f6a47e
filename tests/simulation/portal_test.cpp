#include <fmt/core.h>

#include "carry/model_type.hpp"
#include "core/random.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

// Ann lifts a lamp, jumps, and is still in the air and looking down when the portal takes her.
constexpr const char* lamp_yaml = R"(
duration: 2
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  lamp: {box: [0.3, 0.3, 0.3], position: [0, 1.5, -1.5], ccd: true, carryable: true}
players:
  ann:
    script: [{grab: lamp}, {look: {pitch: -10}, over: 1.5, background: true}, {at: 0.8, jump: 3}]
)";

/// A portal changes nothing that the carrier could notice, so the same run without it is the exact answer.
void expect_unnoticed(Overrides overrides, double yaw, const std::vector<std::string>& travellers,
                      double tolerance) {
  const Recording plain = simulate(lamp_yaml, overrides);
  overrides.push_back(
      fmt::format("timeline=[{{at: 1, teleport: ann, position: [9, {}, 7], yaw: {}, with_load: true}}]",
                  plain.at("ann", 1).pose.position.y, yaw));
  const Recording sent = simulate(lamp_yaml, overrides);
  const Pose change = Pose{{9, 0, 7}, from_euler({0, yaw, 0})};
  for (const std::string& name : travellers) {
    for (const double time : {1.04, 1.2, 2.0}) {
      const State& wanted = plain.at(name, time);
      const State& found = sent.at(name, time);
      EXPECT_LT(length(found.pose.position - change * wanted.pose.position), tolerance) << name << time;
      EXPECT_LT(length(found.velocity - change.rotation * wanted.velocity), 30 * tolerance) << name << time;
      EXPECT_LT(angle_between(found.pose.rotation, change.rotation * wanted.pose.rotation), 10 * tolerance)
          << name << time;
    }
  }
  EXPECT_EQ(sent.failed_checks(), plain.failed_checks());
}

TEST(Portal, NoModelNoticesIt) {
  Random random(1, "portals");
  for (const auto& model : carry::built_in_models()) {
    for (const char* orientation : {"free", "keep", "follow_view"}) {
      const Overrides overrides{
          fmt::format("players.ann.carry={{model: {}, orientation: {}}}", model->name, orientation),
          fmt::format("bodies.lamp.mass={}", random.uniform(1, 20)),
          fmt::format("world.tick_rate={}", 10 * std::round(random.uniform(3, 12)))};
      SCOPED_TRACE(testing::PrintToString(overrides));
      expect_unnoticed(overrides, random.uniform(-180, 180), {"ann", "lamp"}, on_jolt() ? 1e-4 : 1e-6);
    }
  }
}

TEST(Portal, TakesWhatHangsFromTheLoadAndItsOtherCarriers) {
  expect_unnoticed({"bodies.tag={sphere: 0.1, position: [0.1, 1.1, -1.5]}", "bodies.lamp.mass=10",
                    "joints.string={body: tag, other: lamp, anchor: [0, 1.35, -1.5]}",
                    "players.bob={position: [0, 0, -3], yaw: 180, script: [{grab: lamp}]}"},
                   120, {"ann", "bob", "lamp", "tag"}, 2e-3);
}

TEST(Portal, LeavesTheSpeedOfADeckBehind) {
  const Recording run = simulate(
      lamp_yaml, {"bodies.deck={type: kinematic, box: [4, 1, 4], position: [0, 5, 0], velocity: [3, 0, 0]}",
                  "bodies.lamp.position=[0, 7, -1.5]",
                  "players.ann={position: [0, 5.5, 0], carry: {model: guarded}, script: [{grab: lamp}]}",
                  "timeline=[{at: 1, teleport: ann, position: [-9, 0, 0], yaw: 90, with_load: true}]",
                  "expect=[{body: lamp, relative_to: ann, speed: {max: 0.01}, during: [0.9, 2]}]"});
  EXPECT_THAT(run.failed_checks(), IsEmpty());
}

TEST(Portal, RefusesWhatItCannotMean) {
  for (const std::string entry :
       {"teleport: lamp, position: [0, 1, 0], with_load: true", "teleport: lamp, yaw: 5",
        "teleport: ann, rotation: [0, 5, 0], with_load: true", "teleport: ann, rotation: [0, 5, 0], yaw: 5"})
    EXPECT_THROW(simulate(lamp_yaml, {"timeline=[{at: 1, " + entry + "}]"}), InputError) << entry;
}

}  // namespace
}  // namespace carrysim::test
