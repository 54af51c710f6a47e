#include "guarded/nearest_move.hpp"
#include "guarded/vector_support.hpp"

namespace guarded {
namespace {

TEST(NearestMove, AStopThatIsNotInTheWayBearsNothing) {
  std::vector<Stop> stops{{up, {1, 0, 0}, -2}};
  EXPECT_THAT(nearest_move({{3, -1, 0}, {}}, 1, stops).shift, is_near({3, -1, 0}));
  EXPECT_EQ(stops[0].load, 0);
}

TEST(NearestMove, AStopOffCenterSharesItsPushBetweenShiftAndTurn) {
  // load × (1 + lever² / cost) = 1.
  std::vector<Stop> stops{{up, {2, 0, 0}}};
  const Move move = nearest_move({-up, {}}, 1, stops);
  EXPECT_THAT(move.shift, is_near({0, -0.8, 0}, 1e-6));
  EXPECT_THAT(move.turn, is_near({0, 0, 0.4}, 1e-6));
}

TEST(NearestMove, TheCornersOfATinyFaceStopItDead) {
  std::vector<Stop> stops;
  for (const Vec3 corner : {Vec3{0.01, 0, 0.03}, {-0.02, 0, 0.03}, {0.01, 0, -0.01}, {-0.02, 0, -0.01}})
    stops.push_back({up, corner});
  const Move move = nearest_move({-up, {}}, 1, stops);
  EXPECT_THAT(move.shift, is_near({}, 1e-6));
  EXPECT_THAT(move.turn, is_near({}, 1e-4));
}

TEST(NearestMove, StopsThatContradictEachOtherAreMetHalfway) {
  std::vector<Stop> stops{{up, {}, 0.3}, {-up, {}, 0.1}};
  EXPECT_THAT(nearest_move({{1, 0, 0}, {}}, 1, stops).shift, is_near({1, 0.1, 0}, 1e-6));
}

/// These conditions prove that a convex problem is solved.
TEST(NearestMoveProperty, EveryStopHoldsAndOnlyThoseThatTouchPush) {
  expect_always([] {
    std::vector<Stop> stops(static_cast<std::size_t>(any_int(1, 16)));
    for (Stop& stop : stops) stop = {normalized(any_vector(1)), any_vector(1), any_number(-0.2, 0)};
    const Move move = nearest_move({any_vector(1), any_vector(1)}, any_number(0.01, 4), stops);
    for (const Stop& stop : stops) {
      const double slack = stop.progress(move) - stop.least;
      RC_ASSERT(slack > -1e-5);
      RC_ASSERT(stop.load >= 0);
      RC_ASSERT(stop.load == 0 || slack < 1e-5);
    }
  });
}

}  // namespace
}  // namespace guarded
