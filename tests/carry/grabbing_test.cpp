#include "support/motion.hpp"

namespace carrysim::test {
namespace {

/// Two floating boxes: one ahead of Ann at hip height, and a nearer one behind her.
constexpr const char* two_boxes = R"(
duration: 1
world: {gravity: [0, 0, 0], jiggle: false}
bodies:
  ahead: {box: [0.4, 0.4, 0.4], mass: 10, position: [0, 0.5, -2.5], carryable: true}
  behind: {box: [0.4, 0.4, 0.4], mass: 10, position: [0, 0.5, 1], carryable: true}
players:
  ann: {bodiless: true, script: [{grab: auto}]}
  bob: {bodiless: true, position: [0.5, 0, 0]}
)";

std::string outcome(const Overrides& overrides) { return event_lines(simulate(two_boxes, overrides)).at(0); }

TEST(AutoGrab, PrefersWhatIsAheadToWhatIsNearer) {
  EXPECT_EQ(outcome({}), "0 grabbed ahead ann");
  EXPECT_EQ(outcome({"players.ann.pitch=60"}), "0 grabbed ahead ann") << "the ray is level";
  EXPECT_EQ(outcome({"players.ann.yaw=90", "bodies.ahead.position=[-2.5, 0.5, 0]"}), "0 grabbed ahead ann");
}

TEST(AutoGrab, CastsItsRayAtHipHeightOverTheInteractionRange) {
  EXPECT_EQ(outcome({"bodies.ahead.position=[0, 0.69, -2.5]"}), "0 grabbed ahead ann");
  EXPECT_EQ(outcome({"bodies.ahead.position=[0, 0.71, -2.5]"}), "0 grabbed behind ann");
  EXPECT_EQ(outcome({"bodies.ahead.position=[0, 0.5, -3.19]"}), "0 grabbed ahead ann");
  EXPECT_EQ(outcome({"bodies.ahead.position=[0, 0.5, -3.21]"}), "0 grabbed behind ann");
}

TEST(AutoGrab, TakesTheNearestIfTheRayFindsNothingToPickUp) {
  EXPECT_EQ(outcome({"bodies.ahead.carryable=false"}), "0 grabbed behind ann");
  EXPECT_EQ(outcome({static_box("wall", {4, 4, 0.1}, {0, 0, -1})}), "0 grabbed behind ann");
  EXPECT_EQ(outcome({"bodies.ahead.position=[0.7, 0, 0]"}), "0 grabbed ahead ann");
}

TEST(AutoGrab, PassesOverABodyThatHasAllItsCarriers) {
  const Recording run = simulate(two_boxes, {"bodies.ahead.carryable.max_carriers=1",
                                             "players.bob={position: [0, 0, 0], script: [{grab: auto}]}"});
  EXPECT_THAT(event_lines(run, EventType::grabbed),
              ElementsAre("0 grabbed ahead ann", "0 grabbed behind bob"));
}

TEST(AutoGrab, FailsWithNothingInRange) {
  EXPECT_EQ(outcome({"players.ann.interaction_range=1.1"}), "0 grab_failed ann nothing_in_range");
}

TEST(Grab, ByNameNeedsTheRangeFromTheFeetToTheCenter) {
  const std::string grab = "players.ann.script=[{grab: behind}]";
  EXPECT_EQ(outcome({grab, "bodies.behind.position=[0, 1.8, 2.39]"}), "0 grabbed behind ann");
  EXPECT_EQ(outcome({grab, "bodies.behind.position=[0, 1.8, 2.41]"}),
            "0 grab_failed behind ann out_of_range");
}

TEST(Grab, OfWhatIsGoneIsRefused) {
  const Recording run =
      simulate(two_boxes, {"players.ann.script=[{grab: ahead}]", "timeline=[{at: 0, remove: ahead}]"});
  EXPECT_THAT(event_lines(run, EventType::grab_failed), ElementsAre("0 grab_failed ahead ann absent"));
}

TEST(Grab, PlayerHoldsOneBodyAtMost) {
  const Recording run =
      simulate(two_boxes, {"players.ann.script=[{grab: ahead}, {grab: behind}, {grab: auto}]"});
  EXPECT_THAT(event_lines(run, EventType::grab_failed), ElementsAre("0 grab_failed behind ann hands_full"));
  EXPECT_EQ(run.last("ann").holding, run.id("ahead"));
  EXPECT_FALSE(run.last("behind").held());
}

TEST(Grab, BeyondTheCarrierLimitIsRefusedAndChangesNothing) {
  const Overrides alone{"bodies.ahead.carryable.max_carriers=1",
                        "players.ann.script=[{grab: ahead}, {at: 0.5, grab: ahead}]"};
  const Recording run = simulate(
      two_boxes, {alone[0], alone[1], "players.bob.script=[{at: 0.2, grab: ahead, may_fail: true}]"});
  EXPECT_THAT(event_lines(run), ElementsAre("0 grabbed ahead ann", "0 picked_up ahead ann",
                                            "12 grab_failed ahead bob max_carriers"));
  EXPECT_TRUE(run.states == simulate(two_boxes, alone).states);
}

TEST(Grab, OnlyForceSpringsShareABody) {
  for (const std::string model : {"velocity_spring", "raycast", "spring_raycast", "teleport"}) {
    for (const std::string key : {"players.ann.carry.model=", "players.bob.carry.model="}) {
      const Recording run = simulate(two_boxes, {"players.bob.script=[{grab: ahead}]", key + model});
      EXPECT_THAT(event_lines(run, EventType::grab_failed),
                  ElementsAre("0 grab_failed ahead bob max_carriers"));
    }
  }
}

TEST(Grab, PickedUpAndDroppedAreForTheFirstAndLastCarrier) {
  const Recording run =
      simulate(two_boxes, {"players.ann.script=[{grab: ahead}, {at: 0.2, drop: true}, {drop: true}]",
                           "players.bob.script=[{at: 0.1, grab: ahead}, {at: 0.3, drop: true}]"});
  EXPECT_THAT(event_lines(run), ElementsAre("0 grabbed ahead ann", "0 picked_up ahead ann",
                                            "6 grabbed ahead bob", "12 released ahead ann drop",
                                            "18 released ahead bob drop", "18 dropped ahead bob drop"));
}

TEST(Grab, RemovedCarrierIsCleanedUpLikeOneWhoLetGo) {
  const std::string joins = "players.bob.script=[{grab: ahead}]";
  const Recording removed =
      simulate(two_boxes, {joins, "timeline=[{at: 0.2, remove: ann}, {at: 0.4, remove: bob}]"});
  EXPECT_THAT(event_lines(removed, EventType::released),
              ElementsAre("12 released ahead ann carrier_removed", "24 released ahead bob carrier_removed"));
  EXPECT_THAT(event_lines(removed, EventType::dropped), ElementsAre("24 dropped ahead bob carrier_removed"));

  const Recording let_go = simulate(two_boxes, {"players.ann.script=[{grab: ahead}, {at: 0.2, drop: true}]",
                                                "players.bob.script=[{grab: ahead}, {at: 0.4, drop: true}]"});
  EXPECT_TRUE(removed.last("ahead") == let_go.last("ahead"));
}

TEST(Grab, RemovedBodyIsReleasedFirst) {
  const Recording run =
      simulate(two_boxes, {"players.ann.carry.model=velocity_spring", "timeline=[{at: 0.5, remove: ahead}]"});
  EXPECT_THAT(event_lines(run), ElementsAre("0 grabbed ahead ann", "0 picked_up ahead ann",
                                            "30 released ahead ann body_removed",
                                            "30 dropped ahead ann body_removed", "30 removed ahead"));
  EXPECT_EQ(run.last("ann").holding, no_entity);
  EXPECT_FALSE(run.last("ann").command);
}

TEST(Grab, WakesAndUnfreezes) {
  for (const std::string rest : {"freeze: false", "freeze: true", "kinematic_at_rest: true"}) {
    SCOPED_TRACE(rest);
    const Recording run = simulate(two_boxes, {with_floor, "duration=2", "world.gravity=[0, -9.8, 0]",
                                               "bodies.ahead={position: [0, 0.2, -1.5], " + rest + "}",
                                               "players.ann.script=[{at: 1, grab: ahead}]"});
    EXPECT_TRUE(run.at("ahead", 1).asleep);
    EXPECT_FALSE(run.at_tick("ahead", 61).asleep || run.at_tick("ahead", 61).frozen);
    EXPECT_GT(position(run, "ahead").y, 1.3);
  }
}

TEST(Throw, ByOneOfTwoCarriersOnlyLetsGo) {
  const Recording run = simulate(two_boxes, {"players.ann.script=[{grab: ahead}, {at: 0.9, throw: 30}]",
                                             "players.bob.script=[{grab: ahead}]"});
  EXPECT_THAT(run.events_of(EventType::thrown), IsEmpty());
  EXPECT_LT(length(run.at_tick("ahead", 55).velocity), 1);
}

TEST(Drop, IsCappedAtTheReleaseSpeed) {
  const Recording run = simulate(
      two_boxes, {"players.ann={carry: {max_release_speed: 2}, script: [{grab: ahead}, {drop: true}]}",
                  "bodies.ahead={velocity: [3, 4, 0], carryable: {normal_damping: 0}}"});
  EXPECT_THAT(run.last("ahead").velocity, is_near({1.2, 1.6, 0}));
}

}  // namespace
}  // namespace carrysim::test
