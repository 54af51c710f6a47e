#pragma once

#include <string>
#include <vector>

namespace carrysim::suite {

/// The values that one metric took over an ensemble.
struct Spread {
  double low = 0;
  double median = 0;
  double high = 0;
};

/// A metric that two ensembles disagree on.
struct Departure {
  std::string metric;
  std::string unit;
  Spread golden;
  Spread actual;
};

/// Whether a run that differs from its golden has only drifted.
struct Drift {
  std::string obstacle;  ///< Why that cannot be told, if it cannot.
  std::vector<Departure> departures;

  bool is_harmless() const { return obstacle.empty() && departures.empty(); }
};

}  // namespace carrysim::suite
