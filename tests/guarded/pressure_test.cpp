#include "guarded/pressure.hpp"
#include "guarded/vector_support.hpp"

namespace guarded {
namespace {

constexpr Move hard_push{{0, 0, -0.1}, {}};

/// The share of the push that is tried after the body has been turned by each of these, while held back.
double share_after(Pressure& pressure, const std::vector<double>& turns) {
  for (const double turn : turns) {
    pressure.share_of(hard_push, 1);
    pressure.note_move({{}, up * turn}, true, 1);
  }
  return pressure.share_of(hard_push, 1);
}

TEST(Pressure, HalvesAtEachReversalButNotInASteadyTurn) {
  Pressure steady;
  EXPECT_EQ(share_after(steady, {0.01, 0.01, 0.01, 0.01}), 1);
  Pressure rocking;
  EXPECT_EQ(share_after(rocking, {0.01, -0.01, 0.01, -0.01}), 0.125);
}

TEST(Pressure, KeepsALightTouchAndIsBackInFullForANewWish) {
  Pressure pressure;
  for (int i = 0; i < 20; ++i) share_after(pressure, {0.01, -0.01});
  EXPECT_NEAR(pressure.share_of(hard_push, 1) * 0.1, 3e-4, 1e-12);
  EXPECT_EQ(pressure.share_of({{0.05, 0, -0.1}, {}}, 1), 1);
}

TEST(Pressure, APinnedBodySetsUntilTheHandMoves) {
  Pressure pressure;
  pressure.note_pinned(true, 0.1);
  EXPECT_EQ(pressure.play(), 1);
  pressure.note_pinned(true, 0.2);
  EXPECT_LT(pressure.play(), 0.01);
  pressure.note_pinned(false, 0.01);
  EXPECT_EQ(pressure.play(), 1);
}

}  // namespace
}  // namespace guarded
