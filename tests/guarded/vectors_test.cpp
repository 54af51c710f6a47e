#include "guarded/vector_support.hpp"

namespace guarded {
namespace {

TEST(GuardedVectors, TheSeriesForATurnAgreesWithSineAndCosine) {
  expect_always([] {
    const Vec3 turn = any_vector(3.6);  // Up to a full one.
    const Vec3 point = any_vector(1);
    const carrysim::Vec3 expected = carrysim::from_rotation_vector(theirs(turn)) * theirs(point);
    RC_ASSERT(length(theirs(rotation_by(turn) * point) - expected) < 1e-11);
  });
}

TEST(GuardedVectors, TheTurnBetweenTwoRotationsIsTheShortOne) {
  expect_always([] {
    const Quat from = rotation_by(any_vector(3));
    const Vec3 turn = any_vector(1.8);
    RC_ASSERT(length(turn_between(from, rotation_by(turn) * from) - turn) < 1e-10);
  });
  EXPECT_THAT(turn_between(rotation_by({}), rotation_by(up * 4)), is_near(up * (4 - 2 * std::numbers::pi)));
}

}  // namespace
}  // namespace guarded
