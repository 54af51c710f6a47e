#include <fmt/core.h>

#include "core/text.hpp"
#include "recording/snapshots.hpp"
#include "recording/vetting.hpp"

namespace carrysim::recording {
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

std::vector<StartPair> starts_of(const Scene& scene, const std::vector<Track>& tracks) {
  std::vector<StartPair> starts;
  for (const Track& track : tracks) {
    if (track.starts_late(scene.scenario()) || !std::isfinite(length(track.stated_start))) continue;
    const Entity& entity = scene[track.id];
    const Pose origin = entity.body != nullptr
                            ? Pose{entity.body->position, from_euler(entity.body->rotation)}
                            : Pose{entity.player->position};
    starts.push_back({track.stated_start, origin * track.pivot.value_or(Vec3{})});
  }
  return starts;
}

}  // namespace

void refuse_other_conventions(const MotionLog& log, const Scene& scene, const std::vector<Track>& tracks) {
  const std::vector<StartPair> starts = starts_of(scene, tracks);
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

bool do_starts_show_hand(const MotionLog& log, const Scene& scene, const std::vector<Track>& tracks) {
  const std::vector<StartPair> starts = starts_of(scene, tracks);
  return !starts.empty() && shows_hand(starts, log.conventions);
}

bool do_touches_show_hand(const Scene& scene, const std::vector<Track>& tracks,
                          const std::vector<Track>& mirror_tracks) {
  constexpr double touching = 0.02;  // m.
  constexpr double clear = 0.1;      // m.
  RecordedSnapshots given(scene, tracks);
  RecordedSnapshots mirror(scene, mirror_tracks);
  for (Tick tick = 0; tick <= scene.scenario().last_tick(); ++tick) {
    const Snapshot& snapshot = given.advance_to(static_cast<double>(tick));
    const Snapshot& image = mirror.advance_to(static_cast<double>(tick));
    if (!std::ranges::all_of(snapshot.states, [](const State& state) { return is_finite(state); }))
      return false;
    for (EntityId other = 0; other < scene.first_player(); ++other) {
      if (find_track(tracks, other) != nullptr) continue;
      for (const Track& track : tracks) {
        const auto gap = [&](const Snapshot& at) {
          return scene[track.id]
              .solid.gap(at.states[track.id].pose, scene[other].solid, at.states[other].pose, clear)
              .distance;
        };
        if (scene.may_collide(snapshot, track.id, other) && std::abs(gap(snapshot)) < touching &&
            gap(image) >= clear)
          return true;
      }
    }
  }
  return false;
}

bool is_anything_near(const Scene& scene, const std::vector<Track>& tracks, const Snapshot& snapshot) {
  for (const Track& track : tracks) {
    const geometry::Solid& solid = scene[track.id].solid;
    const State& state = snapshot.states[track.id];
    if (!state.present || !scene[track.id].is_checked() || solid.empty()) continue;
    for (EntityId other = 0; other < scene.size(); ++other) {
      if (other == track.id || !snapshot.states[other].present || scene[other].solid.empty() ||
          !scene.may_collide(snapshot, track.id, other))
        continue;
      const Pose& there = snapshot.states[other].pose;
      if (solid.gap(state.pose, scene[other].solid, there, near_distance).distance < near_distance)
        return true;
    }
  }
  return false;
}

}  // namespace carrysim::recording
