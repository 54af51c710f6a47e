#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/random.hpp"

namespace carrysim::explore {

inline constexpr double jostled_share = 0.4;  // Of the dice.

/// All the chance in one run of a hunt. Each die has a name, so a new range never changes what another draws.
class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t run)
      : seed_(Random(Random(seed, "hunt").next() + run, "run").next()) {}

  /// From 0 to 1. The same name always gives the same.
  double roll(std::string_view name) const {
    double value = Random(seed_, name).uniform(0, 1);
    for (const Jostle& jostle : jostles_) {
      Random random(jostle.seed, name);
      if (random.uniform(0, 1) < jostled_share)
        value = std::clamp(value + random.uniform(-jostle.reach, jostle.reach), 0.0, 1.0);
    }
    return value;
  }

  double between(std::string_view name, double low, double high) const {
    return low + (high - low) * roll(name);
  }

  std::size_t pick(std::string_view name, std::size_t count) const {
    return std::min(static_cast<std::size_t>(roll(name) * static_cast<double>(count)), count - 1);
  }

  /// Dice that mostly show the same, with some moved a little. Each `attempt` gives others.
  Dice jostled(std::uint64_t attempt) const {
    // Long steps find another hill, and short ones climb it.
    constexpr std::array reaches{0.05, 0.15, 0.4};
    Random random(seed_ + attempt, "jostle");
    Dice moved = *this;
    moved.jostles_.push_back({random.next(), reaches[random.index(reaches.size())]});
    return moved;
  }

 private:
  struct Jostle {
    std::uint64_t seed;
    double reach;
  };

  std::uint64_t seed_;
  std::vector<Jostle> jostles_;
};

}  // namespace carrysim::explore
