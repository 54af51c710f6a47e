#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

class PileClimbing : public testing::TestWithParam<int> {};

TEST_P(PileClimbing, WorksOnAnySeed) {
  const Recording run = simulate_file("pile_climbing.yaml", {"world.seed=" + std::to_string(GetParam())});
  EXPECT_THAT(run.failed_checks(), IsEmpty());
  EXPECT_GE(run.last("ann").pose.position.y, 1.2);
}

INSTANTIATE_TEST_SUITE_P(Seeds, PileClimbing, testing::Range(1, 6));

// A loose pile also creeps by itself, so the control alone does not show that the climber is a cause.
double farthest_move_underfoot(int seed) {
  const std::string chosen = "world.seed=" + std::to_string(seed);
  const Recording climbed = simulate_file("controls/freezing_off.yaml", {chosen});
  const Recording left_alone = simulate_file("controls/freezing_off.yaml", {chosen, "players.ann.script=[]"});
  double farthest = 0;
  for (std::size_t tick = 0; tick < climbed.states.size(); ++tick) {
    const EntityId ground = climbed.states[tick][climbed.id("ann")].ground;
    if (ground == no_entity) continue;
    farthest = std::max(farthest, length(climbed.states[tick][ground].pose.position -
                                         left_alone.states[tick][ground].pose.position));
  }
  return farthest;
}

// How far is a matter of chance in any one pile.
TEST(PileClimbingControl, ThePiecesThatTheClimberStandsOnGiveWay) {
  std::array moves{farthest_move_underfoot(1), farthest_move_underfoot(2), farthest_move_underfoot(3)};
  std::ranges::sort(moves);
  EXPECT_GT(moves.front(), 0.003) << "three times what the frozen pile may move";
  EXPECT_GT(moves.back(), 0.01);
}

}  // namespace
}  // namespace carrysim::test
