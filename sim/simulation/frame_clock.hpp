#pragma once

#include <optional>

#include "core/random.hpp"
#include "scenario/scenario.hpp"

namespace carrysim::simulation {

struct Frame {
  double time = 0;  ///< In ticks. The whole ones have been simulated when it is drawn.
  double dt = 0;    ///< Seconds of the game's time since the frame before.
};

/// When frames are drawn, as a game loop with a fixed physics step has it.
class FrameClock {
 public:
  /// `world` must have a frame rate, and outlive the clock.
  explicit FrameClock(const WorldSettings& world);

  /// Takes the next frame, if it comes before `tick`.
  std::optional<Frame> take_before(Tick tick);

 private:
  double next_length();

  const WorldSettings& world_;
  Random lengths_;
  Random hitches_;
  Frame next_;
};

}  // namespace carrysim::simulation
