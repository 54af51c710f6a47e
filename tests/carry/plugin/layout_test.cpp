// Plugins that are already built rely on these numbers. A later version may add rows, and change none.

#include <carrysim/plugin.h>

#include <array>

#include "support/matchers.hpp"

namespace carrysim::test {
namespace {

TEST(PluginInterface, KeepsTheLayoutOfVersion1) {
  EXPECT_THAT((std::array{sizeof(carrysim_vec3), sizeof(carrysim_quat), sizeof(carrysim_pose),
                          sizeof(carrysim_shape)}),
              ElementsAre(24, 32, 56, 48));
  {
    using T = carrysim_shape;
    EXPECT_THAT((std::array{offsetof(T, kind), offsetof(T, size), offsetof(T, radius), offsetof(T, height)}),
                ElementsAre(0, 8, 32, 40));
  }
  {
    using T = carrysim_body;
    EXPECT_THAT((std::array{offsetof(T, name), offsetof(T, id), offsetof(T, type), offsetof(T, pose),
                            offsetof(T, velocity), offsetof(T, angular_velocity), offsetof(T, mass),
                            offsetof(T, inertia), offsetof(T, bounds_min), offsetof(T, bounds_max),
                            offsetof(T, carriers)}),
                ElementsAre(0, 8, 12, 16, 72, 96, 120, 128, 152, 176, 200));
  }
  {
    using T = carrysim_hit;
    EXPECT_THAT(
        (std::array{offsetof(T, body), offsetof(T, point), offsetof(T, normal), offsetof(T, fraction)}),
        ElementsAre(0, 8, 32, 56));
  }
  {
    using T = carrysim_contact;
    EXPECT_THAT(
        (std::array{offsetof(T, body), offsetof(T, point), offsetof(T, normal), offsetof(T, distance)}),
        ElementsAre(0, 8, 32, 56));
  }
  {
    using T = carrysim_input;
    EXPECT_THAT(
        (std::array{offsetof(T, settings),
                    offsetof(T, tick),
                    offsetof(T, held_ticks),
                    offsetof(T, dt),
                    offsetof(T, gravity),
                    offsetof(T, body),
                    offsetof(T, carrier),
                    offsetof(T, eye),
                    offsetof(T, view),
                    offsetof(T, grounded),
                    offsetof(T, hold_point),
                    offsetof(T, grip),
                    offsetof(T, frame_velocity),
                    offsetof(T, holds_rotation),
                    offsetof(T, wanted_rotation),
                    offsetof(T, turn_error),
                    offsetof(T, raycast),
                    offsetof(T, sweep),
                    offsetof(T, contact),
                    offsetof(T, host)}),
        ElementsAre(0, 8, 16, 24, 32, 56, 64, 72, 96, 120, 128, 152, 176, 200, 208, 240, 264, 272, 280, 288));
  }
  {
    using T = carrysim_answer;
    EXPECT_THAT((std::array{offsetof(T, kind), offsetof(T, force), offsetof(T, torque), offsetof(T, velocity),
                            offsetof(T, angular_velocity), offsetof(T, pose), offsetof(T, blocked),
                            offsetof(T, message)}),
                ElementsAre(0, 8, 32, 56, 80, 104, 160, 168));
  }
  {
    using T = carrysim_setting;
    EXPECT_THAT((std::array{offsetof(T, name), offsetof(T, description), offsetof(T, default_value),
                            offsetof(T, min), offsetof(T, max), offsetof(T, type), offsetof(T, choices)}),
                ElementsAre(0, 8, 16, 24, 32, 40, 48));
  }
  {
    using T = carrysim_model;
    EXPECT_THAT(
        (std::array{offsetof(T, name), offsetof(T, flags), offsetof(T, settings), offsetof(T, setting_count),
                    offsetof(T, state_size), offsetof(T, drive), offsetof(T, cleanup)}),
        ElementsAre(0, 8, 16, 24, 32, 40, 48));
  }
  {
    using T = carrysim_plugin;
    EXPECT_THAT((std::array{offsetof(T, version), offsetof(T, models)}), ElementsAre(0, 8));
  }
}

TEST(PluginInterface, KeepsTheConstantsOfVersion1) {
  using Values = std::vector<int>;
  EXPECT_THAT((Values{CARRYSIM_HELD_SHAPE, CARRYSIM_SPHERE, CARRYSIM_BOX, CARRYSIM_CAPSULE}),
              ElementsAre(0, 1, 2, 3));
  EXPECT_THAT((Values{CARRYSIM_DYNAMIC, CARRYSIM_STATIC, CARRYSIM_KINEMATIC, CARRYSIM_PLAYER}),
              ElementsAre(0, 1, 2, 3));
  EXPECT_THAT((Values{CARRYSIM_FORCE, CARRYSIM_VELOCITY, CARRYSIM_POSE, CARRYSIM_RELEASE, CARRYSIM_FAIL}),
              ElementsAre(1, 2, 3, 4, 5));
  EXPECT_THAT((Values{CARRYSIM_NUMBER, CARRYSIM_INTEGER, CARRYSIM_BOOLEAN, CARRYSIM_CHOICE}),
              ElementsAre(0, 1, 2, 3));
  EXPECT_THAT((Values{CARRYSIM_SHARES_LOAD, CARRYSIM_LEASHED}), ElementsAre(1, 2));
}

TEST(PluginInterface, KeepsTheLayoutOfVersion2) {
  // The last field of each, which moves if anything before it changes size.
  EXPECT_THAT((std::array{offsetof(carrysim_body, blocked), offsetof(carrysim_world, host),
                          offsetof(carrysim_input, set_layers), offsetof(carrysim_answer, max_torque),
                          offsetof(carrysim_release, angular_velocity), offsetof(carrysim_model, run_stage)}),
              ElementsAre(424, 184, 448, 248, 40, 136));
  EXPECT_THAT((std::vector<int>{CARRYSIM_NOTHING, CARRYSIM_LOST, CARRYSIM_LIMIT, CARRYSIM_RIDES_SURFACE,
                                CARRYSIM_END_RUN, CARRYSIM_FOLLOW_VIEW}),
              ElementsAre(7, 7, 4, 32, 4, 2));
}

TEST(PluginInterface, KeepsTheLayoutOfVersion3) {
  EXPECT_THAT((std::array{offsetof(carrysim_world, math), offsetof(carrysim_math, pow)}),
              ElementsAre(192, 48));
}

// These come in arrays, and so cannot grow.
static_assert(sizeof(carrysim_setting) == 56 && sizeof(carrysim_contact) == 64 &&
              sizeof(carrysim_touch) == 64);

}  // namespace
}  // namespace carrysim::test
