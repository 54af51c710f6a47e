#include <cstdlib>

#include "fuzz/entry.hpp"
#include "judge/recorded.hpp"
#include "load/load.hpp"
#include "trace/reader.hpp"

namespace carrysim::test {
namespace {

const Scenario& small_room() {
  static const Scenario scenario = parse_scenario(R"(
duration: 0.1
bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  wall: {type: kinematic, box: [4, 3, 0.1], position: [0, 1.5, -1]}
  crate: {box: [0.4, 0.3, 0.2], position: [0, 1, 0]}
players:
  ann: {position: [-1, 0, 0]}
  bob: {position: [1, 0, 0]}
recorded:
  bob: {name: Player, pivot: center}
expect:
  - {body: crate, hold_point_distance: {max: 1}, at: end}
)",
                                                  "fuzz.yaml");
  return scenario;
}

}  // namespace

/// Whatever is read must be in rising time, and whatever is judged must give a trace that can be read.
void exercise(std::string_view bytes) {
  const MotionLog log = parse_motion_log(bytes, "fuzz.csv", {}, {"debris*"});
  double first = infinity;
  double last = -infinity;
  for (const BodyLog& body : log.bodies) {
    if (std::ranges::adjacent_find(body.samples, std::greater_equal(), &Sample::time) != body.samples.end())
      std::abort();
    first = std::min(first, body.samples.front().time);
    last = std::max(last, body.samples.back().time);
  }
  if (last - first > 1) return;  // A longer one only takes longer.
  const Analysis analysis = analyze(log, small_room(), true);
  try {
    parse_trace(analysis.run.trace, "fuzz.json");
  } catch (const InputError&) {
    std::abort();
  }
}

}  // namespace carrysim::test
