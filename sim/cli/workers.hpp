#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/ids.hpp"

namespace carrysim::cli {

/// Copies of this process that answer requests, one for each thread that asks at once. A crash or a hang
/// costs only the request that it happens in.
class Workers {
 public:
  /// Runs in a worker. It must take no lock that a thread of this process may hold.
  using Serve = std::function<std::string(const std::string& request)>;

  struct Death {
    bool timed_out = false;
    std::string cause;
    Tick tick = 0;  ///< Of the last call of a plugin.
  };

  explicit Workers(Serve serve);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Any thread may ask. A worker is killed soon after `time_limit`, in seconds. Throws SystemError if
  /// `serve` throws, or if a worker dies that has called no plugin.
  std::variant<std::string, Death> ask(const std::string& request, std::optional<double> time_limit);

 private:
  class Worker;

  Serve serve_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace carrysim::cli
