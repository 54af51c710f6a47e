#pragma once

#include <fmt/core.h>

#include "core/text.hpp"
#include "recording/matching.hpp"

namespace carrysim::recording {

inline constexpr double grounded_share = 0.15;  // Of a player's height. Feet that come this low are feet.
inline constexpr double steady_within = 0.02;   // m.
inline constexpr double looks_per_second = 20;
inline constexpr std::ptrdiff_t fewest_looks = 5;

/// Finds players whose rows are not of their feet, where the scenario states no pivot. Most engines put a
/// character's origin at its middle, and it would then glide over every low obstacle.
class FootingWatch {
 public:
  FootingWatch(const Scene& scene, const std::vector<Track>& tracks) : scene_(scene) {
    for (const Track& track : tracks) {
      const Player* player = scene[track.id].player;
      if (player != nullptr && !player->bodiless && !track.pivot) suspects_.push_back({&track});
    }
  }

  /// `snapshot` must be finite.
  void observe(const Snapshot& snapshot) {
    if (snapshot.tick % std::max<Tick>(1, scene_.world().ticks(1 / looks_per_second)) != 0) return;
    for (Suspect& suspect : suspects_) {
      if (const std::optional<double> clearance = clearance_of(snapshot, suspect.track->id))
        suspect.clearances.push_back(*clearance);
    }
  }

  /// Throws InputError for a player who keeps one height above the ground for most of the time.
  void finish(const MotionLog& log) {
    Diagnostics problems;
    for (auto& [track, clearances] : suspects_) {
      if (clearances.empty()) continue;
      std::ranges::sort(clearances);
      const double usual = clearances[clearances.size() / 2];
      const auto steady =
          std::ranges::count_if(clearances, [&](double c) { return std::abs(c - usual) < steady_within; });
      const Player& player = *scene_[track->id].player;
      if (usual < grounded_share * player.height ||
          steady < std::max(fewest_looks, std::ssize(clearances) / 2))
        continue;
      const std::string pivot =
          std::abs(usual - player.height / 2) < 0.1 ? "center" : fmt::format("[0, {:.3g}, 0]", usual);
      problems.add(
          {log.file.file, track->keys.front().line, 1},
          fmt::format("{} stays {} above the ground, so these rows seem not to be of the feet; "
                      "give it 'pivot: {}' under 'recorded' in the scenario, or 'pivot: origin' if they are",
                      quote(player.name), format_length(usual), pivot));
    }
    problems.throw_if_any();
  }

 private:
  struct Suspect {
    const Track* track;
    std::vector<double> clearances;  ///< m, whenever there was ground below.
  };

  std::optional<double> clearance_of(const Snapshot& snapshot, EntityId id) const {
    const double reach = 1.1 * scene_[id].player->height;
    std::optional<double> least;
    for (EntityId other = 0; other < scene_.first_player(); ++other) {
      if (snapshot.states[other].held() || !scene_.may_collide(snapshot, id, other)) continue;
      const std::optional<geometry::Hit> hit = scene_[id].solid.sweep(
          snapshot.states[id].pose, -up * reach, scene_[other].solid, snapshot.states[other].pose);
      if (hit && hit->normal.y > 0.5) least = std::min(least.value_or(reach), hit->fraction * reach);
    }
    return least;
  }

  const Scene& scene_;
  std::vector<Suspect> suspects_;
};

}  // namespace carrysim::recording
