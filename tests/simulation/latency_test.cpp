#include <fmt/core.h>

#include "support/arbitrary.hpp"
#include "support/matchers.hpp"
#include "support/recording.hpp"

namespace carrysim::test {
namespace {

/// Ann walks at 1 m/s from 1 s on.
Recording remote(const std::string& latency, Overrides overrides = {}) {
  overrides.push_back("players.ann.latency=" + latency);
  return simulate_file("field/remote_hand.yaml", overrides);
}

TEST(Latency, OfZeroChangesNothing) {
  EXPECT_TRUE(remote("{delay: 0, send_rate: null, smoothing: 0}").states == remote("null").states);
}

TEST(Latency, PutsTheHandBehindByItsDelayAndItsSmoothing) {
  expect_always([] {
    const int tick_rate = any_of({30, 60, 120});
    const double delay = any_number(0, 0.5);
    const int send_rate = any_of({3, 5, 10, 30});
    const double smoothing = any_number(1, 2) / send_rate;
    const Recording run =
        remote(fmt::format("{{delay: {}, send_rate: {}, smoothing: {}}}", delay, send_rate, smoothing),
               {fmt::format("world.tick_rate={}", tick_rate), "players.ann.carry.model=teleport"});
    const double behind = run.last("ann").hold_point.x - run.last("crate").pose.position.x;
    RC_ASSERT(std::abs(behind - delay - smoothing) < 1e-6);
    RC_ASSERT(run.metrics("crate").jitter < 1e-6);
  });
}

TEST(Latency, StuttersByTheWayBetweenTwoPackets) {
  for (const int rate : {2, 3, 5, 10, 20}) {
    const Recording run =
        remote(fmt::format("{{send_rate: {}, smoothing: 0}}", rate), {"players.ann.carry.model=teleport"});
    EXPECT_NEAR(run.metrics("crate").jitter, 1.0 / rate - 1.0 / 60, 0.002) << rate;
  }
}

TEST(Latency, LosesItsShareOfPacketsByTheSeed) {
  const auto stalls = [](int seed) {
    const Recording run = remote("{delay: 0, send_rate: 60, smoothing: 0, loss: 0.25}",
                                 {"players.ann.carry.model=teleport", fmt::format("world.seed={}", seed)});
    std::vector<Tick> ticks;
    for (Tick tick = 61; tick <= 300; ++tick) {
      if (run.at_tick("crate", tick).pose == run.at_tick("crate", tick - 1).pose) ticks.push_back(tick);
    }
    return ticks;
  };
  EXPECT_NEAR(static_cast<double>(stalls(1).size()), 60, 20);
  EXPECT_EQ(stalls(1), stalls(1));
  EXPECT_NE(stalls(1), stalls(2));
}

TEST(Latency, MakesNoStutterOfAHandThatWaves) {
  const Recording run = remote("{send_rate: 6, smoothing: 0.17}",
                               {"players.ann.script=[{grab: crate}, {at: 1, repeat: 9, steps: [{walk: [1, "
                                "0], for: 0.2}, {walk: [-1, 0], for: 0.2}]}]"});
  EXPECT_THAT(run.failed_checks(), IsEmpty());
}

TEST(Latency, DoesNotDelayATeleport) {
  const Recording run = remote("{delay: 0.5}", {"players.ann.carry.model=teleport",
                                                "timeline=[{at: 2, teleport: ann, position: [9, 0, 0]}]"});
  EXPECT_NEAR(run.at_tick("crate", 121).pose.position.x, 9, 0.02);
}

}  // namespace
}  // namespace carrysim::test
