#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace carrysim::explore {

/// All the chance in one run of a hunt. Each die has a name, so a new range never changes what another draws.
class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t run);

  /// From 0 to 1. The same name always gives the same.
  double roll(std::string_view name) const;
  double between(std::string_view name, double low, double high) const {
    return low + (high - low) * roll(name);
  }
  std::size_t pick(std::string_view name, std::size_t count) const;

  /// Dice that mostly show the same, with some moved a little. Each `attempt` gives others.
  Dice jostled(std::uint64_t attempt) const;

 private:
  struct Jostle {
    std::uint64_t seed;
    double reach;
  };

  std::uint64_t seed_;
  std::vector<Jostle> jostles_;
};

}  // namespace carrysim::explore
