#include "simulation/frame_clock.hpp"

#include <utility>

namespace carrysim::simulation {

FrameClock::FrameClock(const WorldSettings& world)
    : world_(world),
      lengths_(static_cast<std::uint64_t>(world.seed), "frame lengths"),
      hitches_(static_cast<std::uint64_t>(world.seed), "frame hitches"),
      next_{0, 1 / world.frames.rate.value_or(world.tick_rate)} {}

std::optional<Frame> FrameClock::take_before(Tick tick) {
  if (next_.time >= static_cast<double>(tick)) return std::nullopt;
  double time = next_.time + next_length() * world_.tick_rate;
  // Rounding must not put a frame that falls on a tick before it.
  if (const double whole = std::round(time); std::abs(time - whole) < 1e-7) time = whole;
  // The game loses the ticks that it has no time for.
  time -= std::max(0.0, std::floor(time) - std::floor(next_.time) - world_.frames.max_ticks);
  return std::exchange(next_, {time, (time - next_.time) * world_.dt()});
}

double FrameClock::next_length() {
  const FrameSettings& frames = world_.frames;
  const double seconds =
      (1 + frames.unevenness * lengths_.uniform(-1, 1)) / frames.rate.value_or(world_.tick_rate);
  return seconds + (hitches_.uniform(0, 1) < frames.hitch_rate * seconds ? frames.hitch_duration : 0);
}

}  // namespace carrysim::simulation
