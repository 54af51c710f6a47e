#pragma once

#include "core/json_text.hpp"
#include "load/load.hpp"
#include "support/matchers.hpp"
#include "support/subsystems.hpp"

namespace carrysim::test {

/// Every problem in a scenario, one to a line; "ok" if there is none.
template <class Load>
std::string problems_of(Load load) {
  try {
    load();
    return "ok";
  } catch (const InputError& error) {
    return error.what();
  }
}

inline std::string problems_in(const std::string& yaml, const std::vector<std::string>& overrides = {}) {
  return problems_of([&] { return parse_scenario(yaml, "s.yaml", overrides); });
}

/// All that a scenario means, as text that can be compared.
inline std::string meaning_of(const std::string& yaml, const std::vector<std::string>& overrides = {}) {
  return to_json(settings_of(parse_scenario(yaml, "s.yaml", overrides)), 3);
}

}  // namespace carrysim::test
