#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "trace/fields.hpp"
#include "trace/trace.hpp"

namespace carrysim::trace {

enum class Verdict { identical, within_tolerance, changed, regressed };

inline constexpr std::array<std::string_view, 4> verdict_names{"identical", "within_tolerance", "changed",
                                                               "regressed"};
constexpr std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<std::size_t>(verdict)];
}

struct SettingChange {
  std::string path;
  Node golden;  ///< Null if it was not set.
  Node actual;
};

/// One field of one body at one tick.
struct Difference {
  Tick tick = 0;
  std::string body;
  std::string field;  ///< "p.y" names the axis that differs most.
  Measure measure = Measure::exact;
  Node golden;
  Node actual;
  double size =
      0;  ///< Of the whole field: meters, degrees, m/s or °/s. 0 for a field that is compared exactly.
  double tolerance = 0;
};

struct EventChange {
  std::optional<NamedEvent> golden;
  std::optional<NamedEvent> actual;
};

struct MetricChange {
  std::string body;
  std::string metric;
  double golden = 0;
  double actual = 0;
  bool regressed = false;
};

struct Diff {
  Verdict verdict = Verdict::identical;
  double tick_rate = 0;

  // Causes. They explain a verdict, and never decide it.
  std::optional<std::pair<int, int>>
      revisions;                        ///< Of the simulation: the golden's and ours, if they differ.
  std::vector<SettingChange> defaults;  ///< What changed with the revision, and not in the scenario.
  std::optional<std::pair<dynamics::EngineBuild, dynamics::EngineBuild>>
      builds;  ///< The golden's and ours, if they differ.
  std::vector<SettingChange> settings;
  std::vector<std::pair<std::string, std::string>> renamed;  ///< The golden's name, and ours.
  std::vector<std::string> added;                            ///< Bodies.
  std::vector<std::string> removed;                          ///< Static bodies.
  bool is_old_format = false;                                ///< The golden's.

  std::vector<std::string> structure;  ///< Bodies, length or tick rate that do not match.
  std::optional<Difference> first;     ///< Beyond tolerance.
  std::optional<Difference> worst;     ///< The farthest that a body is from its golden position or rotation.
  std::optional<EventChange> event;    ///< The first that differs.
  std::vector<MetricChange> metrics;   ///< Those that differ, the weightiest first.

  bool passes() const { return verdict <= Verdict::within_tolerance; }
};

/// Compares within the tolerance that the actual trace's scenario states.
Diff compare(const Trace& golden, const Trace& actual);

/// The same in constant memory. Throws InputError.
Diff compare(const TraceStream& golden, const TraceStream& actual);

// Its parts.

class Playback;
class Roster;

std::vector<SettingChange> compare_settings(const Node& golden, const Node& actual, const Roster& roster);

/// A trace, at its start, with the ids of a Roster.
struct Played {
  const Trace& head;
  Playback& frames;
};

/// Fills in `first` and `worst`, and plays both to their ends. Returns whether any stored value differs at
/// all.
bool compare_frames(Played golden, Played actual, const Roster& roster, const Tolerance& tolerance,
                    Diff& diff);

/// Takes out of `diff.settings` what comes from the change between `diff.revisions`. A default that changed
/// goes to `diff.defaults`, and a key that is merely new is dropped.
void set_defaults_apart(Diff& diff);

}  // namespace carrysim::trace
