#include "suite/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <mutex>
#include <numeric>
#include <vector>

namespace carrysim::suite {

void run_in_order(std::size_t count, int jobs, const std::function<void(std::size_t)>& work,
                  const std::function<bool(std::size_t)>& deliver,
                  const std::vector<std::size_t>& start_order) {
  std::atomic<std::size_t> started = 0;
  std::atomic<bool> stopped = false;
  std::mutex mutex;
  std::vector<bool> done(count);
  std::size_t delivered = 0;
  std::exception_ptr error;

  const auto worker = [&] {
    try {
      for (std::size_t turn = started++; turn < count && !stopped; turn = started++) {
        const std::size_t index = start_order.empty() ? turn : start_order[turn];
        work(index);
        const std::scoped_lock lock(mutex);
        done[index] = true;
        while (!stopped && delivered < count && done[delivered]) {
          if (!deliver(delivered++)) stopped = true;
        }
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!stopped.exchange(true)) error = std::current_exception();
    }
  };
  {
    std::vector<std::future<void>> helpers;  // Each waits for its thread as it ends.
    for (std::size_t i = 1; i < std::min(count, static_cast<std::size_t>(jobs)); ++i)
      helpers.push_back(std::async(std::launch::async, worker));
    worker();
  }
  if (error) std::rethrow_exception(error);
}

std::vector<std::size_t> largest_first(const std::vector<std::uintmax_t>& sizes, int jobs) {
  const std::uintmax_t share = std::reduce(sizes.begin(), sizes.end()) / static_cast<std::uintmax_t>(jobs);
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t i) { return sizes[i] > share / 16 ? sizes[i] : 0; });
  std::sort(order.begin() + std::min<std::ptrdiff_t>(jobs - 1, std::ssize(order)), order.end());
  return order;
}

}  // namespace carrysim::suite
