#include "trace/diff.hpp"

#include "core/text.hpp"
#include "trace/traces.hpp"

namespace carrysim::test {
namespace {

Diff diff_after(const std::function<void(Trace&)>& edit, const Overrides& overrides = {}) {
  const Trace golden = trace_of(lift_yaml, overrides);
  Trace actual = golden;
  edit(actual);
  return compare(golden, actual);
}

Diff diff_of_settings(const Overrides& overrides) {
  return compare(trace_of(lift_yaml), trace_of(lift_yaml, overrides));
}

TEST(Diff, ATraceIsIdenticalToItself) { EXPECT_EQ(diff_of_settings({}).verdict, Verdict::identical); }

TEST(Diff, PositionHasAToleranceOfOneMillimeterUnlessSet) {
  const auto shift = [](double by) {
    return [by](Trace& t) { stored(t, "crate", 20).pose.position.z += by; };
  };
  EXPECT_EQ(diff_after(shift(0.0009)).verdict, Verdict::within_tolerance);
  EXPECT_EQ(diff_after(shift(0.0011)).verdict, Verdict::changed);
  EXPECT_EQ(diff_after(shift(0.009), {"tolerance.position=0.01"}).verdict, Verdict::within_tolerance);
}

TEST(Diff, RotationHasAToleranceOfATenthOfADegreeAndIgnoresTheSign) {
  const auto turn = [](Quat by) {
    return
        [by](Trace& t) { stored(t, "crate", 20).pose.rotation = stored(t, "crate", 20).pose.rotation * by; };
  };
  EXPECT_EQ(diff_after(turn(from_euler({0, 0.09, 0}))).verdict, Verdict::within_tolerance);
  EXPECT_EQ(diff_after(turn(from_euler({0, 0.11, 0}))).verdict, Verdict::changed);
  EXPECT_EQ(diff_after(turn({0, 0, 0, -1})).verdict, Verdict::identical);
}

TEST(Diff, NamesTheFirstAndTheWorstDifference) {
  const Diff diff = diff_after([](Trace& t) {
    stored(t, "crate", 10).pose.position.x += 0.0005;
    stored(t, "crate", 20).pose.position.y += 0.002;
    stored(t, "crate", 30).pose.position.z -= 0.05;
  });
  EXPECT_EQ(std::tuple(diff.first->tick, diff.first->body, diff.first->field),
            std::tuple(20, "crate", "p.y"));
  EXPECT_NEAR(diff.first->size, 0.002, 1e-9);
  EXPECT_EQ(std::tuple(diff.worst->tick, diff.worst->field), std::tuple(30, "p.z"));
}

TEST(Diff, VelocitiesFlagsAndNaNsCount) {
  EXPECT_EQ(diff_after([](Trace& t) { stored(t, "crate", 20).velocity.x += 0.1; }).first->field, "v.x");
  EXPECT_EQ(diff_after([](Trace& t) { stored(t, "crate", 20).frozen = true; }).first->field, "frozen");
  EXPECT_EQ(diff_after([](Trace& t) { stored(t, "crate", 20).carriers.clear(); }).first->field, "carriers");
  EXPECT_EQ(diff_after([](Trace& t) { stored(t, "crate", 20).pose.position.x = std::nan(""); }).verdict,
            Verdict::changed);
}

TEST(Diff, AFrameOrAnEntryThatWentMissingCounts) {
  EXPECT_EQ(diff_after([](Trace& t) { t.frames.erase(t.frames.begin() + 20); }).verdict, Verdict::changed);
  EXPECT_EQ(diff_after([](Trace& t) { t.frames[20].changes.clear(); }).verdict, Verdict::changed);
  EXPECT_THAT(diff_after([](Trace& t) { t.frames.pop_back(); }).structure,
              ElementsAre("the run has 59 ticks, golden 60"));
}

TEST(Diff, EventsMustMatchToTheTick) {
  EXPECT_EQ(diff_after([](Trace& t) { ++t.events.back().tick; }).event->actual->tick, 7);
  EXPECT_EQ(diff_after([](Trace& t) { t.events.pop_back(); }).verdict, Verdict::changed);
}

TEST(Diff, RegressedMeansAFailedCheckOrAMetricThatDoubledPastHalfItsLimit) {
  const auto verdict = [](double before, double after) {
    Trace golden = trace_of(lift_yaml);
    Trace actual = golden;
    golden.metrics["crate"]["penetration"] = before;
    actual.metrics["crate"]["penetration"] = after;
    return compare(golden, actual).verdict;
  };
  EXPECT_EQ(verdict(0.005, 0.011), Verdict::regressed);
  EXPECT_EQ(verdict(0.006, 0.011), Verdict::changed);
  EXPECT_EQ(verdict(0.001, 0.009), Verdict::changed);
  EXPECT_EQ(diff_of_settings({"bodies.crate.mass=0.3"}).verdict, Verdict::regressed);
}

TEST(Diff, NamesTheSettingsThatDiffer) {
  const Diff diff = diff_of_settings(
      {"players.ann.carry.spring_constant=840", "players.ann.script=[{wait: 0}, {at: 0.1, grab: crate}]"});
  ASSERT_EQ(diff.settings.size(), 2U);
  EXPECT_EQ(diff.settings[0].path, "players.ann.carry.spring_constant");
  EXPECT_EQ(diff.settings[0].golden.text + " " + diff.settings[0].actual.text, "800 840");
  EXPECT_EQ(diff.settings[1].path, "players.ann.script.0");
}

TEST(Diff, SettingsAloneNeverFailIt) {
  EXPECT_EQ(diff_of_settings({"description=new", "limits.jitter=0.001", "trace.every=7"}).verdict,
            Verdict::identical);
}

TEST(Diff, NamesBodiesAndTickRatesThatDoNotMatch) {
  EXPECT_THAT(diff_of_settings({"bodies.crate=null", "players.ann.script=[]"}).structure,
              ElementsAre("crate is only in the golden"));
  EXPECT_THAT(diff_of_settings({"world.tick_rate=30"}).structure,
              ElementsAre("the tick rate is 30, golden 60"));
}

TEST(Diff, SettingsFieldsAndMetricsThatOneSideLacksChangeNothing) {
  const std::string text = traced_run(lift_yaml).trace;
  const std::string other = replaced(text, {{"\"jitter\": 0, ", "\"lag\": 1, "},
                                            {"\"seed\": 1,", "\"novel\": 2,"},
                                            {R"("w":)", R"("heat": 3, "w":)"}});
  ASSERT_NE(other, text);
  EXPECT_EQ(compare(parse_trace(other, "a"), parse_trace(text, "b")).verdict, Verdict::identical);
}

}  // namespace
}  // namespace carrysim::test
