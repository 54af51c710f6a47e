#include "recording/alignment.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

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

}  // namespace

std::optional<Diagnostic> suggest_conventions(const MotionLog& log, const Scene& scene,
                                              const std::vector<Performer>& actors) {
  std::vector<StartPair> starts;
  for (const Performer& actor : actors) {
    const Entity& entity = scene[actor.id];
    if (!actor.starts_late(scene.scenario()) && std::isfinite(length(actor.stated_start)))
      starts.push_back(
          {actor.stated_start, entity.body != nullptr ? entity.body->position : entity.player->position});
  }
  if (starts.empty()) return std::nullopt;
  const Conventions best = best_fit(starts, log);
  const double as_given = misfit_of(starts, log.conventions);
  const double at_best = misfit_of(starts, best);
  // A small unit draws any recording toward the origin, so a fit must also beat the origin itself.
  const double at_origin = misfit_of(starts, {.meters_per_unit = 0.0});
  if (as_given < near_distance || at_best >= std::min(as_given, at_origin) / 4) return std::nullopt;

  Conventions mirrored = best;
  mirrored.left_handed = !best.left_handed;
  const bool shows_hand = misfit_of(starts, mirrored) > at_best + near_distance;
  return Diagnostic{
      log.file, fmt::format("the first rows are {} from the scenario's positions, and would be {} with {}{}",
                            format_length(as_given), format_length(at_best), flags_for(best, log.names_unit),
                            shows_hand ? "" : "; they do not show whether --left-handed is right")};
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
