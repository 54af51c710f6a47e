#pragma once

#include <cstddef>
#include <functional>

namespace carrysim {

/// How many cores this process may use.
int available_cores();

/// Runs `work` for each index on up to `jobs` threads, and `deliver` for each in index order, one at a time.
/// Once `deliver` returns false, nothing more is started or delivered. An exception from either stops the
/// rest, and is thrown here.
void run_in_order(std::size_t count, int jobs, const std::function<void(std::size_t)>& work,
                  const std::function<bool(std::size_t)>& deliver);

}  // namespace carrysim
