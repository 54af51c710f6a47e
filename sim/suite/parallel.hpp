#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace carrysim::suite {

/// Runs `work` for each index on up to `jobs` threads, and `deliver` for each in index order, one at a time.
/// Once `deliver` returns false, nothing more is started or delivered. An exception from either stops the
/// rest, and is thrown here. Work starts in index order, unless `start_order` lists the indices in another.
void run_in_order(std::size_t count, int jobs, const std::function<void(std::size_t)>& work,
                  const std::function<bool(std::size_t)>& deliver,
                  const std::vector<std::size_t>& start_order = {});

/// An order in which `jobs` threads end at about the same time, given a guess at the size of each piece of
/// work. Only the few that could keep one thread busy at the end go ahead. One thread starts in index order,
/// so that results come at once and do not pile up.
std::vector<std::size_t> largest_first(const std::vector<std::uintmax_t>& sizes, int jobs);

}  // namespace carrysim::suite
