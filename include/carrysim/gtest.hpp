#pragma once

#include <gtest/gtest.h>

#include <carrysim/carrysim.hpp>

namespace carrysim::v1 {

/// EXPECT_TRUE(carrysim::passes(scenario.check())) prints the report of a run that fails.
inline testing::AssertionResult passes(const Result& result) {
  return testing::AssertionResult(result.passed()) << '\n' << result.report();
}

}  // namespace carrysim::v1
