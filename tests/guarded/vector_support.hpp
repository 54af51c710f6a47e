#pragma once

#include "guarded/vectors.hpp"
#include "support/arbitrary.hpp"
#include "support/motion.hpp"

// The library's vectors are its own, so that the harness's can judge them.
namespace guarded {

using carrysim::test::any_int;
using carrysim::test::any_number;
using carrysim::test::expect_always;

inline carrysim::Vec3 theirs(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 any_vector(double limit) {
  const carrysim::Vec3 v = carrysim::test::any_vector(limit);
  return {v.x, v.y, v.z};
}

inline constexpr Vec3 up{0, 1, 0};

inline auto is_near(Vec3 expected, double tolerance = 1e-9) {
  return testing::ResultOf(theirs, carrysim::test::is_near(theirs(expected), tolerance));
}

}  // namespace guarded
