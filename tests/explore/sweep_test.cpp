#include "explore/range.hpp"

namespace carrysim::test {
namespace {

using Sweeping = ShootingRange;

const std::string sag_grid =
    "sweep lift.yaml --set duration=4 --vary bodies.crate.mass=10,20 --vary "
    "'players.*.carry.spring_constant=400..1200 step 400'";

TEST_F(Sweeping, EachCellHasTheSagOfItsOwnSettings) {
  std::vector<std::string> grid;
  for (const Json& cell : query(sag_grid)["cells"].elements()) {
    const std::vector<std::string> keys = cell["settings"].keys();
    ASSERT_EQ(keys.size(), 2);
    const Json mass = cell["settings"][keys[0]];
    const Json spring = cell["settings"][keys[1]];
    grid.push_back(mass.dump() + " " + spring.dump());
    EXPECT_NEAR(cell["metrics"]["sag"].number() * spring.number() / mass.number(), 9.8, 0.05) << grid.back();
  }
  EXPECT_THAT(grid, ElementsAre("10 400", "10 800", "10 1200", "20 400", "20 800", "20 1200"));
}

TEST_F(Sweeping, PrintsATable) {
  const Reply reply =
      run("sweep lift.yaml --set duration=4 --vary players.ann.carry.model=force_spring,teleport --vary "
          "world.tick_rate=30,120 --metric sag");
  EXPECT_EQ(reply.out,
            "model         tick_rate  sag     checks\n"
            "force_spring  30         245 mm  pass\n"
            "force_spring  120        245 mm  pass\n"
            "teleport      30         0 mm    pass\n"
            "teleport      120        0 mm    pass\n"
            "4 passed, 0 failed\n");
  EXPECT_EQ(reply.status, 0);
}

TEST_F(Sweeping, TakesVectorsAndFailsWithACell) {
  const Reply reply =
      run("sweep range.yaml --vary 'bodies.pellet.position=[0,0,1.5],[1,0,1.5]' --csv out.csv");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(read("out.csv"), AllOf(StartsWith("bodies.pellet.position,status,failures,jitter,"),
                                     HasSubstr("\r\n\"[0, 0, 1.5]\",failed,tunneling,0,"),
                                     HasSubstr("\r\n\"[1, 0, 1.5]\",passed,,0,")));
}

TEST_F(Sweeping, ABadValueSpoilsOnlyItsOwnCells) {
  const Reply reply = run("sweep lift.yaml --vary bodies.crate.mass=0,5");
  EXPECT_EQ(reply.status, 2);
  EXPECT_THAT(reply.out, EndsWith("1 passed, 0 failed, 1 not valid\n"));
  EXPECT_THAT(reply.err, StartsWith("--vary bodies.crate.mass=0,5: error: "));
}

TEST_F(Sweeping, UsersTextStaysText) {
  run(R"(sweep range.yaml --vary 'description="=1+1","<script>x</script>","a\"b\e[2J",-3' --csv out.csv --html out.html)");
  EXPECT_THAT(read("out.csv"), AllOf(HasSubstr("\n'=1+1,"), HasSubstr("\n\"a\"\"b"), HasSubstr("\n-3,"),
                                     Not(HasSubstr("\x1b"))));
  EXPECT_THAT(read("out.html"), AllOf(HasSubstr("&lt;script&gt;x"), Not(HasSubstr("<script"))));
}

TEST_F(Sweeping, TheHeatMapRunsFromTheLeastValueToTheMost) {
  run(sag_grid + " --html map.html --metric sag");
  EXPECT_THAT(
      read("map.html"),
      AllOf(HasSubstr(R"(<section class="sag opening">)"), HasSubstr(R"(<section class="overshoot">)"),
            HasSubstr("94%);color:#000\">81.7 mm"), HasSubstr("24%);color:#fff\">490 mm")));
}

TEST_F(Sweeping, TheHeatMapOpensOnAMetricThatVariesAndMarksItsBestCell) {
  run(sag_grid + " --html map.html");
  const std::string page = read("map.html");
  EXPECT_THAT(page, AllOf(HasSubstr(R"(<section class="sag opening">)"),
                          testing::ContainsRegex(R"(class="best"[^>]*>81\.7 mm)"),
                          Not(testing::ContainsRegex(R"(class="best"[^>]*>490 mm)"))));
}

TEST_F(Sweeping, RefusesMistakes) {
  expect_refusal("sweep lift.yaml", "--vary");
  expect_refusal("sweep lift.yaml --vary bodies.crate.mas=1,2", "did you mean 'mass'?");
  expect_refusal("sweep lift.yaml --vary duration=1,2 --vary duration=3", "varied twice");
  expect_refusal("sweep lift.yaml --vary 'duration=1..1e9 step 1'", "limit of 1000000");
  expect_refusal("sweep lift.yaml --vary bodies.crate.mass=1,2 --vary 'bodies.*.mass=3'", "varied twice");
  expect_refusal("sweep lift.yaml --vary 'bodies.crate.box=[1..2,1,1]'", "a range must be a whole axis");
  expect_refusal("sweep lift.yaml --vary duration=1,2 --csv out --html out", "the same file");
  expect_refusal("sweep lift.yaml --vary duration=1,2 --metric lagg", "did you mean 'lag'?");
  expect_refusal("sweep lift.yaml --vary duration=1,2 --csv lift.yaml", "would overwrite a scenario");
}

using Merging = ShootingRange;

std::string shards_of(const std::string& command, int count) {
  const std::string n = std::to_string(count);
  return "mkdir -p parts; for i in $(seq " + n + "); do \"$carrysim\" " + command + " --json --shard $i/" +
         n + " > parts/$i.json; done";
}

TEST_F(Merging, GivesExactlyTheUnshardedHunt) {
  // With steering there are three batches, so the fourth shard is empty.
  for (const std::string flags : {"", " --steer"}) {
    const std::string hunt =
        "hunt range.yaml --runs 230 --vary bodies.ball.position.1=-3..-1.5 --vary 'bodies.ball.velocity=[0, "
        "0..9, 0]'" +
        flags;
    shell(shards_of(hunt + " --out merged", 4));
    EXPECT_EQ(run("merge parts --json --out merged").out, run(hunt + " --json").out);
    EXPECT_EQ(shell("diff -r merged findings").status, 0);
    const Reply merged = run("merge parts/3.json parts/1.json parts/4.json parts/2.json");
    EXPECT_EQ(merged.out, run(hunt).out);
    EXPECT_EQ(merged.status, 1);
  }
}

TEST_F(Merging, GivesExactlyTheUnshardedSweep) {
  const std::string sweep =
      "sweep range.yaml --vary bodies.pellet.position.0=-0.4..0.4 --vary 'bodies.pellet={mass: 1.50},{mass: "
      "0}'";
  shell(shards_of(sweep, 3));
  EXPECT_EQ(run("merge parts --json").out, run(sweep + " --json").out);
  EXPECT_EQ(run("merge parts --csv a.csv --html a.html").out, run(sweep + " --csv b.csv --html b.html").out);
  EXPECT_EQ(read("a.csv"), read("b.csv"));
  EXPECT_EQ(read("a.html"), read("b.html"));
}

TEST_F(Merging, NamesTheShardThatIsWrong) {
  shell(shards_of("hunt range.yaml --runs 20", 5));
  expect_refusal("merge parts/1.json parts/5.json", "shards 2 to 4 of 5 are missing");
  expect_refusal("merge parts parts/2.json", "shard 2/5 is given twice");

  const auto with_first = [&](const std::string& content, const std::string& message) {
    write("parts/1.json", content);
    expect_refusal("merge parts", "parts/1.json");
    expect_refusal("merge parts", message);
  };
  const std::string good = read("parts/1.json");
  with_first(run("hunt range.yaml --runs 20 --seed 2 --shard 1/5 --json").out,
             "shard 1/5 is foreign to parts/2.json");
  with_first(run("hunt range.yaml --runs 21 --shard 1/5 --json").out, "is foreign");
  with_first(run("hunt range.yaml --runs 20 --set bodies.ball.mass=2 --shard 1/5 --json").out, "is foreign");
  with_first(run("hunt range.yaml --runs 20 --shard 1/4 --json").out, "one of 4 shards, not of 5");
  with_first(run("sweep range.yaml --vary duration=1,2 --shard 1/5 --json").out, "one is a sweep");
  with_first(run("run range.yaml --json").out, "not the --json output of sweep or hunt");
  with_first(good.substr(0, good.size() / 2), "cut short");
  with_first("", "it is empty");
  write("parts/1.json", good);
  edit("parts/1.json", "\"interrupted\": false", "\"interrupted\": true");
  expect_refusal("merge parts", "shard 1/5 was interrupted");
}

}  // namespace
}  // namespace carrysim::test
