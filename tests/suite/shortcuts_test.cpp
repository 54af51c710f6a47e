// Each shortcut that is taken for speed, against the plain way to the same answer.

#include <fmt/core.h>

#include <numeric>

#include "checks/shake.hpp"
#include "core/json_text.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "geometry/bounds_index.hpp"
#include "geometry/box_gap.hpp"
#include "load/load.hpp"
#include "suite/parallel.hpp"
#include "suite/suite.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"
#include "support/sandbox.hpp"

namespace carrysim::test {
namespace {

class Shortcuts : public testing::TestWithParam<const char*> {};

TEST_P(Shortcuts, AStateChangesOnlyIfItsFrameSaysItWasTouched) {
  const Scenario scenario = load_scenario(source_path("scenarios/") + GetParam() + ".yaml");
  const Scene scene(scenario);
  std::vector<State> before;
  int untouched = 0;
  const auto observer = [&](const Snapshot& snapshot, const Checker& /*checker*/) {
    for (EntityId id = 0; id < scene.size(); ++id) {
      if (snapshot.touched->contains(id)) continue;
      ++untouched;
      ASSERT_TRUE(snapshot.states[id] == before.at(id)) << scene[id].name() << " at tick " << snapshot.tick;
    }
    before = snapshot.states;
  };
  run_scene(scene, {.observers = {observer}});
  EXPECT_GT(untouched, 0);
}

INSTANTIATE_TEST_SUITE_P(Library, Shortcuts,
                         testing::Values("world/timeline", "piles/ragdoll_detach", "piles/thaw_unsupported",
                                         "piles/thaw_impact", "placing/grid_snap",
                                         "placing/kinematic_at_rest", "carrying/jiggle", "carrying/throw",
                                         "decks/ferry", "models/teleport", "field/sleeping_stack",
                                         "field/carrier_leaves"));

TEST(BoundsIndex, FindsWhatTryingEveryBoxFindsAsBoxesMoveAndVanish) {
  constexpr EntityId size = 200;
  Random random(1, "boxes");
  const auto any_box = [&](double largest) {
    const Vec3 center = random.direction() * random.uniform(0, 6);
    return grown({center, center}, random.uniform(0, largest));
  };
  BoundsIndex index(size);
  std::vector<EntityId> found;
  std::size_t hits = 0;
  for (EntityId round = 0; round < 2000; ++round) {
    const Vec3 nudge = random.direction() * 0.04;
    const EntityId nudged = round * 3 % size;
    index.set(round % size, round % 11 == 0 ? Aabb{} : any_box(1));
    index.set(nudged, {index[nudged].low + nudge, index[nudged].high + nudge});
    if (round == 500) index.rebalance();

    const Aabb region = any_box(2);
    std::vector<EntityId> expected(size);
    std::iota(expected.begin(), expected.end(), 0);
    std::erase_if(expected, [&](EntityId id) { return !overlap(region, index[id]); });
    index.find(region, found);
    ASSERT_EQ(found, expected);
    hits += found.size();
  }
  EXPECT_GT(hits, 2000);
}

TEST(ShakeMeter, ItsQuickBoundIsNeverUnderItsShakeHoweverLateItIsRead) {
  for (const double tick_rate : {30.0, 60.0, 240.0}) {
    Random random(1, "shake");
    ShakeMeter eager(tick_rate, false);
    ShakeMeter lazy(tick_rate, false);
    const int half_cycle = static_cast<int>(tick_rate / slowest_shake / 2);
    int shaking = 0;
    for (int tick = 0; tick < 6000; ++tick) {
      const double noise = tick < 4000 ? random.uniform(0, 0.001) : 0;
      const double move = noise + (tick > 2000 && tick / half_cycle % 2 == 0 ? 0.002 : 0);
      eager.add(move);
      lazy.add(move);
      const double shake = eager.shake();
      shaking += shake > 0 ? 1 : 0;
      if (tick % 7 != 0) continue;
      ASSERT_GE(lazy.at_most(random.uniform(0, 0.004)), shake);
      ASSERT_EQ(lazy.shake(), shake);
    }
    EXPECT_GT(shaking, 3000);
  }
}

TEST(BoxGap, AgreesWithTheGeneralQuery) {
  constexpr double range = 0.05;
  Random random(1, "box pairs");
  const auto any_half = [&] {
    return Vec3{random.uniform(0.05, 1), random.uniform(0.05, 1), random.uniform(0.05, 1)};
  };
  int overlapping = 0;
  int near = 0;
  for (int i = 0; i < 4000; ++i) {
    const Convex a{.half = any_half()};
    const Convex b{.half = any_half()};
    const Pose at_b{random.in_ball(), from_rotation_vector(random.in_ball() * 3)};
    // Every other pair is nearly aligned, as boxes at rest are.
    Pose at_a =
        at_b * Pose{random.direction() * 3, from_rotation_vector(random.in_ball() * (i % 2 == 0 ? 3 : 1e-3))};
    const Separation start = separation(a, at_a, b, at_b);
    at_a.position -= start.normal * (start.distance - random.uniform(-0.1, 0.1));

    const Separation truth = separation(a, at_a, b, at_b);
    const std::optional<BoxGap> gap = box_gap(a.half, at_a, b.half, at_b, range);
    if (!gap) continue;
    ASSERT_LE(gap->distance, truth.distance + 1e-9);
    if (gap->distance >= range) continue;
    ASSERT_NEAR(gap->distance, truth.distance, 1e-5);
    ASSERT_GT(dot(gap->normal, truth.normal), 0.9999);
    ++(gap->distance < 0 ? overlapping : near);
  }
  EXPECT_GT(overlapping, 1500);
  EXPECT_GT(near, 100);
}

TEST(Solid, AMeshAnswersAsTryingEachOfItsTrianglesWould) {
  Random random(1, "terrain");
  Mesh terrain;
  std::vector<Convex> triangles;
  constexpr int side = 7;
  for (int i = 0; i < side * side; ++i) {
    const int row = i / side;
    terrain.vertices.push_back({0.4 * (i % side - 3), row < 3 ? 0 : random.uniform(0, 0.3), 0.4 * (row - 3)});
    if (i % side == 0 || row == 0) continue;
    for (const std::array corners :
         {std::array{i, i - 1, i - side}, std::array{i - 1, i - side - 1, i - side}}) {
      terrain.triangles.push_back(corners);
      Convex& triangle = triangles.emplace_back(Convex{.core = Convex::Core::points});
      for (const int corner : corners)
        triangle.points.push_back(terrain.vertices[static_cast<std::size_t>(corner)]);
    }
  }
  const Solid level(terrain);
  const Pose at_level{{1, 2, 3}, from_euler({10, 20, 30})};
  const std::array<std::pair<Solid, Convex>, 2> shapes{
      {{Solid(Capsule{0.25, 1}), {.half = up * 0.25, .radius = 0.25}},
       {Solid(Box{{0.4, 0.6, 0.2}}), {.half = {0.2, 0.3, 0.1}}}}};
  int hits = 0;
  for (std::size_t i = 0; i < 120; ++i) {
    const auto& [solid, convex] = shapes[i % 2];
    const Pose at = at_level * Pose{random.in_disc() + up * random.uniform(0.3, 0.8),
                                    from_rotation_vector(random.in_ball())};
    const Vec3 motion = at_level.rotation * (random.in_ball() * 0.5 - up * 0.2);
    double distance = 0.2;
    double fraction = 2;
    for (const Convex& triangle : triangles) {
      distance = std::min(distance, separation(convex, at, triangle, at_level).distance);
      fraction = std::min(fraction, sweep(convex, at, motion, triangle, at_level).value_or(Hit{2}).fraction);
    }
    ASSERT_EQ(solid.nearest(at, level, at_level, 0.2).distance, distance);
    ASSERT_NEAR(level.nearest(at_level, solid, at, 0.2).distance, distance, 1e-5);
    ASSERT_EQ(solid.sweep(at, motion, level, at_level).value_or(Hit{2}).fraction, fraction);
    hits += fraction > 0 && fraction < 1 ? 1 : 0;
  }
  EXPECT_GT(hits, 20);
}

TEST(WriteRounded, AgreesWithFmtAtEveryMagnitude) {
  Random random(1, "numbers");
  for (double scale = 1e-6; scale < 1e9; scale *= 10) {
    for (int i = 0; i < 500; ++i) {
      const double value = random.uniform(-scale, scale) * 0.9;
      std::string expected = fmt::format("{:.6f}", rounded(value) + 0.0);
      expected.erase(expected.find_last_not_of('0') + 1);
      if (expected.ends_with('.')) expected.pop_back();
      std::string written;
      append_rounded(written, value);
      ASSERT_EQ(written, expected);
    }
  }
}

TEST(RunInOrder, LargeWorkStartsFirstAndIsDeliveredInItsTurn) {
  const std::vector<std::size_t> order = largest_first({1, 2, 100, 3, 400}, 2);
  std::vector<std::size_t> started;
  std::vector<std::size_t> delivered;
  const auto deliver = [&](std::size_t i) {
    delivered.push_back(i);
    return true;
  };
  run_in_order(
      5, 1, [&](std::size_t i) { started.push_back(i); }, deliver, order);
  EXPECT_THAT(started, ElementsAre(4, 0, 1, 2, 3));
  EXPECT_THAT(largest_first({1, 2, 100, 3, 400}, 3), ElementsAre(4, 2, 0, 1, 3));
  EXPECT_THAT(delivered, ElementsAre(0, 1, 2, 3, 4));
}

/// A golden of many blocks, which is read a block at a time.
class LongGolden : public testing::Test, protected Sandbox {
 protected:
  LongGolden() {
    write("a.yaml",
          "duration: 150\nworld: {gravity: [0, 0, 0]}\n"
          "bodies: {top: {box: [1, 2, 3], angular_velocity: [400, 500, 600], angular_damping: 0}}");
    golden_ = evaluate(source_, {.keeps_new_goldens = true})->run->golden.whole();
  }

  Outcome check_against(const std::string& golden) const {
    write("golden/a.json", golden);
    return *evaluate(source_, {.keeps_new_goldens = true});
  }

  const std::string& golden() const { return golden_; }

 private:
  Case source_ = case_for(path("a.yaml"), "");
  std::string golden_;
};

TEST_F(LongGolden, AMatchIsSeenWithoutParsingEvenWithCrlf) {
  ASSERT_GT(golden().size(), 2 * Spool::block_bytes);
  for (const std::string& text : {golden(), replaced(golden(), {{"\n", "\r\n"}})}) {
    const Outcome outcome = check_against(text);
    EXPECT_EQ(outcome.status(), Status::passed);
    EXPECT_TRUE(outcome.run->golden.empty());
  }
}

TEST_F(LongGolden, AnEditIsCaughtAtAnyTick) {
  for (const Tick tick : {60, 4200, 9000}) {
    std::string edited = golden();
    edited.insert(edited.find("\"q\":", edited.find(fmt::format("{{\"ticks\": [{},", tick))),
                  "\"p\": [[0,200],[],[]], ");
    const Outcome outcome =
        check_against(replaced(edited, {{"[[0,200]", tick == 9000 ? "[[200]" : "[[0,200]"}}));
    EXPECT_EQ(outcome.diff.first.value().tick, std::min<Tick>(tick + 1, 9000));
    EXPECT_TRUE(outcome.run->golden.whole() == golden());
  }
}

TEST_F(LongGolden, OneThatIsCutShortOrGoesOnIsDamaged) {
  for (const std::string& text :
       {golden().substr(0, 100'000), golden().substr(0, golden().size() - 2), golden() + "x"})
    EXPECT_EQ(check_against(text).golden, GoldenState::damaged);
  EXPECT_EQ(check_against(golden() + "\n").status(), Status::passed);
}

}  // namespace
}  // namespace carrysim::test
