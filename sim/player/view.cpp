#include "player/view.hpp"

#include "core/portable.hpp"

namespace carrysim::player {

Turn turn_toward(const Controls& controls, Vec3 direction) {
  if (length(direction) < 1e-9) return {};
  const double across = length(horizontal(direction));
  const double yaw = across < 1e-9 ? controls.yaw : degrees(portable::atan2(-direction.x, -direction.z));
  return {std::remainder(yaw - controls.yaw, 360),
          degrees(portable::atan2(direction.y, across)) - controls.pitch};
}

void apply(const Turn& turn, Controls& controls) {
  controls.yaw = std::remainder(controls.yaw + turn.yaw, 360);
  controls.pitch += turn.pitch;
}

}  // namespace carrysim::player
