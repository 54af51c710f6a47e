#include "recording/vetting.hpp"

namespace carrysim::recording {
namespace {

/// Between two rows, a hold point that only one of them has stays where it is.
template <class PointOf>
std::optional<Vec3> point_between_rows(const Track& track, double tick, PointOf point_of) {
  const auto key = track.key_at(tick);
  const auto next = key + 1;
  const std::optional<Vec3> before = point_of(*key);
  if (tick <= key->tick || next == track.keys.end()) return before;
  const std::optional<Vec3> after = point_of(*next);
  if (!before || !after || next->teleported) return before ? before : after;
  return *before + (*after - *before) * ((tick - key->tick) / (next->tick - key->tick));
}

}  // namespace

std::optional<Vec3> hold_point_of(const std::vector<Track>& tracks, const Track& body, EntityId player,
                                  double tick) {
  const std::optional<Vec3> beside_body = point_between_rows(body, tick, [&](const Track::Key& key) {
    const auto hold = std::ranges::find(key.holds, player, &Track::Hold::player);
    return hold != key.holds.end() ? hold->point : std::nullopt;
  });
  const Track* carrier = find_track(tracks, player);
  if (beside_body || carrier == nullptr) return beside_body;
  return point_between_rows(*carrier, tick, [](const Track::Key& key) { return key.hold_point; });
}

std::map<EntityId, int> held_without_point(const std::vector<Track>& tracks) {
  std::map<EntityId, int> lines;
  for (const Track& track : tracks) {
    for (const Track::Key& key : track.keys) {
      for (const Track::Hold& hold : key.holds) {
        if (!hold_point_of(tracks, track, hold.player, key.tick)) lines.emplace(track.id, key.line);
      }
    }
  }
  return lines;
}

}  // namespace carrysim::recording
