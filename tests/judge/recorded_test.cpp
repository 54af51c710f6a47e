#include "core/random.hpp"
#include "judge/stored.hpp"
#include "recording/logs.hpp"
#include "trace/reader.hpp"

namespace carrysim::test {
namespace {

using Path = std::function<Vec3(double time)>;

std::vector<double> even_times(double rate, double start = 0) {
  std::vector<double> times;
  for (int i = 0; i <= 3 * rate; ++i) times.push_back(start + i / rate);
  return times;
}

/// Frames of 4 to 40 ms, with a hitch now and then.
std::vector<double> uneven_times(std::uint64_t seed) {
  Random random(seed, "frames");
  std::vector<double> times{0};
  while (times.back() < 3)
    times.push_back(times.back() + (times.size() % 40 == 0 ? 0.1 : random.uniform(0.004, 0.04)));
  return times;
}

std::string rows_of(const std::vector<double>& times, const Path& path, int time_digits = 6) {
  std::string text = "time,body,x,y,z\n";
  for (const double time : times) {
    const Vec3 p = path(time - times.front());
    text += fmt::format("{:.{}f},crate,{:.6f},{:.6f},{:.6f}\n", time, time_digits, p.x, p.y, p.z);
  }
  return text;
}

std::vector<std::string> failures_of(const Analysis& analysis) {
  std::vector<std::string> lines;
  for (const Failure& failure : analysis.run.findings.failures)
    lines.push_back(fmt::format("{} {}", to_string(failure.where), name_of(failure.check)));
  return lines;
}

double jitter_of(const Analysis& analysis) { return analysis.run.findings.metrics.front().jitter; }

Vec3 sprint(double t) { return {12 * t, 0.5, 5}; }
Vec3 whirl(double t) { return {5 + 1.5 * std::cos(6 * t), 50 - 4.9 * t * t, 1.5 * std::sin(6 * t)}; }

TEST(Judging, UnevenStepsAreNotJitter) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    for (const Path& path : {Path(sprint), Path(whirl)}) {
      const Analysis analysis = analysis_of(rows_of(uneven_times(seed), path));
      EXPECT_EQ(analysis.clock.own_rate, 0);
      EXPECT_LT(jitter_of(analysis), 1e-4);
    }
  }
}

TEST(Judging, SpeedIsRightFromTheFirstTickToTheLast) {
  const std::string steady = "expect=[{body: crate, speed: {near: 12, within: 0.01}, always: true}]";
  EXPECT_THAT(failures_of(analysis_of(rows_of(uneven_times(3), sprint), {steady})), IsEmpty());
  EXPECT_THAT(failures_of(analysis_of(rows_of({0, 0.4, 0.9}, sprint, 1), {steady})), IsEmpty());
}

TEST(Judging, RoundedTimesAndLostRowsAreNotJitter) {
  for (const double rate : {25.0, 30.0, 50.0, 60.0, 72.0, 144.0}) {
    for (const double start : {0.0, 1234.5678, 1.7e9}) {
      std::vector<double> times = even_times(rate, start);
      times.erase(times.begin() + 20, times.begin() + 23);
      const Analysis analysis = analysis_of(rows_of(times, sprint, 3));
      EXPECT_EQ(analysis.clock.own_rate, rate) << start;
      EXPECT_EQ(analysis.clock.tick_rate, rate == 30 ? 60 : rate);
      EXPECT_LT(jitter_of(analysis), 1e-4) << rate;
    }
  }
  EXPECT_LT(jitter_of(analysis_of(rows_of(even_times(60), sprint, 2))), 1e-4);
}

TEST(Judging, CoarseUnevenTimesAreNamedAsALikelyCause) {
  const Analysis analysis = analysis_of(rows_of(uneven_times(1), sprint, 3), {"limits.jitter=0.001"});
  ASSERT_EQ(analysis.warnings.size(), 1);
  EXPECT_THAT(analysis.warnings[0].message, StartsWith("times are rounded to 0.001 s"));
}

TEST(Judging, AShakeIsMeasuredAtAnySteps) {
  const Path shake = [](double t) { return Vec3{5 + 0.01 * std::sin(2 * std::numbers::pi * 6 * t), 1, 0}; };
  EXPECT_NEAR(jitter_of(analysis_of(rows_of(even_times(144), shake))), 0.02, 0.001);
  EXPECT_NEAR(jitter_of(analysis_of(rows_of(uneven_times(1), shake))), 0.02, 0.004);
  const Path buzz = [side = 1.0](double) mutable { return Vec3{5 + 0.01 * (side = -side), 1, 0}; };
  EXPECT_NEAR(jitter_of(analysis_of(rows_of(even_times(60), buzz, 3))), 0.02, 1e-6);
  EXPECT_NEAR(jitter_of(analysis_of(rows_of(uneven_times(1), buzz))), 0.02, 0.006);
}

TEST(Judging, APassageBetweenTwoTicksIsCaught) {
  const Analysis analysis = analysis_of(
      "time,body,x,y,z\n0,crate,-1,1,0\n0.50101,crate,-0.2,1,0\n0.50111,crate,0.2,1,0\n0.50121,crate,-0.2,1,"
      "0\n"
      "0.7,crate,-1,1,0\n0.93,crate,-1,1,0\n1.2,crate,-1,1,0\n");
  EXPECT_THAT(failures_of(analysis), ElementsAre(EndsWith("tunneling")));
}

TEST(Judging, ADetourBetweenTwoTicksIsNoPassage) {
  const Analysis analysis = analysis_of(
      "time,body,x,y,z\n0,crate,-1,1,0\n0.50101,crate,-0.2,1,0\n0.50111,crate,-0.2,1,1.3\n0.50121,crate,0.2,"
      "1,1.3\n"
      "0.50131,crate,0.2,1,0\n0.7,crate,1,1,0\n0.93,crate,1,1,0\n1.2,crate,1,1,0\n1.51,crate,1,1,0\n");
  EXPECT_THAT(failures_of(analysis), IsEmpty());
}

TEST(Judging, ATeleportThatIsMarkedIsNoPassage) {
  const auto marked = [](const char* word) {
    return failures_of(
        analysis_of(fmt::format("time,body,x,y,z,teleported\n0,crate,-1,1,0,\n0.5,crate,1,1,0,{}\n", word)));
  };
  EXPECT_THAT(marked("TRUE"), IsEmpty());
  EXPECT_THAT(marked("0"), ElementsAre("r.csv:3:1 tunneling"));
}

TEST(Judging, AnOverlapMustLastInSecondsNotInRows) {
  const auto sunk_for = [](double seconds) {
    return analysis_of(rows_of(uneven_times(2), [&](double t) {
      return Vec3{5, t > 0.2 && t < 0.2 + seconds ? 0.07 : 0.1, 0};
    }));
  };
  EXPECT_THAT(failures_of(sunk_for(0.12)), IsEmpty());
  EXPECT_NEAR(sunk_for(0.12).run.findings.metrics.front().peak_penetration, 0.03, 1e-6);
  EXPECT_THAT(failures_of(sunk_for(0.3)), ElementsAre(EndsWith("penetration")));
}

TEST(Judging, FloatingIsJudgedOnlyIfCarriersAreKnown) {
  const auto with = [](const char* column, const char* value) {
    return failures_of(analysis_of(fmt::format(
        "time,body,x,y,z,{0}\n0,crate,-5,1,0,{1}\n0,ann,{2},0,0,\n0.9,crate,-5,1,0,{1}\n0.9,ann,{2},0,0,\n",
        column, value, *value != 0 ? -5 : -9)));
  };
  EXPECT_THAT(with("note", ""), IsEmpty());
  EXPECT_THAT(with("carrier", "Ann"), IsEmpty());
  for (const char* nobody : {"None", "null"}) {
    EXPECT_THAT(failures_of(analysis_of(fmt::format(
                    "time,body,x,y,z,carrier\n0,crate,-1,1,0,{0}\n0.9,crate,-1,1,0,{0}\n", nobody))),
                ElementsAre(EndsWith("floating")));
  }
  EXPECT_THAT(with("carrier", ""), ElementsAre(EndsWith("floating")));
}

TEST(Judging, ABlowUpFailsAndIsNoInputError) {
  EXPECT_THAT(failures_of(analysis_of("time,body,x,y,z\n0,crate,-1,1,0\n0.1,crate,-nan(ind),1,0\n")),
              ElementsAre("r.csv:3:1 finite"));
  for (const char* word : {"NaN", "-Infinity", "null", "1e30"}) {
    EXPECT_THAT(failures_of(analysis_of(fmt::format(R"({{"time": 0, "body": "crate", "p": [-1, 1, 0]}})"
                                                    "\n"
                                                    R"({{"time": 0.1, "body": "crate", "p": [{}, 1, 0]}})",
                                                    word))),
                ElementsAre("r.csv:2:1 finite"));
  }
}

TEST(Judging, WhatIsNotRecordedMovesAsTheScenarioSays) {
  const std::string still = "time,body,x,y,z\n0,crate,1,1,0\n0.9,crate,1,1,0\n";
  const std::vector<std::string> sliding{"bodies.pane={type: kinematic, velocity: [20, 0, 0]}"};
  EXPECT_THAT(failures_of(analysis_of(still, sliding)), ElementsAre(EndsWith("tunneling")));
  EXPECT_THAT(failures_of(analysis_of(still + "0,pane,0,2,0\n", sliding)), IsEmpty());
}

TEST(Judging, ABodyIsThereFromItsFirstRowToItsLast) {
  const std::string rows = "time,body,x,y,z\n0,crate,-9,1,0\n0.9,crate,-1,1,0\n";
  EXPECT_THAT(failures_of(analysis_of(rows + "0,ann,-5,0,0\n0.9,ann,-5,0,0\n")),
              ElementsAre(EndsWith("tunneling")));
  EXPECT_THAT(failures_of(analysis_of(rows + "0,ann,-5,0,0\n0.2,ann,-5,0,0\n")), IsEmpty());
  EXPECT_THAT(failures_of(analysis_of(rows + "0.7,ann,-5,0,0\n0.9,ann,-5,0,0\n")), IsEmpty());
}

TEST(Judging, ExpectationsAreJudgedOrSaidNotToBe) {
  const std::string rows = rows_of(even_times(60, 100), sprint);
  const Analysis analysis =
      analysis_of(rows, {"expect=[{body: crate, speed: {near: 12, within: 0.001}, always: true}, {body: "
                         "crate, height: {min: 2}, at: 1},"
                         "{body: crate, asleep: true}, {player: ann, height: {min: 2}}]",
                         "duration=3", "recorded={ann: {optional: true}}"});
  EXPECT_THAT(failures_of(analysis), ElementsAre(EndsWith("expect")));
  ASSERT_EQ(analysis.warnings.size(), 2);
  EXPECT_EQ(analysis.warnings[0].message, "not judged: a recording does not say 'asleep'");
  EXPECT_EQ(analysis.warnings[1].message, "not judged: the recording has no rows for 'ann'");
  EXPECT_THAT(refusal_of([&] {
                analysis_of(rows, {"duration=9", "expect=[{body: crate, height: {min: 2}, at: 8}]"});
              }),
              EndsWith("this looks at 8 s, but r.csv is only 3 s long"));
}

TEST(Judging, ItsTraceGivesTheSameFindingsWhenCheckedAgain) {
  const Analysis analysis = analysis_of(rows_of(even_times(60),
                                                [](double t) {
                                                  return Vec3{t - 1, 1, 0};
                                                }),
                                        {"expect_failure=[tunneling]"});
  const Findings again = check_trace(parse_trace(analysis.run.trace, "t.json"));
  ASSERT_EQ(again.failures.size(), 1);
  EXPECT_EQ(again.failures[0].tick, analysis.run.findings.failures.at(0).tick);
  EXPECT_TRUE(analysis.run.passed());
}

TEST(Judging, RefusesWhatItCouldOnlyPassUnseen) {
  for (const auto& [rows, message] : std::vector<std::pair<std::string, std::string>>{
           {"0,crat,0,0,0\n1,crat,0,0,0\n",
            "r.csv:2:1: the scenario has no body or player 'crat', did you mean 'crate'?"},
           {"0,pane,0,0,0\n1,pane,0,0,0\n", "r.csv: the recording has no dynamic body and no player"},
           {"0,crate,0,0,0\n", "r.csv: no body has more than one row"},
           {"0,crate,0,0,0\n1e8,crate,0,0,0\n", "r.csv: the recording spans 1e+08 s"},
           {"0,crate,0,0,0\n0.02,crate,0,0,0\n5000,crate,0,0,0\n",
            "r.csv:4:1: time jumps by 4999.98 s from line 3"},
           {rows_of({0, 17, 33, 50, 67, 83, 100, 117, 133, 150, 167}, sprint).substr(16),
            "r.csv: rows are 17 s apart"},
       }) {
    const std::string text = "time,body,x,y,z\n" + rows;
    EXPECT_THAT(refusal_of([&] { analysis_of(text); }), StartsWith(message));
  }
}

TEST(Judging, AWallIsWhereTheScenarioPutsItUntilItsFirstRow) {
  const std::string through = "time,body,x,y,z\n0,crate,-1,1,0\n0.3,crate,1,1,0\n0.9,crate,1,1,0\n";
  EXPECT_THAT(failures_of(analysis_of(through + "0.8,pane,0,2,9\n")), ElementsAre(EndsWith("tunneling")));
  EXPECT_THAT(failures_of(analysis_of(through + "0,pane,0,2,9\n")), IsEmpty());
  EXPECT_THAT(failures_of(analysis_of(through + "0.8,pane,0,2,0\n",
                                      {"duration=1", "timeline=[{at: 0.8, spawn: pane}]"})),
              IsEmpty());
  // Its way from there to its first row is not known.
  EXPECT_THAT(failures_of(analysis_of("time,body,x,y,z\n0,crate,1,1,0\n0.9,crate,1,1,0\n0.5,pane,2,2,0\n")),
              IsEmpty());
}

TEST(Judging, WarnsOfABodyWhoseRowsStop) {
  const std::string rows = "time,body,x,y,z\n0,crate,-1,0.1,0\n0,ann,-5,0,0\n0.9,ann,-5,0,0\n";
  EXPECT_THAT(lines_of(analysis_of(rows + "0.3,crate,-1,0.1,0\n").warnings),
              ElementsAre(StartsWith("r.csv:5:1: not judged: the rows of 'crate' stop at 0.30 s of 0.90 s")));
  EXPECT_THAT(analysis_of(rows + "0.85,crate,-1,0.1,0\n").warnings, IsEmpty());
}

TEST(Judging, NamesTheFlagsThatWouldLineARecordingUp) {
  const auto refusal = [](const char* start, const char* placed, const Conventions& conventions = {}) {
    const MotionLog log =
        log_of(fmt::format("time,body,x,y,z\n0,crate,{0}\n0.5,crate,{0}\n", start), conventions);
    const std::string placing = fmt::format("bodies.crate.position=[{}]", placed);
    return refusal_of([&] { analyze(log, parse_scenario(pane_yaml, "s.yaml", {placing}), false); });
  };
  EXPECT_THAT(refusal("2,0.1,-3", "2,0.1,3"),
              AllOf(HasSubstr("the first rows are 6"), EndsWith("with '--left-handed'")));
  EXPECT_THAT(refusal("200,300,10", "2,0.1,3"), EndsWith("with '--up z --left-handed --units cm'"));
  EXPECT_THAT(refusal("200,0,10", "2,0.1,0"),
              EndsWith("'--up z --units cm'; they do not show whether --left-handed is right"));
  EXPECT_THAT(refusal("2,0.1,3", "2,0.1,3", {.z_up = true}), EndsWith("with no flag for axes or units"));
  EXPECT_EQ(refusal("200,300,10", "2,0.1,3", {true, true, 0.01}), "ok");
  EXPECT_EQ(refusal("30,0.1,40", "0,0.1,0"), "ok");
}

TEST(Judging, WarnsIfNothingComesNearAnything) {
  const auto warnings = [](double to) {
    return lines_of(
        analysis_of(fmt::format("time,body,x,y,z\n0,crate,-1,1,0\n0.5,crate,{},1,0\n", to)).warnings);
  };
  EXPECT_THAT(warnings(-0.62), ElementsAre(StartsWith("r.csv: nothing recorded comes within 0.5 m")));
  EXPECT_THAT(warnings(-0.6), IsEmpty());
  EXPECT_THAT(warnings(90), IsEmpty());
}

}  // namespace
}  // namespace carrysim::test
