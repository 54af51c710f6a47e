#include "geometry/gjk.hpp"

#include "support/arbitrary.hpp"

namespace carrysim::test {
namespace {

/// The gap that shows along a separation's own normal. It equals the distance only if that is the true one.
double gap_along_normal(const Convex& a, const Pose& at_a, const Convex& b, Vec3 normal) {
  return dot(at_a * a.support(inverse(at_a.rotation) * -normal) - b.support(normal), normal);
}

// Bullet's search stalls here from every start, and this once read as 0.54 m of overlap.
TEST(PatientGjk, MeasuresARodThatPassesTheCornerOfAPanel) {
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

// The same for a shallow overlap, which read as 1.1 m.
TEST(PatientGjk, MeasuresABoxThatNicksTheEdgeOfATriangle) {
  const Convex box{.half = Vec3{1.2557, 1.1123, 1.2655} / 2};
  const Convex triangle{.core = Convex::Core::points,
                        .points = {{6, -4, 0}, {6, 5, 0}, {-0.36896, -0.043787, -0.22019}}};
  const Pose at{{0.27876863434733856, -0.24690206942994342, 0.65332819065380243},
                {0.39375080658354955, 0.81408682594005566, -0.39928248973138286, -0.15098488513608957}};
  const Separation gap = separation(box, at, triangle, {});
  EXPECT_NEAR(gap.distance, 0, 0.03);
  EXPECT_NEAR(gap.distance, gap_along_normal(box, at, triangle, gap.normal), 1e-4);
}

TEST(PatientGjk, HasNoAnswerForAnOverlap) {
  const Convex cube{.half = {1, 1, 1}};
  EXPECT_FALSE(patient_gjk(cube, {{0.5, 1.2, 0.1}, from_euler({10, 20, 30})}, cube));
}

TEST(PatientGjkProperty, FindsTheTrueGapBetweenARodOrABoxAndABox) {
  expect_always([] {
    const Convex a{.half = any_bool() ? up * any_number(0.1, 0.8) : abs(any_vector(0.4))};
    const Convex b{.half = abs(any_vector(0.5))};
    const Pose at{from_euler(any_vector(180)) * up * any_number(1.7, 3), from_euler(any_vector(180))};
    const std::optional<Separation> found = patient_gjk(a, at, b);
    RC_ASSERT(found.has_value());
    const Separation gap = found.value_or(Separation{});
    RC_ASSERT(std::abs(gap.distance - gap_along_normal(a, at, b, gap.normal)) < 1e-6);
  });
}

}  // namespace
}  // namespace carrysim::test
