// Only a real change moves a golden.

#include <fmt/core.h>

#include "load/load.hpp"
#include "suite/suite.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"
#include "trace/reader.hpp"

namespace carrysim::test {
namespace {

using Names = std::map<std::string, std::string>;

/// Names that sort the other way round.
Names reversed_names(const Scenario& scenario) {
  std::set<std::string> own;
  for (const Body& body : scenario.bodies) {
    if (body.groups.empty()) own.insert(body.name);
  }
  for (const Player& player : scenario.players) own.insert(player.name);
  Names names;
  for (const std::string& name : own) names[name] = fmt::format("n{}", 900 - names.size());
  return names;
}

void rename(Node& node, const Names& names, bool has_names = false) {
  const std::set<std::string> words{
      "type",        "model",  "event",      "reason",        "check",
      "id",          "tags",   "layers",     "collides_with", "ignore_layers_when_carried",
      "description", "pieces", "orientation"};
  for (Node& item : node.items) {
    if (has_names && names.contains(item.key)) item.key = names.at(item.key);
    if (!has_names && words.contains(item.key)) continue;
    if (item.kind == Node::Kind::text && names.contains(item.text)) item.text = names.at(item.text);
    rename(item, names, item.key == "bodies" || item.key == "players");
  }
}

/// Far from any scenario of the library, and on all sides of it in the order of bodies.
void add_bystanders(Node& settings) {
  const Node more = *settings_of(parse_scenario(R"(
duration: 1
bodies:
  a_slab: {type: static, box: [6, 1, 6], position: [-150.3, -3.3, 170.7]}
  z_post: {type: static, sphere: 1, position: [130, 40, -160]}
  a_low: {box: [1, 1, 1], position: [-150.3, -2.3, 170.7], freeze: true, ccd: true}
  m_high: {box: [0.5, 0.5, 0.5], position: [-150.3, 0.7, 170.7], ccd: true})",
                                                "more.yaml"))
                         .find("bodies");
  for (const Node& body : more.items) settings.find("bodies")->items.push_back(body);
}

/// The names of those whose last motion differs in any bit.
std::vector<std::string> moved(const judge::Run& before, const judge::Run& after, const Names& names = {}) {
  const std::map<std::string, Motion> now(after.final.begin(), after.final.end());
  std::vector<std::string> found;
  for (const auto& [name, motion] : before.final) {
    if (is_finite(motion) && now.at(names.contains(name) ? names.at(name) : name) != motion)
      found.push_back(name);
  }
  return found;
}

TEST(WholeLibrary, NeitherNamesNorBystandersChangeABit) {
  int tried = 0;
  for (const Case& source : discover({source_path("scenarios")}).cases) {
    const Scenario scenario =
        load_scenario(source.file, {on_jolt() ? "world.engine=jolt" : "world.engine=bullet"});
    if (!scenario.golden) continue;
    const auto run = [](const Scenario& any) { return run_scene(Scene(any), {.write_golden = true}); };
    const judge::Run before = run(scenario_from(settings_of(scenario)));
    const auto verdict = [&](const judge::Run& after) {
      return compare(open_trace(before.golden, "before"), open_trace(after.golden, "after")).verdict;
    };
    Node settings = settings_of(scenario);
    add_bystanders(settings);
    const judge::Run crowded = run(scenario_from(settings));
    EXPECT_THAT(moved(before, crowded), IsEmpty()) << source.name;
    EXPECT_EQ(verdict(crowded), Verdict::identical) << source.name;

    if (before.golden.whole().find("jiggled") != std::string::npos) continue;  // A name seeds that stream.
    const Names names = reversed_names(scenario);
    rename(settings = settings_of(scenario), names);
    const judge::Run renamed = run(scenario_from(settings));
    EXPECT_THAT(moved(before, renamed, names), IsEmpty()) << source.name;
    EXPECT_EQ(verdict(renamed), Verdict::identical) << source.name;
    ++tried;
  }
  EXPECT_GT(tried, 150);
}

class Bystanders : public testing::Test, protected Sandbox {
 protected:
  Bystanders() {
    write("scenarios/a.yaml", lift_yaml);
    run("update");
  }

  std::string check_with(const std::string& change) const { return run("check --set '" + change + "'").out; }
};

TEST_F(Bystanders, ARenameIsReportedAsJustThatAndTouchesFewLines) {
  shell("cp golden/a.json before.json; sed -i '2,$s/crate/chest/g; s/floor/deck/' scenarios/a.yaml");
  EXPECT_EQ(run("check").out,
            "pass  a  (renamed: crate to chest and 1 more; nothing moves differently)\n1 passed, 0 failed\n");
  EXPECT_EQ(run("update").out,
            "diff  a  (same motion)\n      renamed crate is now chest\n      renamed floor is now deck\n1 "
            "updated\n");
  EXPECT_EQ(shell("diff before.json golden/a.json | grep -c '\"p\": .*[0-9],[0-9-].*\"q\"'").out, "0\n");
  edit("scenarios/a.yaml", "mass: 20", "mass: 25");
  shell("sed -i 's/chest/trunk/g' scenarios/a.yaml");
  EXPECT_THAT(run("check").out,
              testing::AllOf(HasSubstr("renamed chest is now trunk"), HasSubstr("trunk.p differs")));
}

TEST_F(Bystanders, ANewBodyPassesOnlyIfItAffectsNothing) {
  EXPECT_THAT(check_with("bodies.shelf={type: static, box: [1, 1, 1], position: [0, 1.5, -3]}"),
              testing::StartsWith("pass  a  (new: shelf; nothing moves differently)"));
  EXPECT_THAT(check_with("bodies.shelf={type: static, box: [1, 0.1, 1], position: [0, 1, -1.5]}"),
              testing::AllOf(HasSubstr("FAIL  a"), HasSubstr("new     shelf"), HasSubstr("crate.p differs")));
  EXPECT_THAT(check_with("players.bob={position: [5, 0, 5]}"), HasSubstr("bob is not in the golden"));
}

TEST_F(Bystanders, OnlyAStaticOneMayGo) {
  edit("scenarios/a.yaml", "bodies:\n",
       "bodies:\n  post: {type: static, sphere: 1, position: [5, 0, 5]}\n  ball: {sphere: 1, position: [-3, "
       "1, 3]}\n");
  ASSERT_EQ(run("update").status, 0);
  EXPECT_THAT(check_with("bodies.post=null"), testing::StartsWith("pass  a  (removed: post;"));
  EXPECT_THAT(check_with("bodies.ball=null"), HasSubstr("ball is only in the golden"));
}

}  // namespace
}  // namespace carrysim::test
