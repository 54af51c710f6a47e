#include <fmt/core.h>
#include <set>

#include "carry/plugin/declaration.hpp"
#include "carry/plugin/plugins.hpp"
#include "models/gains.hpp"
#include "simulation/simulation.hpp"
#include "suite/discovery.hpp"

namespace carrysim::test {
namespace {

Resources example_plugin(const Sandbox& box, const std::string& flags) {
  build_plugin(box, "spring.so", "examples/plugin/spring.c", flags);
  ModelTypes models;
  load_plugin(box.path("spring.so"), models);
  return {.models = std::make_shared<ModelCatalog>(models)};
}

struct Lockstep {
  Tick held_ticks = 0;
  std::optional<Tick> first_difference;
};

/// Runs two scenarios side by side, and compares every bit of state.
Lockstep in_lockstep(const Scenario& ours, const Scenario& theirs) {
  const Scene our_scene(ours);
  const Scene their_scene(theirs);
  Simulation a(our_scene);
  Simulation b(their_scene);
  Lockstep result;
  while (!a.finished() && !result.first_difference) {
    a.step();
    b.step();
    if (a.snapshot().states != b.snapshot().states ||
        a.snapshot().events.size() != b.snapshot().events.size())
      result.first_difference = a.snapshot().tick;
    for (EntityId id = their_scene.first_player(); id < their_scene.size(); ++id) {
      if (their_scene[id].player->carry.model->is_custom && b.snapshot().states[id].holding != no_entity)
        ++result.held_ticks;
    }
  }
  return result;
}

/// Runs a scenario beside itself, with the plugin in force_spring's place.
Lockstep beside_force_spring(const std::filesystem::path& file, const Resources& resources,
                             const Overrides& changes = {}) {
  Scenario ours = load_scenario(file);
  Overrides swaps;
  for (Player& player : ours.players) {
    if (player.carry.model->name != "force_spring" || player.script.empty()) continue;
    // The plugin has the published gains, and no `auto`.
    ForceSpringSettings& spring = player.carry.force_spring;
    spring.spring_constant = spring.spring_constant.value_or(published_gains.spring);
    spring.damping_constant = spring.damping_constant.value_or(published_gains.damping);
    swaps.push_back(
        fmt::format("players.{}.carry={{model: my_spring, spring_constant: {}, damping_constant: {}}}",
                    player.name, *spring.spring_constant, *spring.damping_constant));
  }
  if (swaps.empty()) return {};
  swaps.insert(swaps.end(), changes.begin(), changes.end());
  return in_lockstep(ours, load_scenario(file, swaps, resources));
}

TEST(BuiltInModels, GiveTheSameBitsFromAPlugin) {
  ModelTypes plugged;
  load_plugin(CARRYSIM_BUILT_IN_PLUGIN, plugged);
  const Resources resources{.models = std::make_shared<ModelCatalog>(plugged)};
  std::set<std::string> carried;
  const auto compare = [&](const std::string& file, Overrides overrides) {
    const Scenario ours = load_scenario(file, overrides);
    for (const Player& player : ours.players)
      overrides.push_back(
          fmt::format("players.{}.carry.model=plugged_{}", player.name, player.carry.model->name));
    if (ours.players.empty() || !ours.piles.empty()) return;  // Piles take most of the library's time.
    const Lockstep result = in_lockstep(ours, load_scenario(file, overrides, resources));
    EXPECT_EQ(result.first_difference, std::nullopt) << file << " " << overrides.back();
    if (result.held_ticks > 0) carried.insert(ours.players.front().carry.model->name);
  };
  for (const auto& model : built_in_models())
    compare(source_path("scenarios/wall_pinned_push.yaml"),
            {"players.ann.carry={orientation: follow_view, model: " + model->name + "}"});
  EXPECT_EQ(carried.size(), built_in_models().size());
#ifdef NDEBUG  // The whole library takes minutes without optimization.
  for (const Case& found : discover({source_path("scenarios")}).cases) compare(found.file, {});
#endif
}

TEST(ExamplePlugin, GivesTheFramesOfForceSpringInEveryScenarioOfTheLibrary) {
#ifndef NDEBUG
  const std::string folder = "scenarios/carrying";  // All of them take minutes without optimization.
  const int at_least = 5;
#else
  const std::string folder = "scenarios";
  const int at_least = 35;
#endif
  const Sandbox box;
  const Resources resources = example_plugin(box, "-std=c99 -O2 -Wall -Wextra -Wpedantic -Werror");
  int carried = 0;
  for (const Case& found : discover({source_path(folder)}).cases) {
    const Lockstep result = beside_force_spring(found.file, resources);
    EXPECT_EQ(result.first_difference, std::nullopt) << found.name;
    carried += result.held_ticks > 0 ? 1 : 0;
  }
  RecordProperty("scenarios", carried);
  EXPECT_GE(carried, at_least);
}

TEST(ExamplePlugin, IsToldApartByTheLastBitOfASetting) {
  const Sandbox box;
  const Lockstep result =
      beside_force_spring(source_path("scenarios/doorway_carry.yaml"), example_plugin(box, ""),
                          {"players.ann.carry.spring_constant=800.0000000000001"});
  EXPECT_NE(result.first_difference, std::nullopt);
}

TEST(PluginMath, TheProgramOffersItsOwnTrigonometry) {
  const std::string exported = Sandbox().shell("nm -D --defined-only \"$carrysim\"").out;
  for (const std::string name : {"sin", "cos", "sincos", "asin", "acos", "atan2", "pow"})
    EXPECT_THAT(exported, HasSubstr(" " + name + "\n"));
}

TEST(ExamplePlugin, BuiltWithFastMathLeavesOurArithmeticAlone) {
  const Sandbox box;
  example_plugin(box, "-O2 -ffast-math");
  // Loading such a library makes GCC's startup code flush tiny numbers to zero, for the whole thread.
  const volatile double least = std::numeric_limits<double>::min();
  EXPECT_GT(least / 2, 0);
}

}  // namespace
}  // namespace carrysim::test
