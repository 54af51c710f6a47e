// Verdicts that must agree with what a player would see, whatever the size of the prop or the kind of wall.

#include <fmt/core.h>

#include "support/matchers.hpp"
#include "support/puppet.hpp"

namespace carrysim::test {
namespace {

constexpr const char* token_on_floor = R"(
duration: 2
bodies:
  floor: {type: static, box: [80, 1, 80], position: [0, -0.5, 0]}
  token: {box: [0.05, 0.004, 0.03], mass: 0.02, position: [0, 0.002, 0]}
)";

std::vector<std::string> token_at(const std::function<Vec3(Tick)>& offset, const Overrides& overrides = {}) {
  return puppeteer(
             token_on_floor, [&](Puppets& p) { p["token"].pose.position = up * 0.002 + offset(p.tick()); },
             overrides)
      .failed_checks();
}

TEST(SmallBody, FailsPenetrationWhenItIsMostlyBuried) {
  EXPECT_THAT(token_at([](Tick) { return up * -0.003; }), ElementsAre("penetration"));
  EXPECT_THAT(token_at([](Tick) { return up * -0.001; }), IsEmpty());
  EXPECT_THAT(token_at([](Tick) { return up * -0.01; }, {"limits.penetration=0.02"}), IsEmpty());
}

TEST(SmallBody, FailsJitterAtAShakeThatACrateWouldPass) {
  const auto buzz = [](Tick tick) { return Vec3{tick % 2 == 0 ? 0.004 : 0, 0, 0}; };
  EXPECT_THAT(token_at(buzz), ElementsAre("jitter"));
  EXPECT_THAT(token_at(buzz, {"limits.jitter=0.005"}), IsEmpty());
  EXPECT_THAT(token_at(buzz, {"bodies.token.box=[0.5, 0.004, 0.5]"}), IsEmpty());
}

TEST(SmallBody, FailsFloatingAtAGapThatACrateWouldPass) {
  const auto hover = [](Tick) { return up * 0.008; };
  EXPECT_THAT(token_at(hover), ElementsAre("floating"));
  EXPECT_THAT(token_at(hover, {"bodies.token.box=[0.5, 0.004, 0.5]"}), IsEmpty());
}

TEST(SmallBody, FailsPenetrationWhenAModelHoldsItInTheFloor) {
  const Recording run =
      simulate(token_on_floor, {"bodies.token={position: [0, 0.002, -1], carryable: true}",
                                "players.ann={eye_height: 0, hold_distance: 1, hold_offset: [0, -0.008, 0], "
                                "carry: {model: teleport}, script: [{grab: token}]}"});
  EXPECT_THAT(run.failed_checks(), ElementsAre("penetration"));
}

TEST(SmallBody, FailsLaunchUnderAJiggleThatWasMeantForACrate) {
  EXPECT_THAT(simulate(token_on_floor, {"world.jiggle=true", "bodies.token.carryable={jiggle_amount: 0.2}"})
                  .failed_checks(),
              Contains("launch"));
}

/// The token rocks from side to side at 6 Hz, with an energy that changes by `rate` of itself each second.
std::vector<std::string> rock_token(double rate) {
  const auto rock = [rate](Puppets& p) {
    const double phase = 12 * std::numbers::pi * p.time();
    const double size = 0.01 * std::exp(rate * p.time() / 2);
    const double speed = 12 * std::numbers::pi * size;
    // What it does not have as speed it has as height.
    p["token"].pose.position = {size * std::sin(phase),
                                0.002 + std::pow(speed * std::sin(phase), 2) / (2 * 9.8), 0};
    p["token"].velocity = {speed * std::cos(phase), 0, 0};
  };
  return puppeteer(token_on_floor, rock).failed_checks();
}

TEST(RockingBody, IsJitterOnlyIfItDoesNotRunDown) {
  EXPECT_THAT(rock_token(-0.3), IsEmpty());
  EXPECT_THAT(rock_token(0), ElementsAre("jitter"));
  EXPECT_THAT(rock_token(0.1), ElementsAre("jitter"));
}

// The top of the table is 12 mm thick, and its legs begin at Y = 0.
constexpr const char* toy_table = R"(
duration: 1
world: {gravity: [0, 0, 0]}
bodies:
  sheet: {type: static, mesh: {vertices: [[-2, 0, -2], [2, 0, -2], [0, 0, 2]], triangles: [[0, 1, 2]]}}
  table:
    compound:
      - {box: [0.3, 0.012, 0.2], position: [0, 0.006, 0]}
      - {box: [0.02, 0.2, 0.02], position: [0.12, -0.1, 0]}
      - {box: [0.02, 0.2, 0.02], position: [-0.12, -0.1, 0]}
)";

std::vector<std::string> table_with(const Overrides& overrides) {
  return puppeteer(
             toy_table, [](Puppets&) {}, overrides)
      .failed_checks();
}

TEST(Skewer, FailsThoughNoPieceOverlapsTheMesh) {
  const Recording run = puppeteer(toy_table, [](Puppets&) {});
  ASSERT_THAT(run.failed_checks(), ElementsAre("penetration"));
  EXPECT_EQ(run.findings.failures[0].message, "table stayed 12 mm through sheet for over 0.2 s (limit 6 mm)");
  EXPECT_THAT(simulate(toy_table, {"world.gravity=[0, -9.8, 0]"}).failed_checks(), Contains("penetration"));
}

TEST(Skewer, FailsOnAThinPanelToo) {
  EXPECT_THAT(table_with({"bodies.sheet={mesh: null, box: [4, 0.004, 4]}"}), ElementsAre("penetration"));
}

TEST(Skewer, IsQuietForABodyThatLiesOnASheetOrStraddlesOne) {
  EXPECT_THAT(table_with({"bodies.table.position=[0, 0.1995, 0]"}), IsEmpty());
  EXPECT_THAT(table_with({"bodies.table={position: [0, 0.0115, 0], rotation: [180, 0, 0]}"}), IsEmpty());
  EXPECT_THAT(table_with({"bodies.sheet.mesh.vertices=[[0, 0.0005, -2], [0, 0.0005, 2], [0, -2, 0]]"}),
              IsEmpty());
}

// The inside of a corner: a floor at Y = 0, and a wall at X = 0.
constexpr const char* mesh_corner = R"(
duration: 0.5
world: {gravity: [0, 0, 0]}
bodies:
  corner: {type: static, mesh: {vertices: [[0, 0, -3], [0, 0, 3], [5, 0, 0], [0, 5, 0]], triangles: [[0, 1, 2], [0, 1, 3]]}}
  brick: {box: [0.2, 0.2, 0.08]}
)";

std::vector<std::string> brick_by_way_of(const std::vector<Vec3>& places) {
  return puppeteer(mesh_corner,
                   [&](Puppets& p) {
                     p["brick"].pose.position =
                         places[std::min(static_cast<std::size_t>(p.tick()), places.size() - 1)];
                   })
      .failed_checks();
}

TEST(MeshCorner, IsNoTunnelingForABodyThatGoesInByOneFaceAndOutByTheOther) {
  EXPECT_THAT(
      brick_by_way_of({{0.5, 0.2, 0}, {0.2, 0.02, 0}, {0.02, 0.02, 0}, {0.02, 0.2, 0}, {0.2, 0.5, 0}}),
      IsEmpty());
}

TEST(MeshCorner, IsTunnelingForABodyThatLeavesThroughIt) {
  EXPECT_THAT(brick_by_way_of({{0.5, 0.2, 0}, {0.2, 0.02, 0}, {0.02, 0.02, 0}, {-0.3, 0.03, 0}}),
              ElementsAre("tunneling"));
  EXPECT_THAT(brick_by_way_of({{0.3, 0.3, 0}, {-0.3, -0.3, 0}}), ElementsAre("tunneling"));
}

constexpr const char* box_in_hand = R"(
duration: 3
bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}
  wall: {type: static, box: [8, 3, 0.2], position: [0, 1.5, -5]}
  parcel: {box: [0.3, 0.3, 0.3], mass: 4, position: [0, 1.5, -1.5], carryable: true}
players:
  ann: {script: [{grab: parcel}]}
)";

TEST(TeleportedCarrier, TakesItsLoadPastAWallWithoutTunneling) {
  const std::string carrier = "{at: 1, teleport: ann, position: [0, 0, -8]}";
  for (const char* model : {"teleport", "raycast"}) {
    EXPECT_THAT(simulate(box_in_hand,
                         {fmt::format("players.ann.carry.model={}", model), "timeline=[" + carrier + "]"})
                    .failed_checks(),
                IsEmpty())
        << model;
  }
  for (const char* model :
       {"force_spring", "velocity_spring", "spring_raycast", "teleport", "raycast", "guarded"}) {
    EXPECT_THAT(simulate(box_in_hand,
                         {fmt::format("players.ann.carry.model={}", model),
                          "timeline=[" + carrier + ", {at: 1, teleport: parcel, position: [0, 1.5, -9.5]}]"})
                    .failed_checks(),
                IsEmpty())
        << model;
  }
}

const std::string waving_script =
    "players.ann.script=[{grab: parcel}, {repeat: 9, steps: [{look: {yaw: 6}, over: 0.1}, {look: {yaw: -6}, "
    "over: 0.1}]}]";

TEST(WavingHand, IsNoJitterOfTheBodyThatFollowsIt) {
  for (const char* model :
       {"force_spring", "velocity_spring", "spring_raycast", "teleport", "raycast", "guarded"}) {
    for (const char* orientation : {"free", "follow_view"}) {
      EXPECT_THAT(simulate(box_in_hand,
                           {waving_script, fmt::format("players.ann.carry={{model: {}, orientation: {}}}",
                                                       model, orientation)})
                      .failed_checks(),
                  IsEmpty())
          << model << " " << orientation;
    }
  }
}

/// The hand waves at 5 Hz. The parcel goes `gain` times as far, and buzzes by `buzz` on top.
std::vector<std::string> wave_parcel(double wave, double gain, double buzz, const Overrides& overrides = {}) {
  const auto pull = [=](Puppets& p) {
    const double x = wave * std::sin(10 * std::numbers::pi * p.time());
    p["ann"].holding = p.id("parcel");
    p["ann"].hold_point = {x, 1.5, -1.5};
    p["parcel"].carriers = {p.id("ann")};
    p["parcel"].pose.position = {gain * x, 1.5, -1.5 + (p.tick() % 2 == 0 ? buzz : 0)};
  };
  return puppeteer(box_in_hand, pull, overrides).failed_checks();
}

TEST(WavingHand, ExcusesNeitherAFarWiderShakeNorABuzz) {
  EXPECT_THAT(wave_parcel(0.05, 1.2, 0), IsEmpty());
  EXPECT_THAT(wave_parcel(0.01, 4, 0), ElementsAre("jitter"));
  EXPECT_THAT(wave_parcel(0.05, 1, 0.01), ElementsAre("jitter"));
}

TEST(WavingHand, ThatNoScriptMovesExcusesNothing) {
  EXPECT_THAT(wave_parcel(0.05, 1, 0, {"players.ann.script=[]"}), ElementsAre("jitter"));
}

std::string shot_message(const Overrides& overrides) {
  const auto shoot = [](Puppets& p) { p["parcel"].pose.position.z = p.tick() < 9 ? -4.5 : -5.5; };
  Overrides all{"world.gravity=[0, 0, 0]", "duration=0.3"};
  all.insert(all.end(), overrides.begin(), overrides.end());
  return puppeteer(box_in_hand, shoot, all).findings.failures.at(0).message;
}

TEST(TunnelingMessage, GivesTheTravelTheThicknessAndTheCure) {
  EXPECT_EQ(shot_message({}),
            "parcel passed through wall (it is 300 mm thick and moved 1 m in one tick, and wall is 200 mm "
            "thick; set ccd: true)");
  EXPECT_THAT(shot_message({"bodies.parcel.ccd=true"}), HasSubstr("it has ccd already, so thicken wall"));
  const Recording placed = simulate(
      box_in_hand,
      {"players.ann={carry: {model: teleport}, script: [{grab: parcel}, {at: 1, hold_distance: 6}]}"});
  EXPECT_THAT(placed.findings.failures.at(0).message,
              HasSubstr("its carry model places it, so ccd cannot help"));
}

}  // namespace
}  // namespace carrysim::test
