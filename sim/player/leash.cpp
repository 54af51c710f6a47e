#include "player/leash.hpp"

namespace carrysim::player {

LeashZone leash_zone(const LeashSettings& settings, Vec3 from_body) {
  const double distance = length(horizontal(from_body));
  if (distance <= settings.soft_distance) return LeashZone::slack;
  return distance < settings.hard_distance ? LeashZone::soft : LeashZone::hard;
}

Vec3 leashed_velocity(const LeashSettings& settings, Vec3 from_body, Vec3 velocity) {
  const LeashZone zone = leash_zone(settings, from_body);
  const Vec3 away = normalized(horizontal(from_body));
  const double away_speed = dot(velocity, away);
  if (zone == LeashZone::slack || away_speed <= 0) return velocity;

  const double stretch = length(horizontal(from_body)) - settings.soft_distance;
  const double tension =
      zone == LeashZone::hard ? 1 : stretch / (settings.hard_distance - settings.soft_distance);
  return velocity - away * (away_speed * tension * (1 - settings.away_speed_at_limit));
}

bool leash_breaks(const LeashSettings& settings, Vec3 from_body) {
  return settings.auto_drop && settings.break_distance > 0 &&
         length(horizontal(from_body)) > settings.break_distance;
}

}  // namespace carrysim::player
