#include "core/math.hpp"

#include "core/random.hpp"
#include "support/matchers.hpp"

namespace carrysim::test {
namespace {

TEST(Math, PositiveYawTurnsLeftAndPositivePitchLooksUp) {
  const Vec3 forward{0, 0, -1};
  EXPECT_LT(length(from_euler({0, 90, 0}) * forward - Vec3{-1, 0, 0}), 1e-12);
  EXPECT_LT(length(from_euler({90, 0, 0}) * forward - up), 1e-12);
}

TEST(Math, EulerAnglesApplyRollThenPitchThenYaw) {
  // Roll takes X to Y, pitch takes that to Z, and yaw takes that to X.
  EXPECT_LT(length(from_euler({90, 90, 90}) * Vec3{1, 0, 0} - Vec3{1, 0, 0}), 1e-12);
  EXPECT_LT(length(from_euler({90, 90, 90}) * up - Vec3{0, 0, 1}), 1e-12);
}

TEST(Math, ARotationVectorTakesTheShortWayRound) {
  EXPECT_NEAR(rotation_vector(from_euler({0, 350, 0})).y, radians(-10), 1e-12);
}

// Goldens and shards depend on it. The value is a published test vector.
TEST(Random, HashIsFnv1a) { EXPECT_EQ(stable_hash("foobar"), 0x85944171f73967e8U); }

TEST(Random, StreamsDependOnSeedAndNameAlone) {
  EXPECT_EQ(Random(1, "a").next(), Random(1, "a").next());
  EXPECT_NE(Random(1, "a").next(), Random(2, "a").next());
  EXPECT_NE(Random(1, "a").next(), Random(1, "b").next());
}

TEST(Random, DirectionsAreUnitAndUnbiased) {
  Random random(1, "test");
  Vec3 sum;
  for (int i = 0; i < 10'000; ++i) {
    const Vec3 direction = random.direction();
    ASSERT_NEAR(length(direction), 1, 1e-12);
    sum += direction;
  }
  EXPECT_LT(length(sum / 10'000), 0.03);
}

}  // namespace
}  // namespace carrysim::test
