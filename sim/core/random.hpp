#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/math.hpp"

namespace carrysim {

/// A hash of `text` that never changes between platforms or releases (FNV-1a).
std::uint64_t stable_hash(std::string_view text);

/// A seeded stream of numbers (SplitMix64) with its own distributions, since the standard library's differ
/// between implementations. Streams are named, so adding a body never shifts another body's numbers.
///
/// Draw once per statement or inside braces: the order of function arguments is up to the compiler.
class Random {
 public:
  Random(std::uint64_t seed, std::string_view stream);

  std::uint64_t next();
  double uniform(double low, double high);
  std::size_t index(std::size_t count);
  Vec3 in_ball();
  Vec3 in_disc();  ///< Horizontal.
  Vec3 direction();

 private:
  std::uint64_t state_;
};

}  // namespace carrysim
