#include <cstring>

#include "carry/plugin/plugins.hpp"
#include "models/kit/model.hpp"
#include "support/motion.hpp"

namespace carrysim::test {
namespace {

using In = const carrysim_input*;
using Log = std::vector<std::string>;

void hold_limply(In /*input*/, void* /*state*/, carrysim_answer* answer) { answer->kind = CARRYSIM_FORCE; }

/// On cube_yaml.
Recording run_hooks(carrysim_model model, const Overrides& overrides = {}) {
  model.name = "mine";
  if (model.drive == nullptr) model.drive = hold_limply;
  const ModelTypes models{std::make_shared<const ModelType>(declare_model(model, ""))};
  return simulate(cube_yaml, overrides, {.models = std::make_shared<ModelCatalog>(models)});
}

const std::string drop_halfway = "players.ann.script=[{grab: cube}, {at: 0.5, drop: true}]";

TEST(PluginHooks, ComeInOrder) {
  static Log log;
  log.clear();
  run_hooks({.drive =
                 [](In, void*, carrysim_answer* answer) {
                   log.emplace_back("drive");
                   answer->kind = CARRYSIM_NOTHING;
                 },
             .cleanup = [](void*) { log.emplace_back("cleanup"); },
             .grab = [](In, void*) { log.emplace_back("grab"); },
             .walk = [](In, void*, carrysim_vec3*) { log.emplace_back("walk"); },
             .after_step = [](In, void*) { log.emplace_back("after"); },
             .release =
                 [](In, void*, carrysim_release* how) {
                   log.emplace_back(how->reason == CARRYSIM_DROPPED ? "dropped" : "?");
                 },
             .run_stage = [](const carrysim_world*, void*,
                             std::int32_t stage) { log.push_back(std::to_string(stage)); }},
            {"world.tick_rate=2", drop_halfway});
  EXPECT_THAT(log, ElementsAre("0", "grab", "walk", "drive", "1", "2", "after", "3", "dropped", "cleanup",
                               "1", "2", "3", "4"));
}

TEST(PluginHooks, AForceIsDampedOnlyAsTheModelOrTheScenarioAsks) {
  const auto rate = [](carrysim_model model, const std::string& carryable) {
    model.flags |= CARRYSIM_SHARES_LOAD;  // So that the grab does not stop it.
    const Recording run =
        run_hooks(model, {"bodies.cube={velocity: [1, 0, 0], carryable: " + carryable + "}"});
    return (1 - run.at_tick("cube", 1).velocity.x) * 60;
  };
  const std::string unsaid = "{carry_damping: null, normal_damping: 0.25}";
  EXPECT_NEAR(rate({}, unsaid), 0.25, 1e-4);
  EXPECT_NEAR(rate({}, "{carry_damping: 3}"), 3, 1e-4);
  EXPECT_NEAR(rate({.flags = CARRYSIM_DAMPED}, unsaid), 8, 1e-4);
  EXPECT_NEAR(rate({.grab = [](In in, void*) { in->set_damping(in, 5, 0); }}, "{carry_damping: 3}"), 5, 1e-4);
}

TEST(PluginHooks, MassAndGravityChangeForTheHoldAlone) {
  const carrysim_model model{.drive =
                                 [](In, void*, carrysim_answer* answer) {
                                   *answer = answer::force({4, 0, 0}, {});
                                 },
                             .grab =
                                 [](In in, void*) {
                                   in->set_mass(in, 2);
                                   in->set_gravity_scale(in, 0.25);
                                 }};
  const Recording run =
      run_hooks(model, {drop_halfway, "world.gravity=[0, -8, 0]", "bodies.cube.carryable.normal_damping=0",
                        "timeline=[{at: 0.7, impulse: cube, linear: [0, 0, 10]}]"});
  EXPECT_THAT(run.at("cube", 0.5).velocity, is_near({1, -1, 0}));
  EXPECT_THAT(run.at("cube", 1).velocity, is_near({1, -5, 1}));
}

TEST(PluginHooks, LayersChangeForTheHoldAndTheChecksKnowIt) {
  static constexpr std::array<const char*, 2> held{"held"};
  const auto push = [](In, void*, carrysim_answer* answer) {
    *answer = answer::velocity({4, 0, 0}, {}, false);
  };
  const Overrides level{
      "duration=2", "bodies.cube.carryable.normal_damping=0",
      "players.ann.script=[{grab: cube}, {at: 0.6, drop: true}]",
      "bodies.first={type: static, box: [0.1, 9, 9], position: [1, 0, -5.5], collides_with: default}",
      "bodies.second={type: static, box: [1, 9, 9], position: [5, 0, 0], collides_with: default}"};
  EXPECT_LT(position(run_hooks({.drive = push}, level), "cube").x, 1);
  const Recording run = run_hooks(
      {.drive = push, .grab = [](In in, void*) { in->set_layers(in, held.data(), nullptr); }}, level);
  EXPECT_NEAR(position(run, "cube").x, 4, 0.05);
  EXPECT_THAT(failure_messages(run), IsEmpty());
}

TEST(PluginHooks, TheReleaseSetsTheThrow) {
  const Overrides thrown{"players.ann.script=[{grab: cube}, {at: 0.5, throw: 6}]",
                         "bodies.cube.carryable.normal_damping=0"};
  const auto lob = [](In in, void*, carrysim_release* how) {
    if (how->reason == CARRYSIM_THROWN) how->velocity.y += how->throw_speed / in->body->mass;
  };
  EXPECT_THAT(run_hooks({.release = lob}, thrown).last("cube").velocity, is_near({0, 0.6, -6}));
  const auto kick = [](In in, void*, carrysim_release*) {
    in->world->apply_impulse(in->world, in->body->id, {20, 0, 0}, {});
  };
  EXPECT_THAT(run_hooks({.release = kick}, thrown).last("cube").velocity, is_near({2, 0, -6}));
}

TEST(PluginHooks, AModelSlowsItsCarrier) {
  const auto burden = [](In in, void*, carrysim_vec3* walk) {
    *walk = to_c(from_c(*walk) * (5 / in->body->mass));
  };
  const Recording run =
      run_hooks({.walk = burden}, {"players.ann.script=[{grab: cube}, {walk: [2, 0], for: 0.5}]"});
  EXPECT_NEAR(position(run, "ann").x, 0.5, 1e-9);
}

TEST(PluginHooks, FramesAreCalledAtTheirOwnRate) {
  static double seconds = 0;
  static int calls = 0;
  seconds = calls = 0;
  run_hooks({.frame =
                 [](In in, void*) {
                   seconds += in->dt;
                   ++calls;
                 }},
            {"world.frame_rate=144"});
  EXPECT_NEAR(calls, 144, 3);
  EXPECT_NEAR(seconds, calls / 144.0, 1e-9);
}

TEST(PluginHooks, TouchesAddUpToTheWeightAndAJointBearsIt) {
  static double borne = 0;
  const auto weigh = [](In in, void*) {
    const carrysim_touch* found = nullptr;
    const std::size_t count = in->touches(in, &found);
    borne = 0;
    for (const carrysim_touch& touch : std::span(found, count))
      borne += touch.impulse * touch.normal.y / in->dt;
  };
  const std::string gravity = "world.gravity=[0, -8, 0]";
  run_hooks({.flags = CARRYSIM_FEELS_TOUCHES, .after_step = weigh},
            {gravity, static_box("table", {2, 1, 2}, {0, 0.5, -2})});
  EXPECT_NEAR(borne, 80, 0.5);

  const auto hang = [](In in, void*, carrysim_answer* answer) {
    borne = in->joint_force.y;
    *answer = {
        .kind = CARRYSIM_JOINT, .pose = {in->hold_point, {0, 0, 0, 1}}, .stiffness = 4000, .damping = 400};
  };
  EXPECT_NEAR(position(run_hooks({.drive = hang}, {gravity}), "cube").y, 1.5 - 80.0 / 4000, 1e-4);
  EXPECT_NEAR(borne, 80, 0.1);
}

TEST(PluginHooks, ASweepThatTurnsAndAnOverlapFindAWall) {
  const auto probe = [](In in, void*) {
    const Surroundings world(*in->world);
    const Pose at = from_c(in->body->pose);
    // A corner is 0.6 m out once cos + sin is 1.2.
    const auto hit = world.sweep(in->body->id, at, {{}, up * 0.5});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->fraction * 0.5, std::asin(1.2 / std::sqrt(2)) - std::numbers::pi / 4, 1e-3);
    EXPECT_THAT(hit->normal, is_near({-1, 0, 0}));
    EXPECT_FALSE(world.sweep(in->body->id, at, {{}, up * 0.2}));
    EXPECT_TRUE(world.overlaps(in->body->id, at, 0.09).empty());
    const auto found = world.overlaps(in->body->id, {at.position + Vec3{0.3, 0, 0}}, 0);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_NEAR(found[0].distance, -0.2, 1e-6);
    EXPECT_STREQ(found[0].body->name, "wall");
  };
  EXPECT_TRUE(
      run_hooks({.grab = probe}, {static_box("wall", {1, 4, 4}, {1.1, 1.5, -3})}).last("cube").held());
}

TEST(PluginHooks, AMistakeInAnyOfThemFailsTheRunByName) {
  const auto message = [](const carrysim_model& model) {
    return failure_messages(run_hooks(model, {drop_halfway})).at(0);
  };
  EXPECT_THAT(message({.grab = [](In in, void*) { in->set_mass(in, 0); }}),
              HasSubstr("set a mass that is not"));
  EXPECT_THAT(message({.grab = [](In in, void*) { in->setting(in, "gate"); }}),
              HasSubstr("neither declares nor borrows"));
  EXPECT_THAT(message({.walk = [](In, void*, carrysim_vec3* v) { v->x = infinity; }}),
              HasSubstr("walk at [inf"));
  EXPECT_THAT(message({.after_step = [](In in, void*) { in->world->body(in->world, 7); }}),
              HasSubstr("the id 7"));
  EXPECT_THAT(message({.release = [](In, void*, carrysim_release*) { throw std::runtime_error("oops"); }}),
              HasSubstr("threw an exception: oops, as ann held cube"));
}

TEST(PluginVersions, AModelOfVersion1EndsWhereItsStructDid) {
  carrysim_model followed_by_junk{.name = "old", .drive = hold_limply};
  std::memset(&followed_by_junk.borrowed_settings, 0xAB,
              sizeof(carrysim_model) - offsetof(carrysim_model, borrowed_settings));
  const carrysim_model model = in_full(&followed_by_junk, 1);
  EXPECT_EQ(model.drive, hold_limply);
  EXPECT_EQ(model.borrowed_settings, nullptr);
  EXPECT_EQ(model.run_stage, nullptr);
}

}  // namespace
}  // namespace carrysim::test
