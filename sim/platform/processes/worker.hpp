#pragma once

#include "core/interface.hpp"
#include "platform/plugin_call.hpp"
#include "platform/processes/workers.hpp"

// One of the Workers, and the messages that pass between it and the command.
namespace carrysim::platform {

/// Lets a run that is merely slow time out by itself, and say at which tick.
inline constexpr double overtime_seconds = 0.5;

/// Messages between two processes, each after its length. Both calls fail if the other end is gone.
class Line : public Interface {
 public:
  bool send(std::string_view message) const;
  bool receive(std::string& message) const;

 private:
  /// Each gives how many bytes it moved, and 0 if it cannot.
  virtual std::size_t send_some(std::string_view bytes) const = 0;
  virtual std::size_t receive_some(char* bytes, std::size_t size) const = 0;
};

/// A process that answers requests, and that is replaced when it dies.
class Worker : public Interface {
 public:
  /// The reply of work(), or an obituary(). Empty if no process can be had.
  virtual std::string ask(const std::string& request) = 0;
};

/// Each system has its own.
std::unique_ptr<Worker> make_worker(const Workers::Job& job);

/// The life of a worker's process: it takes a brief, says that it is ready, and then answers each request.
void work(const Line& line, Workers::Hire hire);

/// The reply of a worker that ended with `status`, or was ended for outlasting a time limit.
std::string obituary(const CallNotes& notes, int status, std::optional<double> outlasted);

}  // namespace carrysim::platform
