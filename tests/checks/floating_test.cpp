#include "support/matchers.hpp"
#include "support/puppet.hpp"

namespace carrysim::test {
namespace {

constexpr const char* two_box_tower = R"(
duration: 1
bodies:
  floor: {type: static, box: [10, 1, 10], position: [0, -0.5, 0]}
  lower: {box: [1, 1, 1], position: [0, 0.5, 0], carryable: true}
  upper: {box: [1, 1, 1], position: [0, 1.5, 0]}
players:
  ann: {bodiless: true}
)";

std::vector<std::string> floaters(
    const Overrides& overrides, const std::function<void(Puppets&)>& pull = [](Puppets&) {}) {
  std::vector<std::string> names;
  for (const Failure& failure : puppeteer(two_box_tower, pull, overrides).findings.failures) {
    if (failure.check == Check::floating) names.push_back(failure.body);
  }
  return names;
}

TEST(Floating, IsQuietOnAChainDownToTheFloor) { EXPECT_THAT(floaters({}), IsEmpty()); }

TEST(Floating, FiresAboveAGap) {
  EXPECT_THAT(floaters({"bodies.upper.position=[0, 1.52, 0]"}), ElementsAre("upper"));
}

TEST(Floating, FiresForBodiesThatHoldUpOnlyEachOther) {
  EXPECT_THAT(floaters({"bodies.floor=null"}), ElementsAre("lower", "upper"));
}

TEST(Floating, AWallOrACeilingHoldsNothingUp) {
  EXPECT_THAT(floaters({"bodies.floor={box: [1, 10, 10], position: [1, 0, 0]}"}),
              ElementsAre("lower", "upper"));
  EXPECT_THAT(floaters({"bodies.floor.position=[0, 2.5, 0]"}), ElementsAre("lower", "upper"));
}

TEST(Floating, AHeldBodyHoldsUpWhatIsOnIt) {
  EXPECT_THAT(floaters({"bodies.floor=null"}, [](Puppets& p) { p["lower"].carriers = {p.id("ann")}; }),
              IsEmpty());
}

TEST(Floating, AJointHoldsUpWhatHangsFromIt) {
  const auto hang = [](Puppets& p) { p["lower"].joined = {p.id("floor")}; };
  EXPECT_THAT(floaters({"bodies.floor.position=[0, 5, 0]"}, hang), IsEmpty());
}

TEST(Floating, IsQuietInFlightInZeroGravityOrWhenOff) {
  const auto toss = [](Puppets& p) {
    p["upper"].pose.position.y = 5 - 4.9 * (p.time() - 0.5) * (p.time() - 0.5);
  };
  EXPECT_THAT(floaters({}, toss), IsEmpty());
  EXPECT_THAT(floaters({"bodies.floor=null", "world.gravity=[0, 0, 0]"}), IsEmpty());
  EXPECT_THAT(floaters({"bodies.floor=null", "bodies.lower.limits.floating=off"}), ElementsAre("upper"));
}

}  // namespace
}  // namespace carrysim::test
