// --plugin, through the real program.

#include "carry/plugin/plugins.hpp"
#include "core/text.hpp"

namespace carrysim::test {
namespace {

/// A project whose scenarios `a` and `b` use the plugin p.so, and pass, with their goldens.
class PluginProject : public testing::Test, protected Sandbox {
 protected:
  PluginProject() {
    build("");
    write("scenarios/a.yaml", lift_yaml);
    edit("scenarios/a.yaml", "force_spring, spring_constant: 800, damping_constant: 50", "faulty");
    write("scenarios/b.yaml", "include: a.yaml\n");
    EXPECT_EQ(run("update --plugin p.so").status, 0);
    goldens_ = goldens();
  }

  void build(const std::string& flags, const std::string& name = "p.so") const {
    build_plugin(*this, name, "tests/carry/plugin/faulty.c", flags);
  }

  void set_in_b(const std::string& keys) const {
    write("scenarios/b.yaml", "include: a.yaml\nplayers: {ann: {carry: {" + keys + "}}}\n");
  }

  /// Tries to update the goldens, which must be refused with `status` and leave them alone. Gives the output.
  std::string refused_update(int status, const std::string& flags = "") const {
    // A sanitizer's own handler would turn a crash into an exit.
    const Reply reply =
        shell("ulimit -c 0 -s 8192; ASAN_OPTIONS=handle_segv=0 \"$carrysim\" update --prune --plugin p.so " +
              flags);
    EXPECT_EQ(reply.status, status) << reply.out << reply.err;
    EXPECT_EQ(goldens(), goldens_);
    return reply.out + reply.err;
  }

  Reply crashing(const std::string& arguments) const {
    return shell("ulimit -c 0; ASAN_OPTIONS=handle_segv=0 \"$carrysim\" " + arguments + " --plugin p.so");
  }

 private:
  std::string goldens() const { return shell("ls -A golden; cksum golden/*").out; }

  std::string goldens_;
};

TEST_F(PluginProject, EveryCommandThatLoadsScenariosTakesTheFlag) {
  for (const std::string command : {"check", "list", "validate", "run scenarios/a.yaml",
                                    "hunt scenarios/a.yaml --runs 2 --vary duration=0.5..1",
                                    "sweep scenarios/a.yaml --vary duration=0.5,1"}) {
    EXPECT_EQ(run(command + " --plugin p.so").status, 0) << command;
    const Reply without = run(command);
    EXPECT_EQ(without.status, 2) << command;
    EXPECT_THAT(without.err, HasSubstr("given with --plugin"));
  }
}

TEST_F(PluginProject, ASettingIsAPathAndItsChangeExplainsADiff) {
  const Reply reply = run("check --plugin ./p.so --set players.ann.carry.speed=0.5");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("setting players.ann.carry.speed: 0.25 -> 0.5"));
}

TEST_F(PluginProject, ASweepOfAWholeSettingTakesWholeValues) {
  const Reply reply =
      run("sweep scenarios/a.yaml --plugin p.so --vary players.ann.carry.gears=1..3 --steps 9");
  EXPECT_THAT(reply.out, AllOf(HasSubstr("\n1  "), HasSubstr("\n2  "), HasSubstr("\n3  "),
                               EndsWith("3 passed, 0 failed\n")));
}

TEST_F(PluginProject, AHuntForAnyCheckCatchesANaNAndItsFindingRepeatsIt) {
  const Reply reply =
      run("hunt scenarios/a.yaml --plugin p.so --runs 20 --check tunneling "
          "--vary players.ann.carry.fault=none,nan --vary players.ann.carry.gears=1..4");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("20 of 20 draws ran"));
  EXPECT_THAT(run("run findings/*.yaml --plugin p.so").out,
              HasSubstr("model: the model 'faulty' of p.so answered"));
}

TEST_F(PluginProject, TheExampleIsSweptAndTunedJustAsForceSpringIs) {
  build_plugin(*this, "spring.so", "examples/plugin/spring.c");
  write("s.yaml", lift_yaml);
  const std::string vary = " s.yaml --vary players.ann.carry.damping_constant=10..300 --set duration=2";
  for (const std::string& command : {"sweep" + vary, "tune" + vary + " --minimize overshoot --runs 20"}) {
    const Reply ours = run(command);
    EXPECT_EQ(ours.status, 0) << ours.err;
    EXPECT_THAT(ours.out, HasSubstr("damping_constant"));
    const Reply theirs = run(command + " --plugin spring.so --set players.ann.carry.model=my_spring");
    EXPECT_EQ(replaced(theirs.out, {{"model: my_spring, ", ""}}), ours.out);
  }
}

TEST_F(PluginProject, ItsTracesOpenWithoutIt) {
  EXPECT_EQ(run("run scenarios/a.yaml --plugin p.so --set players.ann.carry.speed=1 --trace fast.json --html "
                "run.html")
                .status,
            0);
  EXPECT_THAT(run("diff golden/a.json fast.json").out, HasSubstr("players.ann.carry.speed: 0.25 -> 1"));
  EXPECT_EQ(run("view fast.json golden/a.json").status, 0);
  // The readings come from checking the trace again, for which its settings must load.
  for (const char* page : {"run.html", "fast.html"})
    EXPECT_THAT(read(page), HasSubstr("\"golden_readings\":")) << page;
}

TEST_F(PluginProject, TheSchemaKnowsTheSettings) {
  EXPECT_THAT(run("schema --markdown --plugin p.so").out,
              HasSubstr("| `speed` | number from 0 to 2 | `0.25` | `faulty`: Upward, in m/s. |"));
}

TEST_F(PluginProject, SeveralPluginsLoadUnlessTheirModelsShareAName) {
  build("-DNAME='\"other\"'", "other.so");
  set_in_b("model: other");
  EXPECT_EQ(run("check --no-golden --plugin p.so --plugin other.so --plugin ./p.so").status, 0);
  build("", "twin.so");
  EXPECT_THAT(refused_update(2, "--plugin twin.so"),
              HasSubstr("the model 'faulty' of twin.so has the name of the model 'faulty' of p.so"));
}

TEST_F(PluginProject, AScenarioCannotLoadCode) {
  build("-DCRASH_ON_LOAD", "trap.so");
  for (const char* keys : {"model: ./trap.so", "model: trap", "model: force_spring, plugin: ./trap.so"}) {
    set_in_b(keys);
    EXPECT_EQ(run("run scenarios/b.yaml").status, 2) << keys;
  }
}

TEST_F(PluginProject, StateStartsZeroedAndIsCleanedUpAfterEachGrab) {
  set_in_b("chatty: true");
  const std::string script = "[{grab: crate}, {at: 0.1, drop: true}, {at: 0.5, grab: crate}]";
  EXPECT_EQ(run("run scenarios/b.yaml --plugin p.so --set 'players.ann.script=" + script + "'").err,
            "cleanup after 6\ncleanup after 30\n");
}

TEST_F(PluginProject, APluginThatCannotBeLoadedIsNamedWithEachScenario) {
  for (const auto& [flags, words] : std::vector<std::pair<std::string, std::string>>{
           {"-DVERSION=4", "is for version 4 of the plugin interface, and this carrysim has version 3"},
           {"-DVERSION=0", "is for version 0"},
           {"-DNO_ENTRY", "lacks the symbol carrysim_plugin_entry"},
           {"-DNEEDS_SYMBOL", "cannot be loaded: undefined symbol: engine_log"},
       }) {
    build(flags);
    EXPECT_THAT(refused_update(2), HasSubstr("scenarios/b.yaml:1:1: error: the plugin p.so " + words));
    EXPECT_EQ(run("schema --plugin p.so").status, 2);
  }
  write("p.so", std::string(100, 'x'));
  EXPECT_THAT(refused_update(2), HasSubstr("the plugin p.so cannot be loaded: invalid ELF header"));
  EXPECT_THAT(refused_update(2, "--plugin gone.so"),
              HasSubstr("--plugin gone.so: error: there is no such file"));
  build("-DCRASH_ON_LOAD");
  EXPECT_THAT(refused_update(1),
              AllOf(HasSubstr("the plugin p.so crashed (SIGABRT"), HasSubstr("being loaded")));
}

TEST_F(PluginProject, ANaNFailsItsOwnScenarioAlone) {
  set_in_b("fault: nan");
  EXPECT_THAT(
      refused_update(1),
      AllOf(HasSubstr("FAIL  b"), HasSubstr("1 unchanged, 1 refused"),
            HasSubstr("model: the model 'faulty' of p.so answered with the velocity [0, NaN, 0], which "
                      "is not finite, as ann held crate, at tick 20")));
  EXPECT_EQ(run("check --plugin p.so --set allow_failure=model").status, 2);
}

TEST_F(PluginProject, ACrashNamesThePluginAndTheScenario) {
  for (const auto& [fault, words] : std::vector<std::pair<std::string, std::string>>{
           {"bad_pointer", "crashed (SIGSEGV"},
           {"overflow", "crashed (SIGSEGV"},
           {"abort", "crashed (SIGABRT"},
           {"exit", "ended the program"},
           {"quick_exit", "ended the program"},
       }) {
    for (const char* on_thread : {"false", "true"}) {
      for (const char* jobs : {"-j1", "-j2"}) {
        set_in_b("fault: " + fault + ", on_thread: " + on_thread);
        EXPECT_THAT(refused_update(1, jobs), AllOf(HasSubstr("the model 'faulty' of p.so"), HasSubstr(words),
                                                   HasSubstr("in the scenario 'b', at tick 20")))
            << fault << on_thread << jobs;
      }
    }
  }
}

TEST_F(PluginProject, ACrashFailsItsScenarioAloneAndIsInTheReports) {
  write("scenarios/c.yaml", "include: a.yaml\ngolden: off\n");
  set_in_b("fault: bad_pointer");
  for (const std::string jobs : {"-j1", "-j2"}) {
    const Reply reply = crashing("check --junit r.xml --markdown r.md " + jobs);
    EXPECT_EQ(reply.status, 1);
    EXPECT_THAT(
        reply.out,
        AllOf(testing::StartsWith("pass  a\nFAIL  b\n      model: the model 'faulty' of p.so crashed"),
              EndsWith("at tick 20\npass  c\n2 passed, 1 failed\n")));
    EXPECT_THAT(read("r.xml"), AllOf(HasSubstr(R"(tests="3" failures="1")"), HasSubstr("SIGSEGV")));
    EXPECT_THAT(read("r.md"), HasSubstr("SIGSEGV"));
  }
}

TEST_F(PluginProject, ACrashFailsOneRunOfASweepOrAHunt) {
  const std::string vary = " scenarios/a.yaml --vary players.ann.carry.fault=none,abort";
  EXPECT_THAT(crashing("sweep" + vary).out, EndsWith("1 passed, 1 failed\n"));
  EXPECT_THAT(crashing("sweep --json" + vary).out, HasSubstr("crashed (SIGABRT"));
  const Reply hunt = crashing("hunt --runs 10" + vary);
  EXPECT_EQ(hunt.status, 1);
  EXPECT_THAT(hunt.out, HasSubstr("10 of 10 draws ran"));
  EXPECT_THAT(crashing("run findings/*.yaml").out, HasSubstr("crashed (SIGABRT"));
}

TEST_F(PluginProject, ACrashOnLoadingLeavesNoGreenReport) {
  ASSERT_EQ(crashing("check --junit r.xml").status, 0);
  build("-DCRASH_ON_LOAD");
  EXPECT_EQ(crashing("check --junit r.xml").status, 1);
  EXPECT_THAT(read("r.xml"), HasSubstr("carrysim did not finish"));
}

TEST_F(PluginProject, OfTheScenariosThatWereRunningEachIsBlamedForItsOwnFault) {
  edit("scenarios/a.yaml", "faulty", "faulty, fault: hang");
  set_in_b("fault: overflow");
  EXPECT_THAT(refused_update(1, "-j2 --timeout 2"),
              AllOf(HasSubstr("within the time limit of 2 s, in the scenario 'a', at tick 20\n"),
                    HasSubstr("stack overflow), in the scenario 'b', at tick 20\n")));
}

TEST_F(PluginProject, OneThatKeepsAThreadOfItsOwnStillWorks) {
  build("-DTHREAD_ON_LOAD");
  EXPECT_EQ(run("check --plugin p.so --timeout 20").status, 0);
}

TEST_F(PluginProject, GoldensThatWereBeingWrittenBesideACrashAreWholeOrAbsent) {
  for (int i = 10; i < 30; ++i) write("scenarios/a" + std::to_string(i) + ".yaml", "include: a.yaml\n");
  set_in_b("fault: abort");
  EXPECT_EQ(shell("ulimit -c 0; \"$carrysim\" update --plugin p.so -j2").status, 1);
  EXPECT_THAT(run("check --plugin p.so --filter a").out,
              AllOf(HasSubstr("pass  a\n"), Not(HasSubstr("ERROR")), Not(HasSubstr("differs"))));
}

TEST_F(PluginProject, TheTimeLimitEndsACallThatNeverReturns) {
  set_in_b("fault: hang");
  EXPECT_THAT(
      refused_update(1, "--timeout 0.5 scenarios/b.yaml"),
      HasSubstr("p.so did not return within the time limit of 0.5 s, in the scenario 'b', at tick 20"));
}

TEST_F(PluginProject, AStopFromOutsideEndsBothProcessesAndBlamesNobody) {
  set_in_b("fault: hang");
  // The pipe closes only once the process that runs the plugin is gone too.
  for (const auto& [signal, status] : {std::pair("TERM", "143\n"), std::pair("KILL", "137\n")}) {
    const Reply reply = shell(std::string("timeout --foreground --preserve-status -s ") + signal +
                              " 0.3 \"$carrysim\" run scenarios/b.yaml --plugin p.so 2>&1 | cat\n"
                              "echo ${PIPESTATUS[0]}");
    EXPECT_EQ(reply.out, status);
  }
}

}  // namespace
}  // namespace carrysim::test
