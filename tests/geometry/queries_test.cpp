#include "geometry/solid.hpp"
#include "support/arbitrary.hpp"

namespace carrysim::test {
namespace {

constexpr double root2 = std::numbers::sqrt2;
constexpr double root3 = std::numbers::sqrt3;

Shape unit_cube() { return Box{{1, 1, 1}}; }

/// A box that no shortcut for boxes recognizes.
Shape hull_of_box(Vec3 size) {
  const auto corners = box_corners(size / 2);
  return Hull{{corners.begin(), corners.end()}};
}

/// In the plane Y = 0, with its right angle at the origin.
Shape triangle() { return Mesh{{{0, 0, 0}, {2, 0, 0}, {0, 0, 2}}, {{0, 1, 2}}}; }

/// A flat square of `cells` × `cells` meters from the origin, in enough triangles to be indexed.
Shape tiled_square(int cells) {
  Mesh mesh;
  for (int x = 0; x <= cells; ++x) {
    for (int z = 0; z <= cells; ++z) {
      mesh.vertices.push_back({1.0 * x, 0, 1.0 * z});
      const int i = x * (cells + 1) + z;
      if (x == cells || z == cells) continue;
      mesh.triangles.insert(mesh.triangles.end(),
                            {{i, i + 1, i + cells + 1}, {i + 1, i + cells + 2, i + cells + 1}});
    }
  }
  return mesh;
}

Separation gap_between(const Shape& a, const Pose& at_a, const Shape& b, const Pose& at_b = {}) {
  return Solid(a).nearest(at_a, Solid(b), at_b, 100);
}

Quat corner_down() { return rotation_between(normalized(Vec3{1, 1, 1}), -up); }

TEST(Separation, OfEveryShapeAboveAFaceIsItsHeightWhetherClearTouchingOrSunk) {
  const std::vector<Shape> one_meter_tall{
      unit_cube(),
      Sphere{0.5},
      Capsule{0.2, 1},
      Cylinder{0.7, 1},
      hull_of_box({1, 1, 1}),
      Compound{{Part{Sphere{0.1}}, Part{Box{{1, 0.4, 0.4}}, {}, {0, 0, 90}}}}};
  for (const Shape& floor : {Shape{Box{{8, 2, 8}}}, hull_of_box({8, 2, 8}), Shape{Cylinder{4, 2}}}) {
    for (const Shape& shape : one_meter_tall) {
      for (const double gap : {0.3, 1e-4, 0.0, -1e-4, -0.1}) {
        SCOPED_TRACE(testing::Message()
                     << "shape " << shape.index() << " on " << floor.index() << " at " << gap);
        const Separation found = gap_between(shape, {{0.3, 1.5 + gap, -0.2}}, floor);
        EXPECT_NEAR(found.distance, gap, 1e-6);
        EXPECT_THAT(found.normal, is_near(up, 1e-3));
        EXPECT_NEAR(found.point.y, 1, 1e-5);
      }
    }
  }
}

TEST(Separation, CornerIsSharp) {
  for (const Shape& floor : {Shape{Box{{8, 2, 8}}}, hull_of_box({8, 2, 8})}) {
    const Separation found = gap_between(unit_cube(), {{1, 1 + root3 / 2 - 0.01, 2}, corner_down()}, floor);
    EXPECT_NEAR(found.distance, -0.01, 1e-7);
    EXPECT_THAT(found.point, is_near({1, 1, 2}, 1e-5));
  }
}

TEST(Separation, CornerToCornerAndEdgeToEdge) {
  const Separation corners = gap_between(unit_cube(), {{1.1, 1.1, 1.1}}, unit_cube());
  EXPECT_NEAR(corners.distance, 0.1 * root3, 1e-7);
  EXPECT_THAT(corners.normal, is_near(Vec3{1, 1, 1} / root3, 1e-6));
  EXPECT_THAT(corners.point, is_near({0.5, 0.5, 0.5}, 1e-6));

  for (const double gap : {0.05, 0.0, -0.05}) {
    const Separation edges = gap_between(unit_cube(), {{0, root2 + gap, 0}, from_euler({45, 0, 0})},
                                         unit_cube(), {{}, from_euler({0, 0, 45})});
    EXPECT_NEAR(edges.distance, gap, 1e-6);
    EXPECT_THAT(edges.normal, is_near(up, 1e-3));
  }
}

TEST(Separation, RoundShapes) {
  const Separation spheres = gap_between(Sphere{1}, {{3, 4, 0}}, Sphere{2});
  EXPECT_NEAR(spheres.distance, 2, 1e-9);
  EXPECT_THAT(spheres.point, is_near({1.2, 1.6, 0}));
  EXPECT_NEAR(gap_between(Sphere{1}, {}, Sphere{2}).distance, -3, 1e-4);
  EXPECT_NEAR(
      gap_between(Capsule{0.2, 3}, {{0, 0.4, 0.3}, from_euler({0, 0, 90})}, Capsule{0.25, 3}).distance, -0.15,
      1e-7);
  EXPECT_NEAR(gap_between(Sphere{0.1}, {{1.3, 1.4, 0}}, Cylinder{1, 2}).distance, 0.4, 1e-6);
}

TEST(Separation, TriangleHasTwoFacesEdgesAndCorners) {
  EXPECT_THAT(gap_between(Sphere{0.2}, {{0.5, -0.1, 0.5}}, triangle()).normal, is_near(-up, 1e-6));
  EXPECT_NEAR(gap_between(Sphere{0.2}, {{0.5, 0.1, 0.5}}, triangle()).distance, -0.1, 1e-7);
  EXPECT_NEAR(gap_between(Sphere{0.2}, {{2, 0, 2}}, triangle()).distance, root2 - 0.2, 1e-7);
  EXPECT_NEAR(gap_between(Sphere{0.2}, {{-3, 0, -4}}, triangle()).distance, 4.8, 1e-7);
  EXPECT_NEAR(gap_between(unit_cube(), {{0.6, 0.5, 0.6}}, triangle()).distance, 0, 1e-6);
  EXPECT_NEAR(gap_between(unit_cube(), {{0.6, 0.45, 0.6}}, triangle()).distance, -0.05, 1e-6);
}

TEST(Separation, IsRightWhereBulletsFirstSearchStalls) {
  const Shape wide = Cylinder{0.75965, 0.803};
  const Shape tall = Cylinder{0.48605, 1.62};
  Pose at{{-0.678, -0.318, -0.15},
          from_rotation_vector({-0.9919018696975602, 2.4685679418967528, -0.952191236332898})};
  const Pose at_tall{{-0.36, 0.44, -0.874}};
  const Separation overlap = gap_between(wide, at, tall, at_tall);
  at.position -= overlap.normal * overlap.distance;
  EXPECT_NEAR(gap_between(wide, at, tall, at_tall).distance, 0, 1e-3);

  const Shape slab = hull_of_box({1.1317, 0.2729, 1.8157});
  const Shape rod = Capsule{0.19535, 1.8093};
  const Pose at_rod{{-0.07, 0.824, 0.394},
                    from_rotation_vector({-1.554148223286431, 0.1322689720590487, 0.13369297898593258})};
  const Pose at_slab{{0.534, -0.274, 0.834}};
  EXPECT_NEAR(gap_between(slab, at_slab, rod, at_rod).distance,
              gap_between(Box{{1.1317, 0.2729, 1.8157}}, at_slab, rod, at_rod).distance, 1e-6);
}

TEST(Separation, EqualShapesExactlyInLine) {
  for (const Shape& shape : {unit_cube(), hull_of_box({1, 1, 1}), Shape{Cylinder{0.5, 1}},
                             Shape{Box{{1, 1, 3}}}, Shape{Sphere{0.5}}}) {
    for (const Vec3 line : {unit_axis(0), up, -up}) {
      for (const double gap : {0.1, 0.0, -0.001, -0.03, -0.1, -0.3}) {
        SCOPED_TRACE(testing::Message() << "shape " << shape.index() << " along " << to_yaml(line));
        EXPECT_NEAR(gap_between(shape, {line * (1 + gap)}, shape).distance, gap, 1e-4);
      }
    }
  }
}

TEST(Separation, LongPostsEndToEnd) {
  for (const Shape& post :
       {Shape{Box{{0.1, 2, 0.1}}}, hull_of_box({0.1, 2, 0.1}), Shape{Cylinder{0.05, 2}}}) {
    const Separation found = gap_between(post, {up * 1.965}, post);
    EXPECT_NEAR(found.distance, -0.035, 1e-4) << "shape " << post.index();
    EXPECT_THAT(found.normal, is_near(up, 1e-3));
  }
}

TEST(Separation, ListsEachPairOfPiecesInRange) {
  const Solid feet(
      Compound{{Part{Sphere{0.1}, {-1, 0, 0}}, Part{Sphere{0.1}, {1, 0.05, 0}}, Part{Sphere{0.1}, up}}});
  std::vector<Separation> found;
  EXPECT_NEAR(feet.separations({{0, 1.1, 0}}, Solid(Box{{8, 2, 8}}), {}, 0.1, found), 0, 1e-9);
  ASSERT_EQ(found.size(), 2U);
  EXPECT_NEAR(found[1].distance, 0.05, 1e-9);
}

TEST(Sweep, StopsAtFirstTouchHoweverThinTheObstacle) {
  for (const Shape& obstacle : {triangle(), Shape{Box{{4, 1e-9, 4}}}, tiled_square(4)}) {
    const auto hit = Solid(Sphere{0.25}).sweep({{0.5, 10.25, 0.7}}, up * -40, Solid(obstacle), {});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->fraction, 0.25, 1e-7);
    EXPECT_THAT(hit->normal, is_near(up, 1e-6));
    EXPECT_THAT(hit->point, is_near({0.5, 0, 0.7}, 1e-6));
  }
}

TEST(Sweep, SphereMeetsAnEdgeAtASlant) {
  const auto hit = Solid(Sphere{0.5}).sweep({{-2, 0.8, 0}}, {2, 0, 0}, Solid(unit_cube()), {});
  ASSERT_TRUE(hit);
  EXPECT_NEAR(hit->fraction, (1.5 - 0.4) / 2, 1e-6);
  EXPECT_THAT(hit->normal, is_near({-0.8, 0.6, 0}, 1e-5));
}

TEST(Sweep, MissesWhatItPassesOrStopsShortOf) {
  const Solid cube(unit_cube());
  EXPECT_FALSE(cube.sweep({{-3, 1.001, 0}}, {6, 0, 0}, cube, {}));
  EXPECT_FALSE(cube.sweep({{-3, 0, 0}}, {1.999, 0, 0}, cube, {}));
  EXPECT_TRUE(cube.sweep({{-3, 0.999, 0}}, {2.001, 0, 0}, cube, {}));
}

TEST(Sweep, ShapeThatTouchesMaySlideAndLeaveButNotGoDeeper) {
  for (const Shape& shape : {unit_cube(), Shape{Capsule{0.3, 1}}}) {
    for (const Shape& floor : {Shape{Box{{8, 1e-9, 8}}}, tiled_square(4)}) {
      SCOPED_TRACE(testing::Message() << "shape " << shape.index() << " on " << floor.index());
      const auto sweep_by = [&](Vec3 motion) {
        return Solid(shape).sweep({{0.7, 0.5, 0.8}}, motion, Solid(floor), {});
      };
      EXPECT_FALSE(sweep_by({2.5, 0, 2}));
      EXPECT_FALSE(sweep_by(up));
      EXPECT_THAT(sweep_by({1, -0.01, 0}), testing::Optional(testing::Field(&Hit::fraction, 0)));
    }
  }
}

TEST(Ray, HitsFacesCurvesAndCornersExactly) {
  const auto reach = [](const Shape& shape, const Pose& pose, Vec3 from) {
    const auto hit = Solid(shape).raycast(pose, from, up * -10);
    return hit ? from.y - 10 * hit->fraction : -infinity;
  };
  EXPECT_NEAR(reach(Box{{1000, 1, 1000}}, {}, {499, 5, -499}), 0.5, 1e-6);
  EXPECT_NEAR(reach(Sphere{1}, {}, {0.6, 5, 0}), 0.8, 1e-6);
  EXPECT_NEAR(reach(Capsule{1, 4}, {}, {0.6, 5, 0}), 1.8, 1e-6);
  EXPECT_NEAR(reach(Cylinder{1, 4}, {{}, from_euler({90, 0, 0})}, {0.6, 5, 1}), 0.8, 1e-5);
  EXPECT_NEAR(reach(unit_cube(), {{}, corner_down()}, up * 5), root3 / 2, 1e-6);
  EXPECT_NEAR(reach(tiled_square(4), {}, {2, 5, 2}), 0, 1e-6) << "it slipped between triangles";
  EXPECT_NEAR(reach(triangle(), {{}, from_euler({180, 0, 0})}, {0.5, 5, -0.5}), 0, 1e-6);
  EXPECT_EQ(reach(triangle(), {}, {1.001, 5, 1}), -infinity);
  EXPECT_EQ(reach(unit_cube(), {}, {0, 10.501, 0}), -infinity);
}

TEST(Ray, FromInsideMissesThatPieceAlone) {
  const Solid pair(Compound{{Part{unit_cube()}, Part{unit_cube(), {2, 0, 0}}}});
  const auto hit = pair.raycast({}, {}, {3, 0, 0});
  ASSERT_TRUE(hit);
  EXPECT_THAT(hit->point, is_near({1.5, 0, 0}, 1e-6));
  EXPECT_THAT(hit->normal, is_near({-1, 0, 0}, 1e-6));
}

TEST(Solid, KnowsItsMeasures) {
  const Solid slab(Box{{2, 4, 4}});
  EXPECT_DOUBLE_EQ(slab.radius(), 3);
  EXPECT_DOUBLE_EQ(slab.thickness(), 2);
  EXPECT_THAT(slab.levers(), is_near({2 * root2, std::sqrt(5), std::sqrt(5)}));
  EXPECT_NEAR(slab.extent(from_euler({0, 0, 45}), up), 3 / root2, 1e-12);
  EXPECT_TRUE(Solid(Shape{}).empty());
}

Pose any_pose(double range) { return {any_vector(range), from_euler(any_bool() ? any_vector(180) : Vec3{})}; }

Shape any_convex_shape() {
  const Vec3 size = any_vector({0.1, 0.1, 0.1}, {2, 2, 2});
  return any_of<Shape>({Box{size}, Sphere{size.x / 2}, Capsule{size.x / 2, size.x + size.y},
                        Cylinder{size.x / 2, size.y}, hull_of_box(size)});
}

TEST(SeparationProperty, SphereAgainstABoxMatchesTheClosedForm) {
  expect_always([] {
    const Vec3 half = any_vector({0.01, 0.01, 0.01}, {2, 2, 2});
    const Vec3 center = any_vector(2);
    const Pose snapshot = any_pose(50);
    const Vec3 beyond = abs(center) - half;
    const double expected =
        length(max(beyond, {})) + std::min(0.0, std::max({beyond.x, beyond.y, beyond.z})) - 0.3;
    for (const Shape& box : {Shape{Box{half * 2}}, hull_of_box(half * 2)})
      RC_ASSERT(std::abs(gap_between(Sphere{0.3}, {snapshot * center}, box, snapshot).distance - expected) <
                1e-6);
  });
}

TEST(SeparationProperty, IsSymmetricAndItsNormalLeadsToTouching) {
  expect_always([] {
    const Shape a = any_convex_shape();
    const Shape b = any_convex_shape();
    const Pose at_a = any_pose(1);
    const Pose at_b = any_pose(1);
    const Separation gap = gap_between(a, at_a, b, at_b);
    RC_LOG() << "shapes " << a.index() << " and " << b.index() << ": " << gap.distance << " m along "
             << to_yaml(gap.normal) << '\n';
    RC_ASSERT(std::abs(gap_between(b, at_b, a, at_a).distance - gap.distance) < 1e-3);
    const Pose moved{at_a.position - gap.normal * gap.distance, at_a.rotation};
    RC_ASSERT(std::abs(gap_between(a, moved, b, at_b).distance) < 1e-3);
  });
}

TEST(SweepProperty, EndsTouchingAndPassesThroughNothing) {
  expect_always([] {
    const Shape a = any_convex_shape();
    const Shape b = any_convex_shape();
    Pose at_a = any_pose(1);
    at_a.position.x -= 6;
    const Pose at_b = any_pose(1);
    const Vec3 motion{any_number(0, 12), 0, 0};
    const auto hit = Solid(a).sweep(at_a, motion, Solid(b), at_b);
    const auto gap_at = [&](double fraction) {
      return gap_between(a, {at_a.position + motion * fraction, at_a.rotation}, b, at_b).distance;
    };
    if (hit) RC_ASSERT(std::abs(gap_at(hit->fraction)) < 1e-4);
    for (int i = 0; i <= 10; ++i) RC_ASSERT(gap_at((hit ? hit->fraction : 1) * i / 10) > -1e-4);
  });
}

}  // namespace
}  // namespace carrysim::test
