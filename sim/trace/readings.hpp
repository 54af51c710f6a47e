#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "checks/detector.hpp"

namespace carrysim::trace {

/// Writes what the checks measure at each tick, and their limits then, as `Readings` in
/// viewer/src/data/trace.ts.
class ReadingsWriter {
 public:
  explicit ReadingsWriter(const Scene& scene) : scene_(scene), gauges_(scene.size()) {}

  /// Takes ticks in order. Some may be left out.
  void observe(Tick tick, const std::vector<checks::Reading>& readings);

  /// Takes drawn frames in order. Some may be left out.
  void show(const DrawnView& view);

  std::string finish() const;

 private:
  /// One value over time, stored only where it changes.
  struct Steps {
    std::string ticks;
    std::string values;
    std::optional<double> last;

    void add(Tick tick, double meters);
  };

  static constexpr std::array gauge_names{"jitter", "jitter_limit", "penetration", "penetration_limit"};

  const Scene& scene_;
  std::vector<std::array<Steps, gauge_names.size()>> gauges_;  ///< By EntityId.
  std::string overlaps_;
  std::string views_;
};

}  // namespace carrysim::trace
