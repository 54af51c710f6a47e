// What a team needs to share one project between systems, and to install carrysim in CI.

#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::Not;

TEST(Version, NamesTheRevisionAndTheEngines) {
  EXPECT_THAT(
      Sandbox().run("--version").out,
      ContainsRegex(R"(^carrysim [0-9.]+ \(simulation revision [0-9]+; Bullet 3\.24 float64; Jolt 5\.5)"));
}

TEST(Completions, OfferCommandsAndTheirOwnFlags) {
  const Sandbox box;
  box.write("complete.sh", box.run("completions bash").out + R"sh(
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _carrysim carrysim "${!#}"
    echo "${COMPREPLY[*]}")sh");
  EXPECT_EQ(box.shell("bash complete.sh carrysim up").out, "update\n");
  EXPECT_EQ(box.shell("bash complete.sh carrysim check --j").out, "--jobs --json --junit\n");
  EXPECT_EQ(box.shell("bash complete.sh carrysim update --j").out, "--jobs --json\n");
  EXPECT_EQ(box.run("completions tcsh").status, 2);
  EXPECT_THAT(box.run("manual").out,
              AllOf(HasSubstr(".SS carrysim hunt\n"), HasSubstr(R"(\-\-allow\-drift)")));
}

TEST(Init, PutsTheWorkflowOfASubfolderAtTheTopOfTheRepository) {
  const Sandbox box;
  box.write(".git/HEAD", "");
  EXPECT_EQ(box.run("init games/a --releases carrysim").status, 2);
  EXPECT_FALSE(box.has("games"));
  ASSERT_EQ(box.run("init 'games/my #1' --releases https://github.com/studio/carrysim.git").status, 0);
  EXPECT_THAT(box.read(".github/workflows/carrysim-games-my #1.yml"),
              AllOf(HasSubstr("uses: studio/carrysim@v"), HasSubstr(R"(working-directory: "games/my #1")"),
                    HasSubstr("lfs: true")));
}

TEST(Init, AsksWhereReleasesLiveOnlyAtATerminal) {
  const Sandbox box;
  EXPECT_THAT(box.shell("echo studio/tools | script -qec \"$carrysim init asked\" /dev/null").out,
              HasSubstr("Which GitHub repository"));
  EXPECT_THAT(box.read("asked/.github/workflows/carrysim.yml"), HasSubstr("uses: studio/tools@v"));
  EXPECT_THAT(box.run("init scripted").err,
              AllOf(HasSubstr("in place of OWNER/REPOSITORY"), Not(HasSubstr("Which"))));
}

TEST(Annotations, GoRoundTheScenariosBeforeAnyGetsASecond) {
  const Sandbox box;
  for (const char* name : {"a", "b", "c"}) box.write(std::string("scenarios/") + name + ".yaml", pellet_yaml);
  const Reply reply = box.shell(
      "\"$carrysim\" check --annotations --set 'expect=[{body: pellet, held: true, at: end}]' | "
      "sed -n 's/^::error.*title=\\(.\\).*/\\1/p' | tr -d '\\n'");
  EXPECT_THAT(reply.out, testing::StartsWith("abcabc"));
}

TEST(PortableNames, ThoseThatWindowsCannotCheckOutAreNamed) {
  const Sandbox box;
  for (const char* name : {"Door", "door", "sub/AUX.old", "auxiliary", "what?"})
    box.write(std::string("scenarios/") + name + ".yaml", lift_yaml);
  const Reply reply = box.run("validate");
  EXPECT_EQ(reply.status, 2);
  EXPECT_THAT(reply.err,
              AllOf(HasSubstr("on Windows, which ignores case"), HasSubstr("Windows reserves the name 'AUX'"),
                    HasSubstr("Windows allows no '?'"), Not(HasSubstr("auxiliary"))));
  EXPECT_EQ(box.run("check --no-golden 'scenarios/a*.yaml'").out, "pass  auxiliary\n1 passed, 0 failed\n");
}

TEST(PortableNames, APluginIsFoundByTheNameThatAnySystemGivesIt) {
  const Sandbox box;
  box.write("scenarios/lift.yaml", lift_yaml);
  std::filesystem::copy_file(CARRYSIM_BUILT_IN_PLUGIN, box.path("libmine.so"));
  box.write("mine.dll", "Built on Windows.");
  for (const std::string name : {"mine", "mine.dll", "libmine.so"}) {
    box.write("carrysim.yaml", "plugins: " + name);
    EXPECT_EQ(box.run("validate").status, 0) << name;
  }
  box.write("carrysim.yaml", "plugins: other");
  EXPECT_EQ(box.run("validate").status, 2);
}

/// A release as scripts/release lays it out, and the Action's installer.
class Installer : public testing::Test, protected Sandbox {
 protected:
  /// `tampering` runs in the tree, after it has been sealed.
  Reply install(const std::string& tampering, const std::string& checksum = "$(cat pin)") const {
    return shell(R"sh(set -e; rm -rf carrysim-*
      tree=carrysim-$("$carrysim" --version | cut -d' ' -f2)-linux-$(uname -m | sed s/aarch64/arm64/)
      mkdir -p "$tree/bin" "$tree/share/carrysim"
      echo program >"$tree/bin/carrysim"
      sha256sum "$tree/bin/carrysim" | tee "$tree/share/carrysim/release.sha256" | sha256sum | cut -c1-64 >pin
      (cd "$tree" && )sh" +
                 tampering + R"sh()
      tar -czf "$tree.tar.gz" "$tree"
      CARRYSIM_URL=file://$PWD )sh" +
                 source_path("scripts/install-release") + " \"" + checksum + "\" .");
  }
};

TEST_F(Installer, TakesOnlyThePinnedRelease) {
  EXPECT_THAT(install("true").out, testing::EndsWith("/bin\n"));
  EXPECT_THAT(install("true", "").err, HasSubstr("Set 'checksum'"));
  const std::vector<std::pair<Reply, const char*>> refused{
      {install("true", std::string(64, 'a')), "it has another checksum"},
      {install("echo other >bin/carrysim"), "a file has changed"},
      {install("ln -s carrysim bin/git"), "a file was added"}};
  for (const auto& [reply, cause] : refused) {
    EXPECT_EQ(reply.out, "");
    EXPECT_THAT(reply.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace carrysim::test
