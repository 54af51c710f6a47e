#pragma once

#include <string>

namespace carrysim::platform {

struct Supervision;

/// Has the command go on in a child process. The parent only waits, and so can say which plugin and scenario
/// were running however the child ends: even by _exit(), or by a stack overflow on a thread of the plugin's
/// own, which no handler inside it would see. It is for the calls that no worker makes: loading a plugin,
/// ensembles and profiles.
class Supervisor {
 public:
  /// Tells the user what a plugin did, and gives the status to exit with.
  using Report = int (*)(const std::string& accusation);

  /// Returns only in the child. There must be no other thread yet. `time_limit`, in seconds, bounds one call
  /// of a plugin, and 0 is no limit. `report` is the one that play() was given.
  Supervisor(double time_limit, Report report);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;

  /// Tells the parent that the command has come to its own end.
  ~Supervisor();

 private:
  Supervision* shared_;
};

}  // namespace carrysim::platform
