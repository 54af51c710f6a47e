// The full trace of the same run is the truth that a golden is held to.

#include <fmt/core.h>

#include "core/json_text.hpp"
#include "core/random.hpp"
#include "platform/files.hpp"
#include "suite/discovery.hpp"
#include "trace/diff.hpp"
#include "trace/traces.hpp"

namespace carrysim::test {
namespace {

struct BothForms {
  std::string full;
  std::string golden;
};

BothForms record(const Scenario& scenario) {
  const Run run = run_scene(Scene(scenario), {.write_trace = true, .write_golden = true});
  return {run.trace, run.golden.whole()};
}

BothForms record(const std::string& yaml, const Overrides& overrides = {}) {
  return record(parse_scenario(yaml, "s.yaml", overrides));
}

Diff diff_of(const std::string& golden, const std::string& actual) {
  return compare(open_trace(Spool(golden), "golden"), open_trace(Spool(actual), "actual"));
}

TEST(WholeLibrary, EachGoldenSaysWhatTheFullTraceDoes) {
  for (const Case& source : discover({source_path("scenarios")}).cases) {
    const Scenario scenario = load_scenario(source.file);
    if (!scenario.golden) continue;
    const auto [full, golden] = record(scenario);
    const Trace read = parse_trace(golden, "golden");
    for (const Diff& diff : {diff_of(full, golden), diff_of(in_full(read), golden)}) {
      EXPECT_EQ(diff.verdict, Verdict::identical) << source.name;
      EXPECT_THAT(diff.settings, IsEmpty()) << source.name;
    }
    if (full.find("\"file\":") != full.npos) continue;
    Trace reloaded = read;
    reloaded.settings = settings_of(scenario_from(read.settings));
    EXPECT_THAT(compare(read, reloaded).settings, IsEmpty()) << source.name;
  }
}

TEST(GoldenFormat, GivesTheVerdictOfTheFullTraceOnAnyChangeOfAnySize) {
  Random random(1, "verdicts");
  std::map<bool, int> verdicts;
  for (int i = 0; i < 60; ++i) {
    const double tolerance = std::pow(10, random.uniform(-5, -2));
    const Overrides base{fmt::format("world.tick_rate={}", 30 + 30 * random.index(4)),
                         fmt::format("trace.every={}", 1 + 6 * random.index(2)),
                         fmt::format("tolerance={{position: {}, rotation: {}}}", tolerance, 100 * tolerance),
                         "bodies.crate={center_of_mass: [0.1, 0, 0], angular_velocity: [0, 300, 40]}",
                         "duration=2.3"};
    Overrides changed = base;
    changed.push_back(
        fmt::format("bodies.crate.mass={}", 20 + tolerance * std::pow(10, random.uniform(-0.5, 2.5))));
    const BothForms before = record(lift_yaml, base);
    const BothForms after = record(lift_yaml, changed);
    const Diff truth = diff_of(before.full, after.full);
    const Diff diff = diff_of(before.golden, after.golden);
    ++verdicts[truth.passes()];
    if (diff.passes() == truth.passes()) continue;
    const Difference& first = (truth.first ? truth.first : diff.first).value();
    EXPECT_LT(first.size, 1.1 * first.tolerance)
        << "only rounding at the very limit may tip it: " << changed.back();
  }
  EXPECT_GT(verdicts[true], 10);
  EXPECT_GT(verdicts[false], 10);
}

TEST(GoldenFormat, KeepsAVelocityThatThePosesDoNotShow) {
  const std::string last_moment = "{duration: 0.5, world: {gravity: [0, 0, 0]}, bodies: {ball: {sphere: 1}}}";
  const Diff diff =
      diff_of(record(last_moment).golden, record(last_moment, {"bodies.ball.velocity=[0.1, 0, 0]"}).golden);
  EXPECT_EQ(std::pair(diff.first->tick, diff.first->field), std::pair(Tick{0}, std::string("v.x")));
}

TEST(GoldenFormat, HoldsARunThatBlowsUp) {
  const auto [full, golden] =
      record(lift_yaml, {"bodies.crate.mass=0.001", "players.ann.leash.enabled=no",
                         "players.ann.carry={max_strength: 1e9, max_force_multiplier: 1e9}"});
  EXPECT_FALSE(parse_trace(golden, "golden").passed);
  EXPECT_EQ(diff_of(full, golden).verdict, Verdict::identical);
}

TEST(GoldenFormat, WritesAFallAsItsAccelerationAndLeavesOutTheRest) {
  const std::string golden = record(
                                 "{duration: 0.5, world: {tick_rate: 10, gravity: [0, -10, 0]}, bodies: "
                                 "{ball: {sphere: 1, position: [2, 0, 0]}}}")
                                 .golden;
  EXPECT_THAT(golden, HasSubstr(R"("end": {
    "ball": {"position": [2, -1.5, 0]}
  },)"));
  EXPECT_THAT(golden, HasSubstr(R"("ball": {"sphere": 1, "position": [2, 0, 0]})"));
  EXPECT_THAT(golden, EndsWith(R"(
    {"ticks": [0, 5, 1], "states": {
      "ball":
        {"p": [[200000],[0,-10000,-10000,-10000,-10000,-10000],[]]}}}
  ]
}
)"));
}

TEST(GoldenFormat, TheDoorwayTakesUnder30Kilobytes) {
  EXPECT_LT(record(load_scenario(source_path("scenarios/doorway_carry.yaml"))).golden.size(), 30'000U);
}

TEST(GoldenFormat, DamageIsNamed) {
  const std::string good = record(lift_yaml, {"duration=3", R"(description='a "] \ {'  )"}).golden;
  const auto says = [&](const std::string& text) -> std::string {
    try {
      return std::string(name_of(diff_of(text, good).verdict));
    } catch (const InputError& error) {
      return error.what();
    }
  };
  const auto with = [&](const char* from, const char* to) { return says(replaced(good, {{from, to}})); };
  EXPECT_EQ(says(good + "\n"), "identical");
  EXPECT_THAT(with("[60, 119, 1]", "[70, 119, 1]"), EndsWith("the ticks before this block are missing"));
  EXPECT_THAT(with("[60, 119, 1]", "[50, 119, 1]"), EndsWith("ticks must rise from 0"));
  EXPECT_THAT(with("[60, 119, 1]", "[60, 1e9, 1]"), EndsWith("of a short block"));
  EXPECT_THAT(with("[-150000]", "[-150000.5]"), EndsWith("a series must hold whole numbers"));
  EXPECT_THAT(with("[-150000]", "[0,1000000000000000]"), EndsWith("a series grows too large"));
  EXPECT_THAT(with("\"crate\":\n", "\"chest\":\n"), EndsWith("'chest' is not among the 'shapes'"));
  EXPECT_THAT(with("}}\n  ]\n}", "}},\n  ]\n}"), EndsWith("not valid JSON here"));
  for (std::size_t size = 0; size + 2 < good.size(); size += 7)
    ASSERT_THAT(says(good.substr(0, size)), HasSubstr("truncated"));
}

TEST(Spool, GivesBackAnyPartOfWhatOutgrewMemory) {
  Random random(1, "spool");
  std::string truth;
  Spool spool;
  while (truth.size() < 5'000'000) {
    const std::string piece(random.index(300'000), static_cast<char>(random.index(256)));
    truth += piece;
    spool.append(piece);
    const std::size_t from = random.index(truth.size() + 1);
    const std::size_t count = random.index(3'000'000);
    ASSERT_TRUE(spool.read(from, count) == truth.substr(from, count));
  }
  const Sandbox box;
  write_file(box.path("large"), spool);
  const Spool stored = Spool::of_file(box.path("large"), truth.size());
  write_file(box.path("large"), "Replaced meanwhile.");
  EXPECT_TRUE(stored.whole() == truth);
}

}  // namespace
}  // namespace carrysim::test
