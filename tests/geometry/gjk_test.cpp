#include "core/random.hpp"
#include "geometry/convex.hpp"
#include "support/arbitrary.hpp"

namespace carrysim::test {
namespace {

/// The gap that shows along a separation's own normal. It equals the distance only if that is the true one.
double gap_along_normal(const Convex& a, const Pose& at_a, const Convex& b, Vec3 normal) {
  return dot(at_a * a.support(inverse(at_a.rotation) * -normal) - b.support(normal), normal);
}

// Bullet's search stalls here from every start, and reads 0.54 m of overlap.
TEST(Gjk, MeasuresARodThatPassesTheCornerOfAPanel) {
  const Convex rod{.half = up * 0.64565};
  const Convex panel{.half = Vec3{1.8733, 2.4, 0.139} / 2};
  const Pose at{{-1.264475351718402, 1.544450657328708, -0.08389770208959435},
                {-0.14684498554872771, -0.16848185430856893, 0.47552055854773317, 0.8508411211186212}};
  double sampled = infinity;
  for (int i = -10000; i <= 10000; ++i) {
    const Vec3 point = at * (rod.half * (i / 10000.0));
    sampled = std::min(sampled, length(max(abs(point) - panel.half, {})));
  }
  EXPECT_GT(sampled, 0.07);
  EXPECT_NEAR(separation(rod, at, panel, {}).distance, sampled, 1e-6);
}

// The same for a shallow overlap, which it reads as 1.1 m.
TEST(Gjk, MeasuresABoxThatNicksTheEdgeOfATriangle) {
  const Convex box{.half = Vec3{1.2557, 1.1123, 1.2655} / 2};
  const Convex triangle{.core = Convex::Core::points,
                        .points = {{6, -4, 0}, {6, 5, 0}, {-0.36896, -0.043787, -0.22019}}};
  const Pose at{{0.27876863434733856, -0.24690206942994342, 0.65332819065380243},
                {0.39375080658354955, 0.81408682594005566, -0.39928248973138286, -0.15098488513608957}};
  const Separation gap = separation(box, at, triangle, {});
  EXPECT_NEAR(gap.distance, 0, 0.03);
  EXPECT_NEAR(gap.distance, gap_along_normal(box, at, triangle, gap.normal), 1e-4);
}

TEST(Gjk, CoresWithNoVolumeBetweenThemOnlyTouch) {
  const Convex rod{.half = up};
  EXPECT_EQ(search_cores({}, {}, {}).distance, 0);
  EXPECT_EQ(search_cores(rod, {up * 0.5}, rod).distance, 0);
  const Separation crossed = search_cores(rod, {{0.2, 0.3, 0}, from_euler({0, 0, 90})}, rod);
  EXPECT_NEAR(crossed.distance, 0, 1e-12);
  EXPECT_NEAR(std::abs(crossed.normal.z), 1, 1e-12);
}

Convex any_core() {
  const double size = any_bool() ? any_number(0.01, 0.3) : any_number(0.3, 3);
  const double kind = any_number(0, 5);
  if (kind < 1) return {.half = up * size};
  if (kind < 2) return {.core = Convex::Core::cylinder, .half = Vec3{1, any_number(0.05, 3), 1} * size};
  if (kind < 3) return {.half = abs(any_vector(size))};
  Convex hull{.core = Convex::Core::points};
  for (int i = kind < 4 ? 3 : 12; i > 0; --i) hull.points.push_back(any_vector(size));
  return hull;
}

/// Right angles, half of the time: parallel edges and faces are what levels are made of.
Quat any_turn() {
  const Vec3 angles = any_vector(180);
  const auto right = [](double angle) { return 90 * std::round(angle / 90); };
  return from_euler(any_bool() ? angles : Vec3{right(angles.x), right(angles.y), right(angles.z)});
}

// The true separation is the widest gap that any direction shows.
TEST(GjkProperty, NoDirectionShowsAWiderGap) {
  expect_always([] {
    const Convex a = any_core();
    const Convex b = any_core();
    Pose at{any_vector(any_bool() ? 0.3 : 3), any_turn()};
    for (const double wanted : {1e-3, 0.0, -1e-3, -0.05}) {
      const Separation found = search_cores(a, at, b);
      RC_ASSERT(std::abs(length(found.normal) - 1) < 1e-9);
      RC_ASSERT(std::abs(found.distance - gap_along_normal(a, at, b, found.normal)) < 1e-9);
      Random random(1, "directions");
      for (int i = 0; i < 200; ++i) {
        const Vec3 other = normalized(found.normal + random.direction() * std::ldexp(4.0, -i % 12));
        RC_ASSERT(gap_along_normal(a, at, b, other) < found.distance + 1e-5);
      }
      RC_ASSERT(std::abs(dot(found.point - b.support(found.normal), found.normal)) < 1e-4);
      at.position += found.normal * (wanted - found.distance);
    }
  });
}

}  // namespace
}  // namespace carrysim::test
