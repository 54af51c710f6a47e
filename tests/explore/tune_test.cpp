#include "explore/range.hpp"

namespace carrysim::test {
namespace {

/// Sag is m·g / k, so it falls as the spring stiffens, until an expectation forbids that.
class Tuning : public ShootingRange {
 protected:
  Tuning() {
    write("scenarios/light.yaml",
          "include: ../lift.yaml\nduration: 5\nexpect: [{body: crate, height: {max: 1.4}, at: end}]\n");
    write("scenarios/heavy.yaml", "include: ../lift.yaml\nduration: 5\nbodies: {crate: {mass: 30}}\n");
    write("scenarios/control.yaml", std::string(pellet_yaml) + "expect_failure: tunneling\n");
  }

  const std::string tune_ =
      "tune --minimize sag --runs 40 --vary 'players.*.carry.spring_constant=400..4000'";
};

TEST_F(Tuning, FindsTheEdgeOfWhatPasses) {
  // The light crate must sag by 0.1 m, which allows 20 × 9.8 / 0.1 N/m.
  const Json result = query(tune_);
  EXPECT_NEAR(result["settings"]["players.*.carry.spring_constant"].number(), 1945, 15);
  EXPECT_EQ(result["scenarios"].dump(), R"(["heavy","light"])");
  EXPECT_NEAR(result["as_written"]["value"].number(), 0.31, 0.005);
  EXPECT_NEAR(result["best"]["value"].number(), 0.13, 0.005);
}

TEST_F(Tuning, PrintsAFragmentThatPasses) {
  const Reply reply = run(tune_ + " -j 1");
  EXPECT_EQ(reply.status, 0);
  EXPECT_EQ(run(tune_ + " -j 3").out, reply.out);
  write("_tuned.yaml", reply.out);
  write("tuned.yaml", "include: [scenarios/light.yaml, _tuned.yaml]\n");
  const Json result = query("run tuned.yaml");
  EXPECT_EQ(result["status"].text(), "passed");
  EXPECT_NEAR(result["metrics"]["crate"]["sag"].number(), 0.1, 0.005);
}

TEST_F(Tuning, ChoosesAmongValues) {
  EXPECT_THAT(run("tune scenarios/heavy.yaml --minimize sag --runs 10 --vary "
                  "players.ann.carry.model=force_spring,velocity_spring")
                  .out,
              HasSubstr("model: velocity_spring"));
}

TEST_F(Tuning, GivesEachScenarioOnlyItsOwnKeysAndThoseOfSet) {
  write("scenarios/pair.yaml", "include: heavy.yaml\nplayers: {ben: {bodiless: true}}\n");
  const Reply reply =
      run("tune --filter heavy --filter pair --minimize sag --runs 3 --set bodies.crate.mass=10 --vary "
          "'players.*.carry.spring_constant=500,600'");
  EXPECT_THAT(reply.out, AllOf(HasSubstr("which nothing in these ranges beats"),
                               HasSubstr("--- # For heavy\nbodies:\n  crate: {mass: 10}\nplayers:\n  ann: "
                                         "{carry: {spring_constant: 600}}\n--- # For pair")));
}

TEST_F(Tuning, SaysWhyNothingPasses) {
  const Reply reply = run("tune --minimize sag --runs 5 --vary players.ann.carry.spring_constant=3000..4000");
  EXPECT_EQ(reply.status, 1);
  EXPECT_EQ(reply.out, "");
  EXPECT_THAT(reply.err, HasSubstr("fails in light: crate has height"));
  EXPECT_THAT(run("tune --minimize lag --runs 3 --vary players.ann.carry.spring_constant=700..900").err,
              HasSubstr("no run showed any lag"));
}

TEST_F(Tuning, RefusesMistakes) {
  expect_refusal("tune --minimize sag --runs 3 --vary players.ann.carry.spring=1..2", "unknown key");
  expect_refusal("tune --minimize sag --vary players.bob.carry.spring_constant=1..2", "there is no 'bob'");
  expect_refusal("tune --minimize sag --vary duration=3", "expected one range");
  expect_refusal("tune --minimize speed --vary duration=3..4", "--minimize speed");
  expect_refusal("tune scenarios/control.yaml --minimize sag --vary duration=3..4", "controls");
}

TEST_F(Tuning, ALagBelowZeroIsNoBetterThanOneAbove) {
  // A wind blows the crate ahead of the hand, the more the stronger it is.
  write("wind.yaml", R"(duration: 4
world: {gravity: [0, 0, 0]}
bodies:
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 1.5, -1.5], carryable: true}
players:
  ann: {bodiless: true, script: [{grab: crate}, {walk: [0.5, 0], for: 4}]}
)");
  EXPECT_LT(query("run wind.yaml --set world.gravity.0=15")["metrics"]["crate"]["lag"].number(), -0.2);
  const Json result = query("tune wind.yaml --minimize lag --runs 40 --vary world.gravity.0=0..15");
  EXPECT_NEAR(result["best"]["value"].number(), 0, 0.005);
  EXPECT_NEAR(result["settings"]["world.gravity.0"].number(), 5, 0.5);
}

}  // namespace
}  // namespace carrysim::test
