#include "cli/project.hpp"

namespace carrysim::test {
namespace {

/// The project, with a regression in `deep/b`, an unreadable file, and a failure whose every text is hostile.
class Reports : public Project {
 protected:
  Reports() {
    edit("scenarios/deep/b.yml", "tags", "bodies: {crate: {mass: 0.3}}\ntags");
    write("scenarios/bad.yaml", "duration: 1\nwrld: 1");
    write("scenarios/x,<i>&::y.yaml", R"(description: "]]></a> `x` \e[2J\n::error::@team %0A"
duration: 0.2
bodies:
  "</b>|`": {type: static, box: [4, 4, 0.02]}
  "../../up": {sphere: 0.05, position: [0, 0, 1.5], velocity: [0, 0, -60]}
)");
  }
};

TEST_F(Reports, JunitIsWellFormedAndKeepsTextAsText) {
  EXPECT_EQ(run("check --junit out/report.xml").status, 2);
  // Not pugixml, which writes the report, and which reads XML that is not well formed.
  const Reply lint = shell("xmllint --noout out/report.xml");
  ASSERT_EQ(lint.status, 0) << lint.err;
  ASSERT_EQ(lint.err, "");
  const auto text = [&](const std::string& part, const std::string& function = "string") {
    const std::string xpath = function + "(/testsuites/testsuite[1]/" + part + ")";
    const std::string line = shell("xmllint --xpath '" + xpath + "' out/report.xml").out;
    return line.ends_with('\n') ? line.substr(0, line.size() - 1) : line;
  };
  EXPECT_EQ(text("@tests"), "4");
  EXPECT_EQ(text("@failures"), "2");
  EXPECT_EQ(text("@errors"), "1");
  EXPECT_EQ(text("*", "count"), "4");
  std::vector<std::string> cases;
  for (const std::string test : {"*[1]", "*[2]", "*[3]", "*[4]"})
    cases.push_back(text(test + "/@name") + " " + text(test + "/*[1]", "name"));
  EXPECT_THAT(cases, ElementsAre("a system-out", "bad error", "deep/b failure", "x,<i>&::y failure"));
  EXPECT_EQ(text("*[4]/*[1]/@message"),
            "../../up passed through </b>|` (it is 100 mm thick and moved 1 m in one tick, and </b>|` is 20 "
            "mm thick; set ccd: true), at tick 2 (0.03 s)");
  EXPECT_EQ(text("*[4]/system-out"), "]]></a> `x` \\x1b[2J\\n::error::@team %0A");
}

TEST_F(Reports, MarkdownGivesMetricsBeforeAndAfterAndKeepsTextInCodeSpans) {
  run("check --markdown summary.md");
  const std::string text = read("summary.md");
  EXPECT_THAT(text, StartsWith("## carrysim: 1 passed, 2 failed, 1 could not be read\n"));
  EXPECT_THAT(text, HasSubstr("  - setting: `bodies.crate.mass: 20 -> 0.3`\n"));
  EXPECT_THAT(
      text, testing::ContainsRegex(R"(\| `crate` \| `jitter` \| 0 mm \| [0-9]+ mm \| \*\*regressed\*\* \|)"));
  EXPECT_THAT(text, HasSubstr("\n`` ]]></a> `x` \\x1b[2J\\n::error::@team %0A ``\n"));
  EXPECT_THAT(text, HasSubstr(": `` ../../up passed through </b>|` (it is "));
  EXPECT_THAT(text, HasSubstr("and </b>|` is 20 mm thick; set ccd: true), at tick 2 (0.03 s) ``\n"));
}

TEST_F(Reports, AnnotationsPointAtTheScenariosLineFromTheTopOfTheRepository) {
  const std::string out = shell("GITHUB_WORKSPACE=$PWD/.. \"$carrysim\" check --annotations").out;
  EXPECT_THAT(
      out,
      HasSubstr(
          "\n::error file=project/scenarios/bad.yaml,line=2,col=1,title=bad%3A error::unknown key 'wrld'"));
  EXPECT_THAT(
      out,
      HasSubstr("\n::error file=project/scenarios/x%2C<i>&%3A%3Ay.yaml,line=5,col=3,title=x%2C<i>&%3A%3Ay%3A "
                "tunneling::"));
  EXPECT_THAT(out, HasSubstr("%0Asetting: bodies.crate.mass: 20 -> 0.3%0A"));
}

TEST_F(Reports, TextCannotSteerTheTerminalOrAWrite) {
  EXPECT_THAT(run("list").out, AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\n::"))));
  run("check --artifacts out/deeper");
  EXPECT_EQ(shell("find .. -name '*.json' -not -path '*/golden/*' | sort").out,
            "../project/out/deeper/deep/b.json\n../project/out/deeper/x,<i>&::y.json\n");
  EXPECT_EQ(json("check --json")["scenarios"][3]["failures"][0]["other"].text(), "</b>|`");
}

}  // namespace
}  // namespace carrysim::test
