#include "load/keys/tables.hpp"

namespace carrysim::load::keys {
namespace {

Type<JoltSettings> jolt() {
  using J = JoltSettings;
  return Record<J>("jolt")
      .key("penetration_slop", &J::penetration_slop, number(fraction),
           "How deep a body may rest in another, in meters. The default `penetration` limit grows by it.")
      .key("speculative_distance", &J::speculative_distance, number(fraction),
           "From how far apart two bodies have a contact, in meters.")
      .key("position_steps", &J::position_steps, integer({0, 1000}),
           "The rounds that correct overlaps and joints. `solver_iterations` sets the velocity steps.")
      .key("baumgarte", &J::baumgarte, number(fraction),
           "The share of an overlap that one of those rounds removes.")
      .key("convex_radius", &J::convex_radius, number(fraction),
           "Rounds the edges of boxes, cylinders and hulls, in meters, and by at most 4% of their thickness.")
      .key("internal_edge_removal", &J::internal_edge_removal, boolean(),
           "Jolt's enhanced removal of the seams inside a mesh or a compound.")
      .key("gyroscopic", &J::gyroscopic, boolean(),
           "Lets a spinning body wobble and flip as a real one does.")
      .type();
}

Record<FrameSettings> frames() {
  using F = FrameSettings;
  return Record<F>("world")
      .key("frame_rate", &F::rate, maybe(number({1, 1000})),
           "[Drawn frames](../how-to/frames.md) per second. If left out, nothing is drawn between ticks.")
      .key("interpolation", &F::interpolation, boolean(),
           "Draws bodies and players between their last two ticks, and so one tick late.")
      .key("frame_unevenness", &F::unevenness, number({0, 0.9}),
           "Each frame is longer or shorter by up to this share, at random.")
      .key("hitch_rate", &F::hitch_rate, number({0, 100}), "How many frames hitch in a second, on average.")
      .key("hitch_duration", &F::hitch_duration, number({0, 10}), "What a hitch adds to a frame, in seconds.")
      .key("max_ticks_per_frame", &F::max_ticks, integer({1, 10'000}),
           "A frame that needs more ticks than this slows the game down.");
}

Type<WorldSettings> world() {
  using W = WorldSettings;
  Type<W> type =
      Record<W>("world")
          .key("engine", &W::engine,
               unless([](EngineName engine) { return engine == EngineName::bullet; },
                      choice<EngineName>(engine_names)),
               "The [physics engine](../how-to/engines.md). `bullet` if left out.")
          .key("jolt", &W::jolt, jolt(), "Settings that only Jolt has.")
          .key("tick_rate", &W::tick_rate, number({1, 10'000}),
               "Ticks per second. Carry logic and checks run once per tick.")
          .key("substeps", &W::substeps, integer({1, 100}), "Physics steps per tick.")
          .key("gravity", &W::gravity, vec3(), "In m/s². Players feel only its Y.")
          .key("seed", &W::seed, integer(non_negative),
               "Seeds piles, jiggle, uneven frames and lost packets.")
          .key("solver_iterations", &W::solver_iterations, maybe(integer({1, 1000})),
               "The rounds that the solver makes in a step, as in your game. If left out, it goes on until "
               "stacks and joints hold, or on Jolt makes 10.")
          .key("ambient_damping", &W::ambient_damping, number(non_negative),
               "Added to every body's linear and angular damping, in 1/s.")
          .key("ambient_angular_damping", &W::ambient_angular_damping, maybe(number(non_negative)),
               "Takes the place of `ambient_damping` for spin.")
          .key("rules", &W::rules,
               unless([](PhysicsRules rules) { return rules == PhysicsRules::carrysim; },
                      choice<PhysicsRules>({"carrysim", "godot"})),
               "`godot` takes [Godot's rules](../how-to/godot.md#godots-rules) for friction, bounce, damping "
               "and "
               "layers.")
          .key("jiggle", &W::jiggle, maybe(boolean()),
               "`true` makes every carryable body jiggle, and `false` none. If left out, those do that set "
               "`jiggle_amount` or `jiggle_frequency`.")
          .embed(&W::frames, frames())
          .type();
  // Settings that are not in use must not move a golden.
  type.write = [write = type.write, of_frames = frames().type().write({})](const W& world) {
    Node map = write(world);
    if (world.engine != EngineName::jolt)
      std::erase_if(map.items, [](const Node& item) { return item.key == "jolt"; });
    if (!world.frames.rate)
      std::erase_if(map.items, [&](const Node& item) { return of_frames.find(item.key) != nullptr; });
    return map;
  };
  return type;
}

Type<TraceSettings> trace() {
  return Record<TraceSettings>("trace")
      .key("every", &TraceSettings::every, integer({1}),
           "Stores every Nth tick, and the last. Checks still see them all.")
      .key("bodies", &TraceSettings::bodies, maybe(one_or_more(ref(), 1)),
           "Of the dynamic bodies and players, stores only these.")
      .type();
}

Type<Tolerance> tolerance() {
  return Record<Tolerance>("tolerance")
      .key("position", &Tolerance::position, number(non_negative), "In meters.")
      .key("rotation", &Tolerance::rotation, number(non_negative), "In degrees.")
      .type();
}

Type<Pivot> pivot() {
  const Type<Landmark> landmark = choice<Landmark>({"origin", "center"});
  const Type<Vec3> point = vec3(coordinates);
  return {share({.kind = Form::Kind::either, .parts = {landmark.form, point.form}}),
          [landmark, point](const Node& node, Pivot& value, Diagnostics& problems) {
            if (node.is_list()) return point.read(node, value.emplace<Vec3>(), problems);
            landmark.read(node, value.emplace<Landmark>(), problems);
          },
          [landmark, point](const Pivot& value) {
            const auto* stated = std::get_if<Vec3>(&value);
            return stated != nullptr ? point.write(*stated) : landmark.write(std::get<Landmark>(value));
          }};
}

Type<std::vector<Recorded>> recorded() {
  const Type<Recorded> entry =
      Record<Recorded>("recorded")
          .key("name", &Recorded::alias, maybe(label()), "What the recording calls it.")
          .key("pivot", &Recorded::pivot, maybe(pivot()),
               "The point that was recorded, in its own axes. `center` is the middle of its shape. `origin`, "
               "the default, is a player's feet.")
          .key("optional", &Recorded::optional, boolean(),
               "Its rows may be missing or stop early, even if an expectation or a carry needs them.")
          .type();
  return unless([](const std::vector<Recorded>& all) { return all.empty(); }, named(entry));
}

Type<std::vector<Marker>> markers() {
  return unless([](const std::vector<Marker>& all) { return all.empty(); },
                named(as(&Marker::position, vec3(coordinates))));
}

}  // namespace

Type<Scenario> scenario_with(const Type<Player>& player) {
  using S = Scenario;
  Type<S> type =
      Record<S>("scenario")
          .key("format", &S::format, integer({1, scenario_format}), "The version of this format.")
          .key("description", &S::description, text(), "What the scenario shows.")
          .key("tags", &S::tags, one_or_more(label()), "Labels to select it by, with `--tag`.")
          .consumed("include", one_or_more(text()).form,
                    "Fragments and [Godot scenes](../how-to/godot.md) to start from, relative to this file. "
                    "Later values win key by key, a list replaces a list, and `null` deletes a key.")
          .consumed(
              "skip", one_or_more(text()).form,
              "Nodes of a Godot scene to leave out with all below them, or files of it that cannot be read.")
          .consumed("use_defaults", boolean().form,
                    "`false` takes neither the engine nor the defaults of the [project](project.md).")
          .consumed("anchors", share({}), "A place to define YAML anchors. Otherwise ignored.")
          .key("duration", &S::duration, number(positive), "In seconds.")
          .required()
          .key("world", &S::world, world(), "Time, gravity and the solver.")
          .key("bodies", &S::bodies, named(body()), "The level and its props.")
          .key("piles", &S::piles, named(pile()), "Seeded heaps and stacks of dynamic bodies.")
          .key("joints", &S::joints, named(joint()), "Ties between bodies.")
          .key("markers", &S::markers, markers(), "Named points, to walk to, look at or stand below.")
          .key("players", &S::players, named(player), "Who walks and carries.")
          .key("timeline", &S::timeline, list_of(incident()), "What happens to the world.")
          .key("limits", &S::limits, limits(), "Sets or switches off checks. In a list, later entries win.")
          .key("expect", &S::expect, list_of(expectation()), "What must happen.")
          .key("expect_failure", &S::expect_failure, one_or_more(failure_pattern()),
               "Makes this a known-bad control, which passes only if all of these failures happen and no "
               "other does.")
          .key("allow_failure", &S::allow_failure, one_or_more(failure_pattern()),
               "Failures that may or may not happen.")
          .key("expect_warning", &S::expect_warning, maybe(one_or_more(label())),
               "Parts of warnings that are meant. They are not printed, and it is an error if one is not "
               "raised.")
          .consumed("vary", share({.kind = Form::Kind::named, .parts = {share({})}}),
                    "Paths, as for `--set`, with the [ranges and "
                    "choices](../how-to/hunting.md#the-vary-block) that "
                    "`hunt` draws from. A plain run ignores it.")
          .key("recorded", &S::recorded, recorded(),
               "How bodies and players appear in a [recording](../how-to/recordings.md#names-and-pivots). A "
               "run "
               "ignores it.")
          .key("trace", &S::trace, trace(), "Thins what the trace stores.")
          .key("tolerance", &S::tolerance, tolerance(), "How far a run may be from its golden.")
          .key("golden", &S::golden, boolean(), "`off` keeps no golden, and leaves the gating to the checks.")
          .type();
  return type;
}

const Type<Scenario>& scenario() {
  static const Type<Scenario> type = scenario_with(player());
  return type;
}

}  // namespace carrysim::load::keys
