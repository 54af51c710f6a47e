#pragma once

#include <string>
#include <vector>

#include "checks/findings.hpp"
#include "core/node.hpp"

namespace carrysim {

/// Writes a run as a trace, frame by frame. The same run gives the same bytes.
class TraceWriter {
 public:
  explicit TraceWriter(const Scene& scene);

  /// Takes every frame, in order, from tick 0, and stores those that the scenario asks for.
  void observe(const Frame& frame);

  std::string finish(const Frame& last, const Findings& findings);

 private:
  struct Subject {
    EntityId id;
    State state;       ///< As last stored.
    std::string json;  ///< The same, so that a change too small to show is left out as well.
  };

  void write_frame(const Frame& frame);
  void write_state(const State& state, std::string& out) const;
  void write_member(const char* key, const Node& value, int open_levels);

  const Scene& scene_;
  std::vector<std::string> quoted_names_;
  std::vector<Subject> subjects_;
  Tick last_written_ = -1;
  std::string text_;
  std::string scratch_;
};

}  // namespace carrysim
