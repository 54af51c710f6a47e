#include "core/text.hpp"
#include "judge/stored.hpp"
#include "trace/traces.hpp"

namespace carrysim::test {
namespace {

TEST(TraceFormat, HasOneFrameToALineAndLeavesOutWhatIsUnchanged) {
  const std::string text = traced_run(
                               "{duration: 0.04, bodies: {ball: {sphere: 1}, post: {type: static, sphere: 1, "
                               "position: [9, 0, 0]}}}")
                               .trace;
  EXPECT_THAT(text, HasSubstr(R"(
  "frames": [
    {"tick": 0, "state": {"ball": {"p": [0, 0, 0], "q": [0, 0, 0, 1], "v": [0, 0, 0], "w": [0, 0, 0]}, "post": {"p": [9, 0, 0], "q": [0, 0, 0, 1], "v": [0, 0, 0], "w": [0, 0, 0]}}},
    {"tick": 1, "state": {"ball": {"p": [0, -0.002722, 0], "q": [0, 0, 0, 1], "v": [0, -0.163333, 0], "w": [0, 0, 0]}}},
    {"tick": 2, "state": {"ball": {"p": [0, -0.008167, 0], "q": [0, 0, 0, 1], "v": [0, -0.326667, 0], "w": [0, 0, 0]}}}
  ],
)"));
}

TEST(TraceFormat, HoldsWhatExplainsTheMotion) {
  Trace trace = trace_of(lift_yaml);
  const State& ann = stored(trace, "ann", 7);
  EXPECT_EQ(trace.names.at(ann.holding), "crate");
  EXPECT_EQ(ann.hold_point, (Vec3{0, 1.5, -1.5}));
  EXPECT_NEAR(ann.force.value().y, 392, 1e-3);
  EXPECT_EQ(trace.names.at(stored(trace, "crate", 7).carriers.at(0)), "ann");
  EXPECT_EQ(trace.events.at(1), (NamedEvent{6, "picked_up", "crate", "ann"}));
}

TEST(TraceFormat, ThinningStoresEveryNthTickAndTheLastWhileChecksSeeThemAll) {
  const Trace trace = trace_of(pellet_yaml, {"trace.every=5"});
  std::vector<Tick> ticks;
  for (const StoredFrame& snapshot : trace.frames) ticks.push_back(snapshot.tick);
  EXPECT_THAT(ticks, ElementsAre(0, 5, 10, 12));
  EXPECT_FALSE(trace.passed);
  EXPECT_THAT(trace_of(lift_yaml, {"trace.bodies=ann"}).frames.front().changes,
              testing::SizeIs(2));  // Ann and the floor.
}

TEST(TraceFormat, ARunThatBlowsUpStillGivesAReadableTrace) {
  const Trace trace =
      trace_of(lift_yaml, {"bodies.crate.mass=0.001", "players.ann.leash.enabled=no",
                           "players.ann.carry={max_strength: 1e9, max_force_multiplier: 1e9}"});
  EXPECT_FALSE(trace.passed);
  EXPECT_LT(trace.last_tick(), 20);
}

TEST(TraceFormat, ChecksFindTheSameInAStoredTraceAsInTheRun) {
  const Overrides faults{"bodies.crate.mass=0.3",
                         "bodies.pellet={sphere: 0.05, position: [3, 2, 0], velocity: [0, -200, 0]}",
                         "expect=[{body: crate, held: false}]",
                         "players.ann.script=[{grab: crate}, {walk_to: [99, 0], speed: 0.1}]"};
  const Findings live = traced_run(lift_yaml, faults).findings;
  const Findings replayed = check_trace(trace_of(lift_yaml, faults));
  ASSERT_EQ(live.failures.size(), 5U) << "jitter, tunneling, lost, script and expect";
  ASSERT_EQ(replayed.failures.size(), 5U);
  for (std::size_t i = 0; i < 5; ++i) {
    EXPECT_EQ(replayed.failures[i].message, live.failures[i].message);
    EXPECT_EQ(replayed.failures[i].tick, live.failures[i].tick);
  }
  EXPECT_THROW(check_trace(trace_of(lift_yaml, {"trace.every=2"})), InputError);
}

std::string reader_says(const std::string& text) {
  try {
    parse_trace(text, "g.json");
    return "ok";
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(TraceReader, SaysWhatIsWrongWithJsonThatIsNoTrace) {
  const std::string good = traced_run(pellet_yaml).trace;
  EXPECT_EQ(reader_says("[1]"), "g.json: not a carrysim trace: it is not a JSON object");
  EXPECT_EQ(reader_says("{\"name\": 1}"), "g.json: not a carrysim trace: 'format' is missing");
  EXPECT_THAT(reader_says(replaced(good, {{"\"tick\": 3,", "\"tick\": 1,"}})),
              EndsWith("in frame 3, ticks must rise from 0"));
  EXPECT_THAT(reader_says(replaced(good, {{"\"tick\": 3,", "\"tick\": 3.5,"}})),
              EndsWith("'tick' must be a whole number"));
  EXPECT_THAT(reader_says(replaced(good, {{"\"p\": [0, 0, 0]", "\"p\": [0, 0]"}})),
              EndsWith("in frame 0, 'p' must be 3 numbers"));
  EXPECT_THAT(reader_says(replaced(good, {{"\"p\": [0, 0, 0]", "\"p\": [0, 0, 1e999]"}})),
              EndsWith("a number that is too large"));
  EXPECT_THAT(reader_says(replaced(good, {{"\"p\": [0, 0, 0]", "\"p\": [0, 0, NaN]"}})),
              EndsWith("not valid JSON here"));
  EXPECT_THAT(reader_says(good + std::string("\0junk", 5)), EndsWith("not valid JSON here"));
  EXPECT_THAT(reader_says(std::string(200'000, '[') + std::string(200'000, ']')),
              EndsWith("nested too deeply"));
}

TEST(TraceReader, CallsEveryTruncationATruncation) {
  const std::string good = traced_run("{duration: 0.02, description: é, bodies: {b: {sphere: 1}}}").trace;
  for (std::size_t size = 0; size + 2 < good.size(); size += 3)
    ASSERT_THAT(reader_says(good.substr(0, size)), HasSubstr("truncated")) << size;
}

}  // namespace
}  // namespace carrysim::test
