#pragma once

#include <array>
#include <string_view>

namespace carrysim::inline scenario {

// One row for each check, in the order in which they judge a tick. ROW(name) stands for Check::name, for the
// name that users see, and for `detect_name()` in a file under checks/.
#define CARRYSIM_CHECKS(ROW) \
  ROW(tunneling)             \
  ROW(penetration)           \
  ROW(peak_penetration)      \
  ROW(jitter)                \
  ROW(view_jitter)           \
  ROW(floating)              \
  ROW(lost)                  \
  ROW(launch)                \
  ROW(joint)                 \
  ROW(script)                \
  ROW(expect)

#define CARRYSIM_CHECK_VALUE(name) name,
#define CARRYSIM_CHECK_NAME(name) #name,

/// Those outside the table are the Checker's own. `model` is a custom model's failure to answer.
enum class Check { finite, CARRYSIM_CHECKS(CARRYSIM_CHECK_VALUE) expect_failure, model };

inline constexpr auto check_names = std::to_array<std::string_view>(
    {"finite", CARRYSIM_CHECKS(CARRYSIM_CHECK_NAME) "expect_failure", "model"});

}  // namespace carrysim::inline scenario
