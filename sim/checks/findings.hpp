#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "checks/feel.hpp"

namespace carrysim::checks {

/// The worst of a run, in meters. Measured whether or not its check is on.
struct Metrics {
  std::string name;
  double jitter = 0;
  double penetration = 0;
  double peak_penetration = 0;
};

struct MetricField {
  const char* name;
  double Metrics::*value;
};

inline constexpr std::array<MetricField, 3> metric_fields{{{"jitter", &Metrics::jitter},
                                                           {"penetration", &Metrics::penetration},
                                                           {"peak_penetration", &Metrics::peak_penetration}}};

struct Findings {
  std::vector<Failure> failures;  ///< The first of each kind for each body or pair, in time order.
  std::vector<Metrics> metrics;   ///< For each dynamic body and player.
  std::vector<Feel> feel;         ///< For each body that was held.

  bool passed() const { return std::ranges::all_of(failures, &Failure::expected); }
};

/// Where the checks put what they find during a run.
class Ledger {
 public:
  explicit Ledger(const Scene& scene) : scene_(scene), metrics_(scene.size()) {}

  /// Whether a failure is the first of its kind, and so worth describing and adding.
  bool is_new(Check check, EntityId body, EntityId other = no_entity) {
    return seen_.emplace(check, body, other).second;
  }

  /// Fills in the names, and the body's place in the scenario if the failure has none.
  void add(EntityId body, EntityId other, Failure failure);

  Metrics& metrics(EntityId id) { return metrics_[id]; }

  /// For each body that was drawn while it was held.
  std::map<EntityId, double>& view_jitters() { return view_jitters_; }

  Findings close();

 private:
  const Scene& scene_;
  std::set<std::tuple<Check, EntityId, EntityId>> seen_;
  std::vector<Failure> failures_;
  std::vector<Metrics> metrics_;
  std::map<EntityId, double> view_jitters_;
};

/// Marks the failures that the scenario expects or allows, and adds one for each that it expects in vain.
void apply_expected_failures(const Scene& scene, Tick last_tick, Findings& findings);

}  // namespace carrysim::checks
