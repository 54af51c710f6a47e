#include "support/matchers.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

/// A pile of over 100 bodies of every kind, with joints and a walking player. Any rounding change shows in
/// it.
class Determinism : public testing::Test, protected Sandbox {
 protected:
  Determinism() {
    write("scenarios/pile.yaml", R"(
duration: 4
limits: {tunneling: off, penetration: off, jitter: off, floating: off, script: off, lost: off, launch: off, joint: off}
bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}
  toy: {box: [0.4, 0.4, 0.4], mass: 5, position: [0, 0.2, 3], carryable: true, ccd: true}
piles:
  heap: {count: 100, radius: 2, tilt: 180, ccd: stock, pieces: [box, box, hull, sphere, compound, capsule, cylinder]}
  dolls: {count: 1, pieces: ragdoll, size: [1.7, 1.7], mass: 60, position: [4, 1, 0], tilt: 90}
  tops: {count: 12, pieces: box, size: [0.3, 0.5], mass: 1, position: [0, 3, 0], tilt: 180, ccd: stock}
timeline: [{at: 0, impulse: tops, angular: [0.3, 0.5, 0.1]}]  # Bullet's own CCD turns them with libm.
players:
  ann:
    position: [0, 0, 5]
    script: [{grab: toy}, {look: {yaw: 40}, over: 2, background: true}, {walk_to: [0, 0]}]
trace: {every: 20}
)");
  }

  /// The pile's trace, from a command that ends in the program.
  std::string trace_from(const std::string& program) const {
    EXPECT_EQ(shell(program + " run scenarios/pile.yaml --trace trace.json").status, 0);
    return read("trace.json");
  }

  /// Makes glibc pick the functions that it would on a CPU without FMA.
  const std::string without_fma = "GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4 ";
};

TEST_F(Determinism, JobsAndNeighborsChangeNoByte) {
  write("scenarios/other.yaml", "{include: pile.yaml, duration: 1, world: {seed: 2}}");
  ASSERT_EQ(run("update --jobs 1 --golden-dir one").status, 0);
  ASSERT_EQ(run("update --jobs 2 --golden-dir two").status, 0);
  EXPECT_TRUE(read("one/pile.json") == read("two/pile.json"));
  EXPECT_TRUE(read("one/other.json") == read("two/other.json"));
}

TEST_F(Determinism, TheCpuChangesNoByte) {
  EXPECT_TRUE(trace_from("\"$carrysim\"") == trace_from(without_fma + "\"$carrysim\""));
}

TEST_F(Determinism, WithoutThePortableMathTheCpuDoesChangeTheTrace) {
  if (shell("grep -qw fma /proc/cpuinfo").status != 0) GTEST_SKIP() << "this CPU has no FMA to mask";
  const std::string program = "'" CARRYSIM_SYSTEM_MATH_PROGRAM "'";
  EXPECT_FALSE(trace_from(program) == trace_from(without_fma + program));
}

TEST_F(Determinism, TheCompilerAndItsOptimizationsChangeNoByte) {
  if (shell(R"(test -n "$CARRYSIM_OTHER_BUILD")").status != 0) {
    GTEST_SKIP()
        << "set CARRYSIM_OTHER_BUILD to another build of the program, as 'scripts/test sanitize' does";
  }
  EXPECT_TRUE(trace_from("\"$carrysim\"") == trace_from("\"$CARRYSIM_OTHER_BUILD\""));
}

}  // namespace
}  // namespace carrysim::test
