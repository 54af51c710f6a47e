#include "recording/logs.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

class Analyze : public testing::Test, protected Sandbox {
 protected:
  Analyze() {
    write("s.yaml", pane_yaml);
    write("through.csv", "time,body,x,y,z\n0,crate,-1,1,0.5\n0.5,crate,1,1,0.5\n");
  }
};

TEST_F(Analyze, NamesTheRowAtWhichACheckFails) {
  const Reply reply = run("analyze through.csv --scene s.yaml");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out,
              StartsWith("FAIL  through.csv\n      through.csv:3:1: tunneling: crate passed through pane"));
  EXPECT_THAT(run("analyze through.csv --scene s.yaml --json").out,
              AllOf(HasSubstr(R"("check": "tunneling")"), HasSubstr(R"("line": 3)"),
                    HasSubstr(R"("tick_rate": 60)")));
  EXPECT_EQ(run("analyze through.csv --scene s.yaml --set bodies.pane.position.2=9").status, 0);
}

TEST_F(Analyze, OtherAxesAndUnitsGiveTheSameTrace) {
  write("unreal.csv", "time,body,x,y,z\n0,Camera1,0,0,0\n0,Crate,-100,50,100\n0.5,Crate,100,50,100\n");
  run("analyze through.csv --scene s.yaml --trace a.json");
  run("analyze unreal.csv --scene s.yaml --up z --left-handed --units cm --ignore 'camera*' --trace b.json");
  EXPECT_EQ(read("a.json"), read("b.json"));
  run("analyze unreal.csv --scene s.yaml --up z --units cm --ignore Camera1 --trace b.json");
  EXPECT_THAT(run("diff a.json b.json").out,
              HasSubstr("crate.p differs by 1 m (most in z: -0.5, golden 0.5; tolerance 1 mm)"));
}

TEST_F(Analyze, ReadsTheEncodingThatItIsTold) {
  write("through.csv", "Pr\374fung\n" + read("through.csv"));
  EXPECT_THAT(run("analyze through.csv --scene s.yaml").err, HasSubstr("through.csv:1:3"));
  EXPECT_EQ(run("analyze through.csv --scene s.yaml --encoding windows-1252").status, 1);
}

TEST_F(Analyze, RefusesBadFlagsAndKeepsTheRecording) {
  const std::string before = read("through.csv");
  for (const char* flags :
       {"--up x", "--left-handed --right-handed", "--encoding klingon", "--units ft", "--trace through.csv",
        "--trace other.csv", "--trace s.yaml", "--junit through.csv", "--markdown other.jsonl",
        "--junit a.json", "--annotations --json"})
    EXPECT_EQ(run(std::string("analyze through.csv --scene s.yaml ") + flags).status, 2) << flags;
  EXPECT_EQ(read("through.csv"), before);
  EXPECT_THAT(run("analyze gone.csv --scene s.yaml --json").out, HasSubstr(R"("status": "error")"));
}

TEST_F(Analyze, AgreesWithTheSimulationWhoseMotionItIsGiven) {
  for (const char* file :
       {"controls/light_crate_shakes.yaml", "controls/teleport_through_wall.yaml", "doorway_carry.yaml"}) {
    const Recording simulated = simulate_file(file);
    std::string rows = "time,body,x,y,z,qx,qy,qz,qw\n";
    for (Tick tick = 0; tick <= simulated.last_tick(); ++tick) {
      const auto [p, q] = simulated.at_tick("crate", tick).pose;
      rows += fmt::format("{:.3f},crate,{},{},{},{},{},{},{}\n", static_cast<double>(tick) / 60, p.x, p.y,
                          p.z, q.x, q.y, q.z, q.w);
    }
    const Findings findings = analyze(log_of(rows), *simulated.scenario, false).run.findings;
    EXPECT_TRUE(findings.passed()) << file;
    const Metrics& metrics = *std::ranges::find(findings.metrics, "crate", &Metrics::name);
    for (const MetricField& field : metric_fields)
      EXPECT_NEAR(metrics.*field.value, simulated.metrics("crate").*field.value, 1e-4)
          << file << " " << field.name;
  }
}

TEST_F(Analyze, WritesReportsForContinuousIntegration) {
  const Reply reply = run("analyze through.csv --scene s.yaml --junit r.xml --markdown r.md --annotations");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("through.csv,line=3,col=1,title=through.csv%3A tunneling::"));
  EXPECT_THAT(read("r.xml"), AllOf(HasSubstr(R"(failures="1")"), HasSubstr("through.csv:3:1: tunneling")));
  EXPECT_THAT(read("r.md"), HasSubstr("**tunneling** at `through.csv:3:1`"));
  EXPECT_EQ(run("analyze gone.csv --scene s.yaml --junit r.xml").status, 2);
  EXPECT_THAT(read("r.xml"), HasSubstr(R"(errors="1")"));
}

}  // namespace
}  // namespace carrysim::test
