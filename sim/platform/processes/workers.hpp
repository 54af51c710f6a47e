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

/// Copies of this process that answer requests. A crash or a hang costs only the request that it happens in.
///
/// A fork beside other threads copies the locks that they hold. So a keeper is forked for each worker at the
/// start. It has one thread, passes requests on, and starts a new worker after a death.
class Workers {
 public:
  /// Runs in a worker.
  using Serve = std::function<std::string(const std::string& request)>;

  struct Death {
    bool timed_out = false;
    std::string cause;
    Tick tick = 0;  ///< Of the last call of a plugin.
  };

  /// There must be no other thread. A worker is killed soon after a request has taken `time_limit` seconds.
  Workers(const Serve& serve, int count, std::optional<double> time_limit = {});
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Any thread may ask. Throws SystemError if `serve` throws, or if a worker dies that has called no plugin.
  std::variant<std::string, Death> ask(const std::string& request);

 private:
  struct Keeper;

  std::mutex mutex_;
  std::condition_variable freed_;
  std::vector<std::unique_ptr<Keeper>> keepers_;
  std::vector<Keeper*> idle_;
};

/// A fork would lose the threads that a plugin started as it was loaded, as some languages' runtimes do.
bool can_fork();

}  // namespace carrysim::platform
