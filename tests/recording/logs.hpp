#pragma once

#include <fmt/core.h>

#include <functional>

#include "core/text.hpp"
#include "judge/recorded.hpp"
#include "load/load.hpp"
#include "support/matchers.hpp"
#include "support/subsystems.hpp"

namespace carrysim::test {

/// A crate of 20 cm, and a pane at x = 0 that ends at z = 1.
inline const std::string pane_yaml = R"(
duration: 0.5
bodies:
  floor: {type: static, box: [200, 1, 200], position: [0, -0.5, 0]}
  pane: {type: static, box: [0.02, 4, 2], position: [0, 2, 0]}
  crate: {box: [0.2, 0.2, 0.2], position: [-1, 1, 0]}
players:
  ann: {position: [-5, 0, 0]}
)";

inline MotionLog log_of(const std::string& text, const Conventions& conventions = {}) {
  return parse_motion_log(text, "r.csv", conventions);
}

inline Analysis analysis_of(const std::string& text, const std::vector<std::string>& overrides = {}) {
  return analyze(log_of(text), parse_scenario(pane_yaml, "s.yaml", overrides), true);
}

inline std::vector<std::string> lines_of(const std::vector<Diagnostic>& warnings) {
  std::vector<std::string> lines;
  lines.reserve(warnings.size());
  for (const Diagnostic& warning : warnings)
    lines.push_back(to_string(warning.where) + ": " + warning.message);
  return lines;
}

/// The message with which `attempt` is refused, or "ok".
inline std::string refusal_of(const std::function<void()>& attempt) {
  try {
    attempt();
    return "ok";
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace carrysim::test
