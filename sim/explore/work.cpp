#include "explore/work.hpp"

#include <atomic>

#include "suite/parallel.hpp"

namespace carrysim::explore {

void for_each_index(std::uint64_t count, int jobs, const StopRequest& stop,
                    const std::function<void(std::uint64_t)>& work) {
  std::atomic<std::uint64_t> next = 0;
  const auto keep_working = [&](std::size_t /*thread*/) {
    try {
      while (!stop || !stop()) {
        const std::uint64_t index = next++;
        if (index >= count) return;
        work(index);
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  suite::run_in_order(std::min(count, static_cast<std::uint64_t>(jobs)), jobs, keep_working,
                      [](std::size_t) { return true; });
}

void for_each_index(std::uint64_t count, const suite::Shard& shard, int jobs, const StopRequest& stop,
                    const std::function<void(std::uint64_t)>& work) {
  for_each_index(share_of(count, shard), jobs, stop,
                 [&](std::uint64_t i) { work(i * shard.count + shard.index - 1); });
}

}  // namespace carrysim::explore
