#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <functional>

#include "support/motion.hpp"

// Draws for RapidCheck properties. Each shrinks toward its lower end. Draw once per statement or inside
// braces, so that a seed means the same under every compiler.
namespace carrysim::test {

/// From `low` to `high`, both included.
inline int any_int(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

inline bool any_bool() { return any_int(0, 1) == 1; }

/// In 1000 steps, so that round values and exact ties come up.
inline double any_number(double low, double high) { return low + (high - low) * any_int(0, 1000) / 1000; }

inline Vec3 any_vector(Vec3 low, Vec3 high) {
  return {any_number(low.x, high.x), any_number(low.y, high.y), any_number(low.z, high.z)};
}

inline Vec3 any_vector(double limit) { return any_vector({-limit, -limit, -limit}, {limit, limit, limit}); }

template <class T>
T any_of(std::initializer_list<T> choices) {
  return choices.begin()[any_int(0, static_cast<int>(choices.size()) - 1)];
}

/// Fails the test with the smallest counterexample, if there is one.
inline void expect_always(const std::function<void()>& property) {
  EXPECT_TRUE(rc::check([&] { property(); }));
}

}  // namespace carrysim::test
