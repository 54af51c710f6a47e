#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "checks/findings.hpp"
#include "load/resources.hpp"
#include "support/subsystems.hpp"

namespace carrysim {

void PrintTo(Vec3 v, std::ostream* out);

namespace test {

/// `--set` assignments, which let a test vary one base scenario.
using Overrides = std::vector<std::string>;

/// A whole run, with every frame kept.
struct Recording {
  std::unique_ptr<const Scenario> scenario;
  std::unique_ptr<const Scene> scene;
  std::vector<std::vector<State>> states;  ///< By tick, then by id.
  std::vector<Event> events;
  Findings findings;

  /// Throws if there is no such body or player.
  EntityId id(const std::string& name) const;

  Tick last_tick() const { return static_cast<Tick>(states.size()) - 1; }
  const State& at_tick(const std::string& name, Tick tick) const;
  const State& at(const std::string& name, double seconds) const;
  const State& last(const std::string& name) const { return at_tick(name, last_tick()); }

  std::vector<Event> events_of(EventType type) const;
  const Metrics& metrics(const std::string& name) const;

  /// The names of the checks that failed, sorted, each once.
  std::vector<std::string> failed_checks() const;
};

/// Whether simulate() runs on Jolt. CTest runs the tests of physics a second time, with
/// CARRYSIM_TEST_ENGINE=jolt.
bool on_jolt();

Recording simulate(const std::string& yaml, const Overrides& overrides = {}, const Resources& resources = {});

/// A path below the top of the repository.
std::string source_path(const std::string& relative);

/// `relative` is below the `scenarios` folder.
Recording simulate_file(const std::string& relative, const Overrides& overrides = {});

}  // namespace test
}  // namespace carrysim
