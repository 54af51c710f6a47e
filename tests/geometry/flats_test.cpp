#include "geometry/flats.hpp"

#include "core/random.hpp"
#include "geometry/solid.hpp"
#include "support/matchers.hpp"
#include "support/subsystems.hpp"

namespace carrysim::test {
namespace {

constexpr int quads = 12;

/// Each triangle has corners of its own, and is wound at random.
Mesh grid(Random& random, const std::function<double(int, int)>& height, double holes) {
  Mesh mesh;
  const auto add = [&](std::array<std::pair<int, int>, 3> corners) {
    if (random.uniform(0, 1) < holes) return;
    if (random.index(2) == 0) std::swap(corners[0], corners[1]);
    const int first = static_cast<int>(mesh.vertices.size());
    for (const auto& [x, z] : corners) mesh.vertices.push_back({x * 0.25, height(x, z), z * 0.25});
    mesh.triangles.push_back({first, first + 1, first + 2});
  };
  for (int x = 0; x < quads; ++x) {
    for (int z = 0; z < quads; ++z) {
      add({{{x, z}, {x + 1, z}, {x + 1, z + 1}}});
      add({{{x, z}, {x + 1, z + 1}, {x, z + 1}}});
    }
  }
  return mesh;
}

double area_of(const Mesh& mesh) {
  double area = 0;
  for (const auto& [a, b, c] : mesh.triangles) {
    const auto at = [&](int i) { return mesh.vertices[static_cast<std::size_t>(i)]; };
    area += length(cross(at(b) - at(a), at(c) - at(a))) / 2;
  }
  return area;
}

TEST(Flats, AFloorBecomesTwoTrianglesAndARoofFour) {
  Random random(1, "flats");
  EXPECT_EQ(with_flats_merged(grid(
                                  random, [](int, int) { return 1; }, 0))
                .triangles.size(),
            2U);
  EXPECT_EQ(with_flats_merged(grid(
                                  random, [](int x, int) { return std::abs(x - 5) * 0.125; }, 0))
                .triangles.size(),
            4U);
}

TEST(Flats, EveryRayMeetsTheSameSurfaceWhateverItsHolesAndBumps) {
  Random random(2, "flats");
  for (int trial = 0; trial < 30; ++trial) {
    std::map<std::pair<int, int>, double> bumps;
    for (auto left = random.index(8); left > 0; --left)
      bumps[{random.index(quads + 1), random.index(quads + 1)}] = std::pow(10, random.uniform(-7, 0));
    const Mesh mesh = grid(
        random,
        [&](int x, int z) {
          return std::max(x - 8, 0) * 0.5 + bumps[{x, z}];
        },
        random.uniform(0, 0.1));
    const Mesh merged = with_flats_merged(mesh);
    ASSERT_LT(merged.triangles.size(), mesh.triangles.size());
    ASSERT_NEAR(area_of(merged), area_of(mesh), 1e-9);
    const Solid before(mesh);
    const Solid after(merged);
    for (int ray = 0; ray < 200; ++ray) {
      const Vec3 from{random.uniform(-0.2, 3.2), 5, random.uniform(-0.2, 3.2)};
      const auto depth = [&](const Solid& solid) {
        return solid.raycast({}, from, up * -10).value_or(Hit{.fraction = 2}).fraction;
      };
      ASSERT_NEAR(depth(after), depth(before), 1e-9) << trial;
    }
  }
}

}  // namespace
}  // namespace carrysim::test
