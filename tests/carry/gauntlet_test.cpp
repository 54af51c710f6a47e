#include "support/json.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

Json hunt_gauntlet(const std::string& name, const std::string& model, int runs) {
  const Reply reply = Sandbox().run("hunt '" + source_path("scenarios/gauntlet/" + name + ".yaml") +
                                    "' --set 'players.*.carry.model=" + model + "' --runs " +
                                    std::to_string(runs) + " --seed 1 --no-shrink -j 1 --json");
  return Json(reply.out);
}

class Gauntlet : public testing::TestWithParam<const char*> {};

TEST_P(Gauntlet, GuardedPassesWhatTunnelsUnderAVelocitySpring) {
  const Json guarded = hunt_gauntlet(GetParam(), "guarded", 16);
  EXPECT_GE(guarded["runs"].number(), 15);
  EXPECT_EQ(guarded["checks"].dump(), "{}");
  EXPECT_THAT(hunt_gauntlet(GetParam(), "velocity_spring", 80)["checks"].keys(), Contains("tunneling"));
}

INSTANTIATE_TEST_SUITE_P(Hunts, Gauntlet,
                         testing::Values("box_wall", "corner", "deck", "doorway", "frozen_props",
                                         "loose_props", "mesh_wall", "passing_posts", "pinned",
                                         "swinging_door", "throw", "two_carriers"));

class GauntletWithATruthOfItsOwn : public testing::TestWithParam<const char*> {};

/// In a room, an expectation says that all stays inside. The calm hunts say what must not spill or be kicked.
TEST_P(GauntletWithATruthOfItsOwn, GuardedMeetsWhatAnotherModelFails) {
  const std::string name = GetParam();
  const std::vector<std::string> failed = hunt_gauntlet(name, "guarded", 8)["checks"].keys();
  EXPECT_THAT(failed, testing::IsSubsetOf({"joint"}));
  const char* const rival = name == "surfing" ? "velocity_spring" : "teleport";
  EXPECT_THAT(hunt_gauntlet(name, rival, 8)["checks"].keys(), Contains("expect"));
}

INSTANTIATE_TEST_SUITE_P(Hunts, GauntletWithATruthOfItsOwn,
                         testing::Values("room/any_load", "room/bin", "room/level", "room/limb",
                                         "room/overweight", "room/ragdoll", "room/rod", "room/tiny",
                                         "room/tray", "calm/bin", "calm/tray", "surfing"));

TEST(GauntletInTheOpen, GuardedDropsNothingAndLagsLessThanAVelocitySpring) {
  const auto lag = [](const Json& hunt) { return hunt["metrics"]["lag"]["mean"].number(); };
  const Json guarded = hunt_gauntlet("open", "guarded", 30);
  EXPECT_LT(lag(guarded), 0.8 * lag(hunt_gauntlet("open", "velocity_spring", 30)));
  EXPECT_EQ(guarded["runs"].dump(), "30");
  EXPECT_EQ(guarded["dropped"]["count"].dump(), "0");
}

}  // namespace
}  // namespace carrysim::test
