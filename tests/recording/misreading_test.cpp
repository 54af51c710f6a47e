#include "recording/logs.hpp"

// Recordings that would get a wrong verdict if they were taken at their word.
namespace carrysim::test {
namespace {

/// "pass", the checks that fail, or the refusal.
std::string verdict_on(const std::string& rows, const std::vector<std::string>& overrides = {},
                       const Conventions& conventions = {}) {
  std::vector<std::string> checks;
  const std::string refusal = refusal_of([&] {
    const Scenario scenario = parse_scenario(pane_yaml, "s.yaml", overrides);
    for (const Failure& failure : analyze(log_of(rows, conventions), scenario, false).run.findings.failures)
      checks.emplace_back(name_of(failure.check));
  });
  return refusal != "ok" ? refusal : checks.empty() ? "pass" : join(checks, " ");
}

const std::string plain_header = "time,body,x,y,z\n";
const std::string resting_crate = "0,crate,-1,0.1,0\n1,crate,-1,0.1,0\n";

TEST(Pivots, APlayerWhoseRowsAreNotOfTheFeetIsRefusedUntilThePivotIsStated) {
  const std::string through_crate =
      plain_header +
      "0,crate,-1,0.1,0\n1.6,crate,-1,0.1,0\n0,ann,-5,0.9,0\n1.2,ann,-1,0.9,0\n1.6,ann,-1,0.9,0\n";
  EXPECT_THAT(verdict_on(through_crate),
              AllOf(StartsWith("r.csv:4:1: 'ann' stays 900 mm above"), HasSubstr("'pivot: center'")));
  EXPECT_THAT(verdict_on(through_crate, {"recorded={ann: {pivot: center}}"}), HasSubstr("penetration"));
  EXPECT_EQ(verdict_on(through_crate, {"recorded={ann: {pivot: origin}}"}), "pass");

  const std::string eyes = plain_header + "0,ann,-5,1.6,0\n1,ann,-4,1.6,0\n";
  EXPECT_THAT(verdict_on(eyes), HasSubstr("'pivot: [0, 1.6, 0]'"));
  EXPECT_EQ(verdict_on(eyes, {"recorded={ann: {pivot: [0, 1.6, 0]}}",
                              "expect=[{player: ann, height: {near: 0, within: 0.001}, always: true}]"}),
            "pass");
}

TEST(Pivots, APlayerWhoFallsOrLandsIsTakenAtTheFeet) {
  EXPECT_EQ(verdict_on(plain_header + "0,ann,-5,0.9,0\n0.3,ann,-5,0.9,0\n0.5,ann,-5,0,0\n1,ann,-5,0,0\n"),
            "pass");
  EXPECT_EQ(verdict_on(plain_header + "0,ann,-5,3,0\n1,ann,-5,0.9,0\n"), "pass");
}

TEST(Pivots, APivotTurnsWithItsBody) {
  // It lies on its side, so the middle of its bottom face is to the right of its center.
  const std::string row = "crate,-0.9,0.1,0,0,0,0.707107,0.707107\n";
  const Analysis analysis = analysis_of("time,body,x,y,z,qx,qy,qz,qw\n0," + row + "1," + row,
                                        {"recorded={crate: {pivot: [0, -0.1, 0]}}"});
  EXPECT_LT(length(analysis.run.final.at(0).second.pose.position - Vec3{-1, 0.1, 0}), 1e-6);
}

TEST(RecordedNames, StandForBodiesAndCarriers) {
  const std::string rows =
      "time,body,x,y,z,carrier\n0,Box (1),-1,1,0,Player\n1,Box (1),-1,1,0,player\n0,Player,-5,0,0,\n"
      "1,Player,-5,0,0,\n";
  EXPECT_EQ(verdict_on(rows, {"recorded={crate: {name: Box (1)}, ann: {name: Player}}",
                              "expect=[{body: crate, held: true, always: true}]"}),
            "pass");
  EXPECT_THAT(verdict_on(rows), HasSubstr("give its name under 'recorded'"));
  EXPECT_THAT(verdict_on(rows, {"recorded={crat: {name: Box}}"}), HasSubstr("did you mean 'crate'?"));
  EXPECT_THAT(verdict_on(rows, {"recorded={crate: {name: A}, ann: {name: A}}"}),
              HasSubstr("another body or player is recorded as 'A'"));
  EXPECT_EQ(settings_of(parse_scenario(pane_yaml, "s.yaml")).find("recorded"), nullptr);
}

TEST(RecordedCarriers, ASecondOneIsReadHoweverItIsWritten) {
  // The crate is inside both players.
  const std::vector<std::string> two{"players={ann: {position: [-5, 0, 0]}, bob: {position: [-3, 0, 0]}}",
                                     "bodies.crate.box=[2, 0.2, 0.2]"};
  const auto with = [&](const std::string& columns, const std::vector<std::string>& cells) {
    std::string rows = "time,body,x,y,z," + columns + "\n";
    for (const char* time : {"0", "1"}) {
      rows += fmt::format("{0},ann,-5,0,0\n{0},bob,-3,0,0\n", time);
      for (const std::string& cell : cells) rows += fmt::format("{},crate,-4,1,0,{}\n", time, cell);
    }
    return rows;
  };
  EXPECT_THAT(verdict_on(with("carrier", {"ann"}), two), HasSubstr("penetration"));
  std::vector<std::string> counted = two;
  counted.emplace_back("expect=[{body: crate, carriers: 2, always: true}]");
  for (const std::string& rows :
       {with("carrier", {"ann", "bob"}), with("carrier", {"bob+ann"}), with("carriers", {"Ann Bob"}),
        with("carrier", {R"("['ann', 'bob']")"}), with("carrier,carrier_2", {"ann,bob"})})
    EXPECT_EQ(verdict_on(rows, counted), "pass") << rows;
  EXPECT_THAT(verdict_on(with("carrier", {"ann+bobb"}), two), HasSubstr("did you mean 'bob'?"));
  EXPECT_EQ(log_of(R"({"time": 0, "body": "a", "p": [0, 0, 0], "carrier": ["ann", "bob"]})")
                .bodies[0]
                .samples[0]
                .carriers.size(),
            2);
}

TEST(Gaps, ARecordingThatEndsEarlyCanFailButNotPass) {
  EXPECT_THAT(verdict_on(plain_header + resting_crate, {"duration=3"}),
              StartsWith("r.csv: the recording ends at 1 s, and the scenario's 'duration' is 3 s"));
  EXPECT_EQ(verdict_on(plain_header + resting_crate, {"duration=1.1"}), "pass");
  EXPECT_EQ(verdict_on(plain_header + resting_crate, {"duration=0.5"}), "pass");
  const Analysis failing = analysis_of(plain_header + "0,crate,-1,1,0\n1,crate,1,1,0\n", {"duration=3"});
  EXPECT_FALSE(failing.run.passed());
  EXPECT_THAT(lines_of(failing.warnings), ElementsAre(HasSubstr("the recording ends at 1 s")));
}

TEST(Gaps, WhatAnExpectationOrACarryNeedsMustHaveRows) {
  const std::string only_ann = plain_header + "0,ann,-5,0,0\n1,ann,-5,0,0\n";
  const std::string expect = "expect=[{body: crate, height: {min: 0}}]";
  const std::string carryable = "bodies.crate.carryable=true";
  EXPECT_EQ(verdict_on(only_ann), "pass");
  EXPECT_THAT(verdict_on(only_ann, {expect}), HasSubstr("this expectation needs rows for 'crate'"));
  EXPECT_EQ(verdict_on(only_ann, {expect, "recorded={crate: {optional: true}}"}), "pass");
  for (const std::string grab : {"players.ann.script=[{grab: crate}]", "players.ann.script=[{grab: auto}]"})
    EXPECT_THAT(verdict_on(only_ann, {carryable, grab}), HasSubstr("this grab needs rows for 'crate'"));

  const std::string stopping = only_ann + "0,crate,-1,0.1,0\n0.5,crate,-1,0.1,0\n";
  const std::string grab = "players.ann.script=[{grab: crate}]";
  EXPECT_THAT(verdict_on(stopping, {carryable, grab}), HasSubstr("has none for it after 0.50 s of 1.00 s"));
  EXPECT_EQ(verdict_on(stopping, {carryable, grab, "timeline=[{at: 0.5, remove: crate}]", "duration=1"}),
            "pass");

  const std::string only_crate = "time,body,x,y,z,carrier\n0,crate,-1,1,0,ann\n1,crate,-1,1,0,ann\n";
  EXPECT_THAT(verdict_on(only_crate), StartsWith("r.csv:2:1: this carry needs rows for 'ann'"));
  EXPECT_EQ(verdict_on(only_crate, {"players.ann.bodiless=true"}), "pass");
}

TEST(Handedness, IsAskedForIfItDecidesTheVerdictAndNothingShowsIt) {
  const std::vector<std::string> wall{"bodies.wall={type: static, box: [9, 4, 0.1], position: [0, 2, -2]}"};
  const std::string from_unity = plain_header + "0,crate,-1,1,0\n1,crate,-1,1,4\n";
  EXPECT_THAT(verdict_on(from_unity, wall),
              StartsWith("r.csv: nothing shows whether the axes are left-handed, and if they are, it fails "
                         "'tunneling'"));
  EXPECT_EQ(verdict_on(from_unity, wall, {.left_handed = true}), "tunneling");
  EXPECT_EQ(verdict_on("# axes: left-handed\n" + from_unity, wall), "tunneling");
  EXPECT_EQ(verdict_on(from_unity, wall, {.right_handed = true}), "pass");
  EXPECT_EQ(verdict_on("# axes: right-handed\n" + from_unity, wall), "pass");
  EXPECT_THAT(verdict_on("# axes: right-handed\n" + from_unity, wall, {.left_handed = true}),
              EndsWith("but --left-handed says otherwise"));
  EXPECT_EQ(verdict_on(from_unity), "pass");
}

TEST(Handedness, IsShownByAStartOrByATouch) {
  const std::string wall = "bodies.wall={type: static, box: [9, 4, 0.1], position: [0, 2, -2]}";
  EXPECT_EQ(
      verdict_on(plain_header + "0,crate,-1,1,0.3\n1,crate,-1,1,4\n", {wall, "bodies.crate.position.2=0.3"}),
      "pass");
  const std::string up_to_the_wall = plain_header + "0,crate,-1,1,0\n1,crate,-1,1,-1.85\n";
  EXPECT_EQ(
      verdict_on(up_to_the_wall, {wall, "bodies.rail={type: static, box: [9, 4, 0.1], position: [0, 2, 1]}"}),
      "pass");
}

TEST(RecordedFeel, IsMeasuredFromARecordedHoldPoint) {
  // The hold point moves for a second and then rests. The crate trails it by 10 cm, and hangs 5 cm low.
  const auto rows = [](bool on_player, bool with_gap = false) {
    std::string text = "time,body,x,y,z,carrier,hold_x,hold_y,hold_z\n";
    for (int tick = 0; tick <= 120; ++tick) {
      const double time = tick / 60.0;
      const std::string hold = with_gap && tick == 9 ? "" : fmt::format("{},1.05,0", std::min(time, 1.0) - 3);
      text +=
          fmt::format("{:.6f},crate,{},1,0,ann,{}\n", time, std::min(time, 1.1) - 3.1, on_player ? "" : hold);
      text += fmt::format("{:.6f},ann,-5,0,0,,{}\n", time, on_player ? hold : "");
    }
    return text;
  };
  for (const bool on_player : {false, true}) {
    const Feel feel = analysis_of(rows(on_player)).run.findings.feel.at(0);
    EXPECT_NEAR(feel.lag.value_or(0), 0.1, 1e-6);
    EXPECT_NEAR(feel.sag.value_or(0), 0.05, 1e-6);
    EXPECT_NEAR(feel.settling_time.value_or(0), 0.1, 0.02);
    EXPECT_EQ(feel.drops, std::nullopt);
  }
  EXPECT_EQ(verdict_on(rows(true), {"expect=[{body: crate, hold_point_distance: {max: 0.1}, always: true}]"}),
            "expect");
  const Analysis partial = analysis_of(rows(false, true));
  EXPECT_THAT(partial.run.findings.feel, IsEmpty());
  EXPECT_THAT(lines_of(partial.warnings),
              ElementsAre(StartsWith("r.csv:20:1: 'crate' is held here with no hold point")));
}

}  // namespace
}  // namespace carrysim::test
