#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/ids.hpp"

namespace carrysim::platform {

class Worker;

/// Processes of this program that answer requests. A crash or a hang costs only the request that it happens
/// in.
class Workers {
 public:
  // Both run in a worker, which on Windows knows nothing of the command but its brief.
  using Serve = std::function<std::string(const std::string& request)>;
  using Hire = Serve (*)(const std::string& brief);

  struct Job {
    Hire hire;  ///< The one that play() was given.
    std::string brief;
    std::optional<double> time_limit;  ///< s. A worker is killed soon after a request has taken this long.
  };

  struct Death {
    bool timed_out = false;
    std::string cause;
    Tick tick = 0;  ///< Of the last call of a plugin.
  };

  /// There must be no other thread.
  Workers(const Job& job, int count);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Any thread may ask. Throws SystemError if the worker throws, or dies without having called a plugin.
  std::variant<std::string, Death> ask(const std::string& request);

  /// False where a fork would lose the threads that a plugin started as it was loaded, and under a debugger
  /// on Windows, which would not follow.
  static bool are_possible();

 private:
  std::mutex mutex_;
  std::condition_variable freed_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace carrysim::platform
