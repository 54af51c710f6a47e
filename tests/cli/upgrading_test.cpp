#include "cli/project.hpp"

namespace carrysim::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// The golden of `a` is as the first revision would have written it, with another motion.
class OlderGolden : public Project {
 protected:
  OlderGolden() {
    edit("scenarios/a.yaml", ", damping_constant: 50", "");
    run("run scenarios/a.yaml --set players.ann.carry.damping_constant=90 --trace old.json");
    const Json aged = Json(read("old.json")).patched(R"([
      {"op": "remove", "path": "/revision"},
      {"op": "remove", "path": "/settings/players/ann/grab_through_walls"},
      {"op": "remove", "path": "/settings/players/ann/push/through_walls"},
      {"op": "add", "path": "/settings/players/ann/carry/damping_constant", "value": 50},
      {"op": "add", "path": "/settings/players/ann/push/impulse", "value": 8},
      {"op": "add", "path": "/settings/world/jiggle", "value": true},
      {"op": "add", "path": "/settings/bodies/crate/carryable/jiggle_amount", "value": 0.2},
      {"op": "add", "path": "/settings/bodies/crate/carryable/jiggle_frequency", "value": 1.5}
    ])");
    write("golden/a.json", aged.dump());
  }
};

TEST_F(OlderGolden, EveryReportSaysFirstThatCarrysimChanged) {
  const Reply reply = run("check scenarios/a.yaml --junit r.xml --markdown r.md --annotations");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("FAIL  a\n      carrysim changed: the golden is from revision 1 "));
  EXPECT_THAT(reply.out, HasSubstr("title=a%3A carrysim changed::"));
  EXPECT_THAT(read("r.xml"), HasSubstr("<failure type=\"carrysim changed\""));
  EXPECT_THAT(read("r.md"), HasSubstr("\n\n- **carrysim changed**"));
  const Json golden = json("check scenarios/a.yaml --json")["scenarios"][0]["golden"];
  EXPECT_EQ(golden.keys().at(0), "revision");
  EXPECT_EQ(golden["revision"]["golden"].dump(), "1");
  EXPECT_THAT(golden["revision"]["message"].text(), StartsWith("carrysim changed"));
  EXPECT_THAT(run("diff golden/a.json golden/deep/b.json").out,
              HasSubstr("changed\n  release carrysim changed: "));
}

TEST_F(OlderGolden, ChangedDefaultsAreNotTheUsersSettings) {
  const std::string out = run("check scenarios/a.yaml").out;
  EXPECT_THAT(out, Not(HasSubstr(" setting ")));
  EXPECT_THAT(out, ContainsRegex("default carrysim has other defaults for .*carry.damping_constant"));
  stiffen_spring();
  const Json settings = json("check scenarios/a.yaml --json")["scenarios"][0]["golden"]["settings"];
  EXPECT_EQ(settings.elements().size(), 1);
  EXPECT_EQ(settings[0]["path"].text(), "players.ann.carry.spring_constant");
}

TEST_F(OlderGolden, PassesIfTheMotionIsTheSameAndUpdateStampsIt) {
  EXPECT_EQ(run("update").status, 0);
  const std::string current = read("golden/a.json");
  edit("golden/a.json", "  \"revision\": 3,\n", "");
  const Reply reply = run("check scenarios/a.yaml");
  EXPECT_EQ(reply.status, 0);
  EXPECT_THAT(reply.out, HasSubstr("its golden is from another revision"));
  EXPECT_THAT(run("update").out, HasSubstr("carrysim changed"));
  EXPECT_EQ(read("golden/a.json"), current);
}

using IgnoredKeys = Project;

TEST_F(IgnoredKeys, AreWarnedOfUnlessTheModelsVary) {
  const std::string warning = "scenarios/a.yaml:10:34: warning: 'spring_constant' does nothing";
  const Reply set = run("run scenarios/a.yaml --set players.ann.carry.model=guarded");
  EXPECT_EQ(set.status, 0);
  EXPECT_THAT(set.err, HasSubstr(warning));
  for (const std::string command : {"sweep", "hunt --runs 5", "tune --minimize sag --runs 3"}) {
    const Reply across =
        run(command + " scenarios/a.yaml --vary players.ann.carry.model=force_spring,guarded");
    EXPECT_EQ(across.status, 0) << command;
    EXPECT_THAT(across.err, Not(HasSubstr("does nothing"))) << command;
    EXPECT_THAT(run(command + " scenarios/a.yaml --vary players.ann.carry.follow_strength=5,9").err,
                HasSubstr("warning: 'follow_strength' does nothing"))
        << command;
  }
}

}  // namespace
}  // namespace carrysim::test
