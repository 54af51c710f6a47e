#pragma once

#include "platform/plugin_call.hpp"

namespace carrysim::platform {

/// What a command shares with the parent that watches it. All zeros at first.
struct Supervision {
  CallNotes notes;
  std::atomic<double> time_limit;  ///< s, for one call. 0 for none.
  std::atomic<bool> is_under_way;  ///< Plugins may be called, and the command has not come to its own end.
};

/// Counts for how many polls each thread has been in one call.
class StallWatch {
 public:
  static constexpr double poll_seconds = 0.1;

  /// Whether a call has now outlasted the time limit. Its note is then marked.
  bool poll(Supervision& shared) {
    constexpr double grace_seconds = 1;  // Lets a run that is merely slow time out by itself.
    for (std::size_t i = 0; shared.time_limit > 0 && i < shared.notes.size(); ++i) {
      CallNote& note = shared.notes[i];
      auto& [call, polls] = stalls_[i];
      polls = note.in_call && note.calls == call ? polls + 1 : 0;
      call = note.calls;
      if (polls * poll_seconds <= shared.time_limit + grace_seconds) continue;
      note.at_fault = true;
      return true;
    }
    return false;
  }

 private:
  std::array<std::pair<std::uint64_t, int>, std::tuple_size_v<CallNotes>> stalls_{};
};

}  // namespace carrysim::platform
