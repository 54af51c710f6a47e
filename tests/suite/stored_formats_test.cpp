#include "judge/run.hpp"
#include "load/load.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "trace/diff.hpp"
#include "trace/reader.hpp"

namespace carrysim::test {
namespace {

// Motion may be corrected from release to release, so it is not compared. What the files say must still be
// read.
TEST(StoredFormats, AScenarioAndAGoldenOfFormatOneOpenWhole) {
  const std::string folder = source_path("tests/suite/format_1/");
  const Trace golden =
      parse_trace(read_trace_text(folder + "golden/everything.json").whole(), "everything.json");
  EXPECT_EQ(golden.frames.size(), 6U);
  EXPECT_EQ(golden.names.size(), 10U);
  EXPECT_THAT(golden.events, Contains(NamedEvent{7, "dropped", "crate", "ann", "throw"}));

  for (const Scenario& scenario :
       {load_scenario(folder + "scenarios/everything.yaml"), scenario_from(golden.settings)}) {
    const judge::Run run = run_scene(Scene(scenario), {.write_trace = true});
    EXPECT_TRUE(run.passed());
    const Diff diff = compare(golden, parse_trace(run.trace, "run.json"));
    EXPECT_THAT(diff.structure, IsEmpty());
    EXPECT_EQ(diff.revisions, std::pair(1, simulation_revision));
    for (const SettingChange& change : diff.settings)
      ADD_FAILURE() << change.path << " changed its meaning, or is missing from trace/revisions.cpp";
  }
  EXPECT_THAT(scenario_from(golden.settings).ignored_keys, IsEmpty());
}

}  // namespace
}  // namespace carrysim::test
