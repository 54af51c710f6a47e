#include "assets/assets.hpp"

namespace carrysim::test {
namespace {

using Obj = LevelFolder;

const std::string one_triangle = "v 0 0 0\nv 0.3 0 0\nv 0 0 2\nf 1 2 3\n";

TEST_F(Obj, GivesExactlyTheNumbersWritten) {
  write("a.obj", one_triangle);
  EXPECT_EQ(mesh("file: a.obj").vertices, (std::vector<Vec3>{{0, 0, 0}, {0.3, 0, 0}, {0, 0, 2}}));
}

TEST_F(Obj, MeansTheSameHoweverItIsExported) {
  const auto hash_of = [&](const std::string& text) {
    write("A.OBJ", text);
    return std::get<Mesh>(load("mesh: {file: A.OBJ}").bodies[0].shape).file.hash;
  };
  const std::string plain = hash_of(one_triangle);
  for (const std::string& text : std::vector<std::string>{
           "\xEF\xBB\xBF" + replaced(one_triangle, {{"\n", "\r\n"}}),
           replaced(one_triangle, {{"\n", "\r"}, {" ", " \t"}}),
           "# T\xFCr, in Latin-1, from C:\\\nv 0 0 0\nv 0.3 0 0\nv 0 0 2\nf 1 2 3",
           "mtllib gone.mtl\nusemtl stone\nv 0 0 0 1 0 0\nv 3e-1 -0 0\nv 0 0 2.\ns off\nf 1 2 3\nl 1 2\n",
           "v 0 0 0\nv 0.3 0 0\nv 0 0 2\nvt 0 0\nvn 0 1 0\nf 1/1/1 2//1 3/1 # the only face\n",
           "v 9 9 9\nv 0 0 0\nv 0.3 0 0\nv 0 0 2\nf -3 -2 \\\n -1\nf 1 1 2\n",
           "f 1 2 3\nv 0 0 0\nv 0.3 0 0\nv 0 0 2\n",
       }) {
    EXPECT_EQ(hash_of(text), plain) << text;
  }
  EXPECT_NE(hash_of(replaced(one_triangle, {{"0.3", "0.31"}})), plain);
}

TEST_F(Obj, CoversConcavePolygonsAndNoMore) {
  using RunStatistics = std::vector<std::array<double, 2>>;
  const std::vector<std::pair<RunStatistics, double>> polygons{
      {{{0, 0}, {10, 1}, {0, 2}, {9, 1}}, 1},  // A dart, whose shorter diagonal is inside.
      {{{0, 0}, {10, 1}, {0, 2}, {1, 1}}, 9},  // One whose shorter diagonal is outside.
      {{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}, 3},
      {{{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 0}, {3, 0}, {3, 3}, {2, 3}, {1, 3}, {0, 3}}, 7},  // A doorway.
      {{{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}, 8},  // A window.
  };
  for (auto [outline, area] : polygons) {
    for (std::size_t turn = 0; turn < 2 * outline.size(); ++turn) {
      std::rotate(outline.begin(), outline.begin() + 1, outline.end());
      if (turn == outline.size()) std::ranges::reverse(outline);
      std::string text;
      std::string face = "f";
      for (std::size_t i = 0; i < outline.size(); ++i) {
        text += fmt::format("v {} {} {}\n", 0.6 * outline[i][0], outline[i][1], 0.8 * outline[i][0]);
        face += fmt::format(" {}", i + 1);
      }
      write("a.obj", text + face);
      EXPECT_NEAR(area_of(mesh("file: a.obj")), area, 1e-9) << text;
    }
  }
}

TEST_F(Obj, TurnsScalesAndCenters) {
  write("a.obj", obj_box({100, 200, 300}, {20, 40, 60}));
  expect_bounds(mesh("file: a.obj, scale: 0.01"), {0.9, 1.8, 2.7}, {1.1, 2.2, 3.3});
  expect_bounds(mesh("file: a.obj, scale: 0.01, up: Z"), {0.9, 2.7, -2.2}, {1.1, 3.3, -1.8});
  expect_bounds(mesh("file: a.obj, scale: [1, 2, -1], up: z"), {90, 540, 180}, {110, 660, 220});
  expect_bounds(mesh("file: a.obj, center: true"), {-10, -20, -30}, {10, 20, 30});
}

TEST_F(Obj, TakesTheChosenObjectsAndGroups) {
  const auto cube_at = [](double x) { return obj_box({x, 0, 0}, {2, 2, 2}); };
  write("a.obj", "o Floor\n" + cube_at(0) + "o Wall 1\ng Front Door\n" + cube_at(10) + "g frame-col\n" +
                     cube_at(20) + "o rail-col\n" + cube_at(30));
  expect_bounds(mesh("file: a.obj, node: Floor"), {-1, -1, -1}, {1, 1, 1});
  expect_bounds(mesh("file: a.obj, node: Wall 1"), {9, -1, -1}, {21, 1, 1});
  expect_bounds(mesh("file: a.obj, node: Front Door"), {9, -1, -1}, {11, 1, 1});
  expect_bounds(mesh("file: a.obj, node: '*-col'"), {19, -1, -1}, {31, 1, 1});
  EXPECT_EQ(mesh("file: a.obj, node: [Floor, rail-col]").triangles.size(), 24);
  EXPECT_THAT(refusal("mesh: {file: a.obj, node: Flor}"),
              EndsWith("there is no node 'Flor', did you mean 'Floor'?"));
  EXPECT_THAT(refusal("mesh: {file: a.obj, node: basement}"), HasSubstr("; it has 'Floor', 'Front Door', "));
}

TEST_F(Obj, AWordOfAGroupCountsOnlyIfNoWholeNameMatches) {
  write("a.obj", "g Floor\n" + obj_box({}, {2, 2, 2}) + "g Floor Lamp\n" + obj_box({9, 0, 0}, {2, 2, 2}));
  expect_bounds(mesh("file: a.obj, node: Floor"), {-1, -1, -1}, {1, 1, 1});
  expect_bounds(mesh("file: a.obj, node: Lamp"), {8, -1, -1}, {10, 1, 1});
}

TEST_F(Obj, NamesAreInUtf8UnlessTheScenarioSaysOtherwise) {
  write("a.obj",
        "# \xA9 2024\no T\xFCr\n" + obj_box({}, {2, 2, 2}) + "o Wall#2\n" + obj_box({9, 0, 0}, {2, 2, 2}));
  expect_bounds(mesh("file: a.obj, node: Wall#2"), {8, -1, -1}, {10, 1, 1});
  expect_bounds(mesh("file: a.obj, node: Tür, encoding: latin1"), {-1, -1, -1}, {1, 1, 1});
  EXPECT_THAT(refusal("mesh: {file: a.obj, node: Tür}"), EndsWith("as in 'encoding: windows-1252'"));
  EXPECT_THAT(refusal("mesh: {file: a.obj, encoding: klingon}"), HasSubstr("there is no encoding 'klingon'"));
}

TEST_F(Obj, AHullFusesSeparateNodesOnlyByName) {
  write("a.obj", "o UCX_a\ng UCX_a_top\n" + obj_box({}, {2, 2, 2}) + "g UCX_a_foot\n" +
                     obj_box({}, {1, 1, 1}) + "o UCX_b\n" + obj_box({9, 0, 0}, {2, 2, 2}));
  EXPECT_THAT(
      refusal("hull: {file: a.obj, node: 'UCX_*'}"),
      AllOf(HasSubstr("'UCX_*' matches 2 nodes, such as 'UCX_a' and 'UCX_b'"), HasSubstr("use a compound")));
  EXPECT_EQ(refusal("hull: {file: a.obj, node: 'UCX_a*'}"), "ok");
  expect_bounds(load("hull: {file: a.obj, node: [UCX_a, UCX_b]}").bodies[0].shape, {-1, -1, -1}, {10, 1, 1});
}

TEST_F(Obj, AHullKeepsOnlyItsCorners) {
  write("a.obj", obj_box({}, {0.3, 0.7, 1.1}) + obj_box({}, {0.1, 0.1, 0.1}));
  const Hull hull = std::get<Hull>(load("hull: {file: a.obj}").bodies[0].shape);
  EXPECT_THAT(hull.points, testing::UnorderedElementsAreArray(box_corners({0.15, 0.35, 0.55})));
}

TEST_F(Obj, AHullOfVeryManyCornersShrinksByUnderAPercent) {
  std::string ball;
  std::vector<Vec3> directions;
  for (int i = 0; i < 6000; ++i) {
    const Vec3 v = from_euler({degrees(std::asin(i / 3000.0 - 1)), 137.5 * i, 0}) * Vec3{0, 0, 1};
    ball += fmt::format("v {} {} {}\n{}", v.x, v.y, v.z, i % 3 == 2 ? "f -1 -2 -3\n" : "");
    if (i % 20 == 0) directions.push_back(v);
  }
  write("a.obj", ball);
  const Hull hull = std::get<Hull>(load("hull: {file: a.obj}").bodies[0].shape);
  EXPECT_LE(hull.points.size(), 1000);
  for (const Vec3& direction : directions)
    EXPECT_TRUE(std::ranges::any_of(hull.points, [&](Vec3 p) { return dot(p, direction) > 0.99; }));
}

TEST_F(Obj, SaysWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "a.obj: the file is empty"},
      {"hello\n", "a.obj: it holds no triangles"},
      {"v 0 0 0\nv 1,5 0 0\n", "a.obj:2:3: '1,5' is not a number; export with decimal points, not commas"},
      {"v 0 nan 0\n", "a.obj:1:5: 'nan' is not a number"},
      {one_triangle + "v 1 2", "a.obj:5:1: a vertex needs three numbers"},
      {one_triangle + "f 1 2", "a.obj:5:1: a face needs from 3 to 2000 corners"},
      {one_triangle + "f 0 1 2", "a.obj:5:3: '0' names no vertex; they are counted from 1"},
      {one_triangle + "f 1 2 -4", "a.obj:5:7: '-4' names no vertex; they are counted from 1"},
      {one_triangle + "f 1 2 4294967299", "a.obj:5:7: '4294967299' names no vertex; they are counted from 1"},
      {one_triangle + "f 1 2 4", "a.obj:5:1: there is no vertex 4: the file has 3"},
      {"v 1e9 0 0\n" + one_triangle, "a.obj: a vertex lies 1e+09 m from the origin; check 'scale'"},
      {"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
       "a.obj: this is a Git LFS pointer, not the file itself; run 'git lfs pull', and in CI check out with "
       "LFS"},
      {"\x1F\x8B\x08", "a.obj: this is a compressed archive; unpack it first"},
  };
  for (const auto& [text, message] : cases) {
    write("a.obj", text);
    EXPECT_EQ(refusal("mesh: {file: a.obj}"), "s.yaml:3:38: cannot use " + message);
  }
}

TEST_F(Obj, RefusesKeysThatMakeNoSense) {
  write("a.obj", one_triangle);
  for (const auto& [shape, message] : std::vector<std::pair<std::string, std::string>>{
           {"mesh: {file: b.obj}", "cannot use b.obj: there is no such file"},
           {"mesh: {file: a.fbx}", "carrysim reads .obj, .gltf and .glb files"},
           {"hull: {file: a.obj}", "it is flat, or under a millimeter thick, so it has no hull"},
           {"hull: {scale: 2}", "this hull file needs 'file'"},
           {"mesh: {}", "a mesh needs either 'file', or 'vertices' and 'triangles'"},
           {"mesh: {file: a.obj, triangles: [[0, 1, 2]]}", "'triangles' only goes with vertices"},
           {"mesh: {file: a.obj, scale: [1, 0, 1]}", "'scale' must not be 0"},
           {"mesh: {file: a.obj, hash: abc}", "a.obj has changed: its geometry has the hash "},
       }) {
    EXPECT_THAT(refusal(shape), HasSubstr(message));
  }
}

}  // namespace
}  // namespace carrysim::test
