#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

/// The value of a Python expression in `j`, the result of one hunt of the gauntlet.
std::string hunt_gauntlet(const std::string& name, const std::string& model, int runs,
                          const std::string& expression) {
  const Sandbox sandbox;
  sandbox.write("query.py",
                "import json, sys\nj = json.load(sys.stdin)\nprint(" + expression + ", end='')\n");
  return sandbox
      .run("hunt '" + source_path("scenarios/gauntlet/" + name + ".yaml") +
           "' --set 'players.*.carry.model=" + model + "' --runs " + std::to_string(runs) +
           " --seed 1 --no-shrink -j 1 --json | python3 query.py")
      .out;
}

class Gauntlet : public testing::TestWithParam<const char*> {};

TEST_P(Gauntlet, GuardedPassesWhatTunnelsUnderAVelocitySpring) {
  EXPECT_EQ(hunt_gauntlet(GetParam(), "guarded", 16, "j['runs'] >= 15, j['checks']"), "True {}");
  EXPECT_EQ(hunt_gauntlet(GetParam(), "velocity_spring", 80, "'tunneling' in j['checks']"), "True");
}

INSTANTIATE_TEST_SUITE_P(Hunts, Gauntlet,
                         testing::Values("box_wall", "corner", "deck", "doorway", "frozen_props",
                                         "loose_props", "mesh_wall", "passing_posts", "pinned",
                                         "swinging_door", "throw", "two_carriers"));

TEST(GauntletInTheOpen, GuardedDropsNothingAndLagsLessThanAVelocitySpring) {
  const auto lag = [](const char* model) {
    return std::stod(hunt_gauntlet("open", model, 30, "j['metrics']['lag']['mean']"));
  };
  EXPECT_LT(lag("guarded"), 0.8 * lag("velocity_spring"));
  EXPECT_EQ(hunt_gauntlet("open", "guarded", 30, "j['runs'], j['dropped']['count']"), "30 0");
}

}  // namespace
}  // namespace carrysim::test
