#pragma once

#include <functional>
#include <string>

#include "suite/selection.hpp"

namespace carrysim::explore {

/// What a sweep's or a hunt's result is of. `merge` joins only parts of one study.
struct Provenance {
  std::string scenario;
  std::string fingerprint;
  suite::Shard shard;
  bool interrupted = false;
};

/// Asked between runs, from any thread. True ends the work early, with what has been found.
using StopRequest = std::function<bool()>;

/// Calls `work` with 0, 1, 2 and so on, on `jobs` threads, until `count` or until `stop`. Every index below
/// the highest that was started is finished too.
void for_each_index(std::uint64_t count, int jobs, const StopRequest& stop,
                    const std::function<void(std::uint64_t)>& work);

/// How many of the indices below `count` fall to `shard`. They are dealt out in turn.
inline std::uint64_t share_of(std::uint64_t count, const suite::Shard& shard) {
  return (count + shard.count - shard.index) / shard.count;
}

/// Calls `work` for those indices below `count` that fall to `shard`.
void for_each_index(std::uint64_t count, const suite::Shard& shard, int jobs, const StopRequest& stop,
                    const std::function<void(std::uint64_t)>& work);

}  // namespace carrysim::explore
