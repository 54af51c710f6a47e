#pragma once

#include "judge/run.hpp"
#include "platform/scratch_file.hpp"

namespace carrysim::suite {

/// A run as the viewer needs it, whatever its scenario's `trace` key leaves out.
struct Replay {
  std::string trace;
  std::string readings;
  Node settings;  ///< They know where the files of their shapes are.
};

/// Follows a run. Which ticks matter is known only from its verdict, so all wait in a file until then.
class ReplayRecorder {
 public:
  explicit ReplayRecorder(const Scene& scene) : scene_(scene), readings_(scene.size()) {}

  void observe(const Snapshot& snapshot, const checks::Checker& checker);

  /// If ticks × moving entities exceeds `most_states`, ticks are skipped, except around the `marked` ones.
  Replay finish(const judge::Run& run, Tick most_states, const std::vector<Tick>& marked);

 private:
  const Scene& scene_;
  platform::ScratchFile file_;
  std::vector<checks::Reading> readings_;  ///< As last written.
  std::vector<Event> events_;
};

}  // namespace carrysim::suite
