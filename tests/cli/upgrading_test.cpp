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
    write("../age.py", R"(import json
trace = json.load(open('old.json'))
del trace['revision']
settings = trace['settings']
ann = settings['players']['ann']
del ann['grab_through_walls'], ann['push']['through_walls']
ann['carry']['damping_constant'] = 50
ann['push']['impulse'] = 8
settings['world']['jiggle'] = True
settings['bodies']['crate']['carryable'].update(jiggle_amount=0.2, jiggle_frequency=1.5)
json.dump(trace, open('golden/a.json', 'w'))
)");
    EXPECT_EQ(shell("python3 ../age.py").status, 0);
  }
};

TEST_F(OlderGolden, EveryReportSaysFirstThatCarrysimChanged) {
  const Reply reply = run("check scenarios/a.yaml --junit r.xml --markdown r.md --annotations");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("FAIL  a\n      carrysim changed: the golden is from revision 1 "));
  EXPECT_THAT(reply.out, HasSubstr("title=a%3A carrysim changed::"));
  EXPECT_THAT(read("r.xml"), HasSubstr("<failure type=\"carrysim changed\""));
  EXPECT_THAT(read("r.md"), HasSubstr("\n\n- **carrysim changed**"));
  EXPECT_EQ(
      json("check scenarios/a.yaml --json",
           "[(k, v['golden'], v['message'][:16]) for k, v in list(j['scenarios'][0]['golden'].items())[:1]]"),
      "[('revision', 1, 'carrysim changed')]");
  EXPECT_THAT(run("diff golden/a.json golden/deep/b.json").out,
              HasSubstr("changed\n  release carrysim changed: "));
}

TEST_F(OlderGolden, ChangedDefaultsAreNotTheUsersSettings) {
  const std::string out = run("check scenarios/a.yaml").out;
  EXPECT_THAT(out, Not(HasSubstr(" setting ")));
  EXPECT_THAT(out, ContainsRegex("default carrysim has other defaults for .*carry.damping_constant"));
  stiffen_spring();
  EXPECT_EQ(
      json("check scenarios/a.yaml --json", "[s['path'] for s in j['scenarios'][0]['golden']['settings']]"),
      "['players.ann.carry.spring_constant']");
}

TEST_F(OlderGolden, PassesIfTheMotionIsTheSameAndUpdateStampsIt) {
  EXPECT_EQ(run("update").status, 0);
  const std::string current = read("golden/a.json");
  edit("golden/a.json", "  \"revision\": 2,\n", "");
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
