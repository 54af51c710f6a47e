#include "recording/views.hpp"

namespace carrysim::recording {
namespace {

/// s. A physics step and the frame after it may be written with the same time, rounded either way.
constexpr double same_instant = 1e-5;

const Track* held_by(const std::vector<Track>& tracks, EntityId player, double tick) {
  const auto found = std::ranges::find_if(tracks, [&](const Track& track) {
    return std::ranges::count(track.key_at(tick)->holds, player, &Track::Hold::player) > 0;
  });
  return found != tracks.end() ? &*found : nullptr;
}

bool is_teleported(const Track* track, double after, double until) {
  return track != nullptr &&
         std::ranges::any_of(track->key_at(after) + 1, track->key_at(until) + 1, &Track::Key::teleported);
}

}  // namespace

std::vector<DrawnView> drawn_views(const MotionLog& log, const RecordingClock& clock, const Scene& scene,
                                   const std::vector<Track>& tracks) {
  const std::vector<Track> drawn = match_drawn_tracks(log, clock, scene);
  std::vector<DrawnView> views;
  for (const Track& camera : drawn) {
    if (scene[camera.id].player == nullptr) continue;
    double before = 0;
    for (const Track::Key& key : camera.keys) {
      if (key.tick < 0) continue;
      const double now = key.tick + same_instant * clock.tick_rate;
      DrawnView view{.time = key.tick, .player = camera.id, .camera = key.pose};
      if (const Track* held = held_by(tracks, camera.id, now)) {
        const Track* shown = find_track(drawn, held->id);
        view.held_pose = (shown != nullptr ? shown : held)->key_at(now)->pose;
        // What has blown up fails `finite`.
        if (is_finite({inverse(view.camera) * view.held_pose})) view.held = held->id;
        view.cut = key.teleported || is_teleported(held, before, now) ||
                   is_teleported(find_track(tracks, camera.id), before, now);
      }
      views.push_back(view);
      before = now;
    }
  }
  std::ranges::stable_sort(views, {}, &DrawnView::time);
  return views;
}

}  // namespace carrysim::recording
