#pragma once

#include <optional>

#include "platform/plugin_call.hpp"
#include "platform/processes/supervision.hpp"
#include "platform/processes/worker.hpp"
#include "platform/windows/win32.hpp"

namespace carrysim::platform {

/// The memory that a process shares with the one that started it. All zeros at first.
struct Bond {
  Supervision supervision;
  HANDLE requests;  ///< A worker's ends of its two pipes. Null for a command.
  HANDLE replies;
};

/// This program, started again with the same arguments. It does not outlive this, or this process.
class Twin {
 public:
  /// It stays suspended until start(). Throws SystemError.
  Twin();

  Bond& bond() { return *bond_; }

  /// Its own handle for one of ours, which is then closed.
  HANDLE hand_over(Handle handle) const;

  void start() const { ::ResumeThread(thread_.get()); }

  /// False if it still runs after `seconds`.
  bool wait(double seconds) const;

  /// Gives its status. A kill does not change that of a process that is already on its way out.
  int end() const;

 private:
  struct Unmap {
    void operator()(Bond* view) const { ::UnmapViewOfFile(view); }
  };

  Handle job_;
  Handle process_;
  Handle thread_;
  Handle mapping_;
  std::unique_ptr<Bond, Unmap> bond_;
};

/// Null in the process that the user started.
Bond* own_bond();

class PipeLine final : public Line {
 public:
  PipeLine(HANDLE in, HANDLE out) : in_(in), out_(out) {}

 private:
  std::size_t send_some(std::string_view bytes) const override;
  std::size_t receive_some(char* bytes, std::size_t size) const override;

  Handle in_;
  Handle out_;
};

}  // namespace carrysim::platform
