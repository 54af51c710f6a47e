#include "recording/alignment.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "recording/snapshots.hpp"

namespace carrysim {
namespace {

struct StartPair {
  Vec3 stated;  ///< In the recording.
  Vec3 placed;  ///< In the scenario.
};

/// m. The mean distance between the two.
double misfit_of(const std::vector<StartPair>& starts, const Conventions& conventions) {
  double sum = 0;
  for (const StartPair& start : starts)
    sum += length(to_our_axes(start.stated * conventions.meters_per_unit.value_or(1), conventions) -
                  start.placed);
  return sum / static_cast<double>(starts.size());
}

/// Whether they fit clearly worse with the other handedness.
bool shows_hand(const std::vector<StartPair>& starts, const Conventions& conventions) {
  Conventions other = conventions;
  other.left_handed = !other.left_handed;
  return misfit_of(starts, other) > 4 * misfit_of(starts, conventions) + 0.1;
}

/// Of those that fit alike, the one that keeps the given handedness and up axis.
Conventions best_fit(const std::vector<StartPair>& starts, const MotionLog& log) {
  const Conventions& given = log.conventions;
  Conventions best = given;
  for (const bool left_handed : {given.left_handed, !given.left_handed}) {
    for (const bool z_up : {given.z_up, !given.z_up}) {
      for (const char* unit : {"m", "cm", "mm"}) {
        const Conventions other{z_up, left_handed, log.names_unit ? given.meters_per_unit : meters_in(unit)};
        if (misfit_of(starts, other) < misfit_of(starts, best) - 0.01) best = other;
      }
    }
  }
  return best;
}

std::string flags_for(const Conventions& conventions, bool names_unit) {
  std::vector<std::string> flags;
  if (conventions.z_up) flags.emplace_back("--up z");
  if (conventions.left_handed) flags.emplace_back("--left-handed");
  for (const std::string unit : {"cm", "mm"}) {
    if (!names_unit && conventions.meters_per_unit == meters_in(unit)) flags.push_back("--units " + unit);
  }
  return flags.empty() ? "no flag for axes or units" : "'" + join(flags, " ") + "'";
}

std::vector<StartPair> starts_of(const Scene& scene, const std::vector<Performer>& actors) {
  std::vector<StartPair> starts;
  for (const Performer& actor : actors) {
    if (actor.starts_late(scene.scenario()) || !std::isfinite(length(actor.stated_start))) continue;
    const Entity& entity = scene[actor.id];
    const Pose origin = entity.body != nullptr
                            ? Pose{entity.body->position, from_euler(entity.body->rotation)}
                            : Pose{entity.player->position};
    starts.push_back({actor.stated_start, origin * actor.pivot.value_or(Vec3{})});
  }
  return starts;
}

}  // namespace

void refuse_other_conventions(const MotionLog& log, const Scene& scene,
                              const std::vector<Performer>& actors) {
  const std::vector<StartPair> starts = starts_of(scene, actors);
  if (starts.empty()) return;
  const Conventions best = best_fit(starts, log);
  const double as_given = misfit_of(starts, log.conventions);
  const double at_best = misfit_of(starts, best);
  // A small unit draws any recording toward the origin, so a fit must also beat the origin itself.
  const double at_origin = misfit_of(starts, {.meters_per_unit = 0.0});
  if (as_given < near_distance || at_best >= std::min(as_given, at_origin) / 4) return;

  throw InputError(
      log.file,
      fmt::format("the first rows are {} from the scenario's positions, and would be {} with {}{}",
                  format_length(as_given), format_length(at_best), flags_for(best, log.names_unit),
                  shows_hand(starts, best) ? "" : "; they do not show whether --left-handed is right"));
}

bool do_starts_show_hand(const MotionLog& log, const Scene& scene, const std::vector<Performer>& actors) {
  const std::vector<StartPair> starts = starts_of(scene, actors);
  return !starts.empty() && shows_hand(starts, log.conventions);
}

bool do_touches_show_hand(const Scene& scene, const std::vector<Performer>& actors,
                          const std::vector<Performer>& mirror_actors) {
  constexpr double touching = 0.02;  // m.
  constexpr double clear = 0.1;      // m.
  Reenactment given(scene, actors);
  Reenactment mirror(scene, mirror_actors);
  for (Tick tick = 0; tick <= scene.scenario().last_tick(); ++tick) {
    const Frame& frame = given.advance_to(static_cast<double>(tick));
    const Frame& image = mirror.advance_to(static_cast<double>(tick));
    if (!std::ranges::all_of(frame.states, [](const State& state) { return is_finite(state); })) return false;
    for (EntityId other = 0; other < scene.first_player(); ++other) {
      if (find_actor(actors, other) != nullptr) continue;
      for (const Performer& actor : actors) {
        const auto gap = [&](const Frame& at) {
          return scene[actor.id]
              .solid.nearest(at.states[actor.id].pose, scene[other].solid, at.states[other].pose, clear)
              .distance;
        };
        if (scene.may_collide(frame, actor.id, other) && std::abs(gap(frame)) < touching &&
            gap(image) >= clear)
          return true;
      }
    }
  }
  return false;
}

bool is_anything_near(const Scene& scene, const std::vector<Performer>& actors, const Frame& frame) {
  for (const Performer& actor : actors) {
    const Solid& solid = scene[actor.id].solid;
    const State& state = frame.states[actor.id];
    if (!state.present || !scene[actor.id].is_checked() || solid.empty()) continue;
    for (EntityId other = 0; other < scene.size(); ++other) {
      if (other == actor.id || !frame.states[other].present || scene[other].solid.empty() ||
          !scene.may_collide(frame, actor.id, other))
        continue;
      const Pose& there = frame.states[other].pose;
      if (solid.nearest(state.pose, scene[other].solid, there, near_distance).distance < near_distance)
        return true;
    }
  }
  return false;
}

}  // namespace carrysim
