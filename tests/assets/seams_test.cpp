#include "assets/assets.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

class Seams : public LevelFolder {
 protected:
  /// Runs a body on `level.obj`.
  Recording run_on_level(const std::string& body, Overrides overrides = {}) const {
    overrides.insert(overrides.begin(), "bodies.level.mesh.file=" + path("level.obj").string());
    return simulate(
        "duration: 2\nbodies:\n  level: {type: static}\n  prop: {angular_damping: 0, " + body + "}\n",
        overrides);
  }

  /// A floor of closed boxes of two sizes, with hidden sides, T-junctions and a rounding error in height.
  static std::string tiles() {
    std::string text;
    for (int i = -8; i < 8; ++i) {
      for (int k = -2; k < 2; ++k)
        text += obj_box({i + 0.5 * (k % 2), -0.1 + 1e-5 * (i % 2), k + 0.5}, {1, 0.2, 1});
    }
    return text;
  }
};

/// The most that the prop's velocity ever differs from its first.
double worst_jolt(const Recording& run) {
  double worst = 0;
  for (Tick tick = 0; tick <= run.last_tick(); ++tick)
    worst = std::max(worst, length(run.at_tick("prop", tick).velocity - run.at_tick("prop", 0).velocity));
  return worst;
}

const std::string gliding = "friction: 0, position: [-4, 0.2, -0.3], velocity: [4, 0, 0.3], ";

TEST_F(Seams, EveryShapeGlidesOverThemUnmoved) {
  write("cube.obj", obj_box({}, {0.4, 0.4, 0.4}));
  for (const std::string& floor : {obj_grid(48, 12, 0.25), tiles(), obj_grid(1, 1, 12)}) {
    write("level.obj", floor);
    for (const std::string& shape :
         std::vector<std::string>{"box: [0.4, 0.4, 0.4]", "box: [0.9, 0.4, 0.3], rotation: [0, 33, 0]",
                                  "sphere: 0.2", "cylinder: {radius: 0.3, height: 0.4}",
                                  "cylinder: {radius: 0.2, height: 0.7}, rotation: [90, 20, 0]",
                                  "capsule: {radius: 0.2, height: 1}, rotation: [90, 50, 0]",
                                  "hull: {file: " + path("cube.obj").string() + "}"}) {
      const Recording run = run_on_level(gliding + shape);
      EXPECT_LT(worst_jolt(run), 0.01) << shape << " on a file of " << floor.size() << " bytes";
      EXPECT_THAT(run.failed_checks(), IsEmpty()) << shape;
    }
  }
}

TEST_F(Seams, ACompoundGlidesOverThemToo) {
  write("level.obj", tiles());
  const Recording run = run_on_level(gliding +
                                     "compound: [{box: [0.3, 0.4, 0.3], position: [0.3, 0, 0]}, "
                                     "{sphere: 0.2, position: [-0.3, 0, 0]}]");
  EXPECT_LT(worst_jolt(run), 0.01);
}

TEST_F(Seams, CatchABoxIfTheyAreNotSmoothed) {
  for (const std::string& floor : {obj_grid(48, 12, 0.25), tiles()}) {
    write("level.obj", floor);
    EXPECT_GT(
        worst_jolt(run_on_level(gliding + "box: [0.4, 0.4, 0.4]", {"bodies.level.mesh.smooth_seams=false"})),
        0.3);
  }
}

TEST_F(Seams, AreSmoothedInAnInlineMeshToo) {
  const std::string yaml = "duration: 2\nbodies:\n  prop: {" + gliding + R"(box: [0.4, 0.4, 0.4]}
  level: {type: static, mesh: {vertices: [[-6, 0, -2], [6, 0, -2], [6, 0, 2], [-6, 0, 2]], triangles: [[0, 1, 2], [0, 3, 2]]}})";
  EXPECT_LT(worst_jolt(simulate(yaml)), 0.01);
}

TEST_F(Seams, ABoxThatLandsHardSlidesOn) {
  write("level.obj", tiles());
  for (int i = 0; i < 10; ++i) {
    const Recording run = run_on_level(
        fmt::format("friction: 0, box: [0.4, 0.4, 0.4], position: [{}, {}, 0.1], velocity: [4, 0, 0]",
                    -4 + 0.11 * i, 0.3 + 0.07 * i));
    EXPECT_NEAR(run.last("prop").velocity.x, 4, 0.01) << i;
  }
}

TEST_F(Seams, ABoxThatLandsHardOnBumpsStaysOnTop) {
  write("level.obj", obj_grid(40, 40, 0.3, [](double x, double z) {
          return 0.04 * (x * x + z * z) + 0.08 * std::sin(3 * x) * std::cos(2 * z);
        }));
  // Its corner goes 7 cm under a bump, where every triangle's shortest way out is sideways.
  const Recording run = run_on_level(
      "box: [0.46054, 0.22327, 0.66908], position: [0, 1.3, 0], rotation: [172.09, -92.385, 73.07], "
      "velocity: [-1.6051, 0, -0.58711]");
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_GT(run.last("prop").pose.position.y, 0);
}

TEST_F(Seams, FrictionStopsABoxWhereItShould) {
  write("level.obj", obj_grid(48, 12, 0.25));
  const Recording run =
      run_on_level("box: [0.6, 0.4, 0.6], friction: 0.5, position: [-2, 0.2, 0], velocity: [4, 0, 0]");
  // v² / 2μg, less the half tick of travel that stepping loses.
  EXPECT_NEAR(run.last("prop").pose.position.x + 2, 16 / (2 * 0.4 * 9.8) - 4.0 / 120, 0.01);
  EXPECT_TRUE(run.last("prop").asleep);
}

TEST_F(Seams, RoundThingsRollOn) {
  write("level.obj", obj_grid(48, 12, 0.25));
  for (const char* shape : {"sphere: 0.2", "cylinder: {radius: 0.2, height: 0.5}, rotation: [90, 0, 0]"}) {
    EXPECT_LT(worst_jolt(run_on_level(fmt::format(
                  "{}, position: [-4, 0.2, 0.1], velocity: [3, 0, 0], angular_velocity: [0, 0, {}]", shape,
                  degrees(-15)))),
              0.01)
        << shape;
  }
}

TEST_F(Seams, ABoxSlidesThroughAValleyAndKeepsItsEnergy) {
  write("level.obj", obj_grid(60, 6, 0.2, [](double x, double) { return 0.02 * x * x; }));
  const Recording run =
      run_on_level("box: [0.4, 0.2, 0.4], friction: 0, position: [-3, 0.282, 0], rotation: [0, 0, -6.84]",
                   {"duration=5.1"});
  EXPECT_NEAR(run.last("prop").pose.position.x, 3, 0.15);
}

TEST_F(Seams, ARealStepStillStopsABox) {
  write("level.obj", tiles() + obj_box({1, 0.005, 0}, {2, 0.01, 4}));
  EXPECT_GT(worst_jolt(run_on_level(gliding + "box: [0.4, 0.4, 0.4]")), 1);
}

TEST_F(Seams, ABoxRestsOnALedgeUntilItsMiddleIsPastIt) {
  write("level.obj", obj_box({-1, -1, 0}, {2, 2, 2}));
  const auto end = [&](double x) {
    return run_on_level(fmt::format("box: [0.6, 0.2, 0.6], position: [{}, 0.1, 0]", x))
        .last("prop")
        .pose.position;
  };
  EXPECT_LT(length(end(-0.03) - Vec3{-0.03, 0.1, 0}), 0.001);
  EXPECT_LT(end(0.03).y, -1);
}

TEST_F(Seams, APlankLeansOnAStepBesideAWall) {
  write("level.obj",
        obj_grid(8, 8, 0.5) + obj_box({1, 0.25, 0}, {2, 0.5, 2}) + obj_box({0, 1, -0.3}, {4, 2, 0.2}));
  const Recording run =
      run_on_level("box: [1.6, 0.1, 0.4], position: [-0.198, 0.444, 0], rotation: [0, 0, 30]");
  EXPECT_NEAR(run.last("prop").pose.position.y, 0.444, 0.005);
  EXPECT_THAT(run.failed_checks(), IsEmpty());
}

TEST_F(Seams, ABoxPressedIntoACornerStaysOutOfAllThreeSides) {
  write("level.obj", obj_box({2, 2, 2}, {4, 4, 4}));
  const Recording run = run_on_level("box: [0.4, 0.4, 0.4], friction: 0, position: [0.2, 0.2, 0.2]",
                                     {"world.gravity=[-20, -20, -20]"});
  EXPECT_LT(length(run.last("prop").pose.position - Vec3{0.2, 0.2, 0.2}), 0.001);
}

TEST_F(Seams, APlayerWalksOverThemAtFullSpeed) {
  const Overrides walk{"players.ann={position: [-4, 0, 0.3], script: [{walk_to: [7, 0.9]}]}", "duration=1.5"};
  const std::string idle = "sphere: 0.1, position: [0, 0.1, -1]";
  write("level.obj", obj_box({0, -1, 0}, {20, 2, 20}));
  const Vec3 unhindered = run_on_level(idle, walk).last("ann").pose.position;
  EXPECT_GT(unhindered.x, -2);
  for (const std::string& floor : {obj_grid(64, 12, 0.25), tiles()}) {
    write("level.obj", floor);
    EXPECT_LT(length(run_on_level(idle, walk).last("ann").pose.position - unhindered), 0.002);
  }
}

}  // namespace
}  // namespace carrysim::test
