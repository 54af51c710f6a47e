#pragma once

#include <string_view>

#include "core/node.hpp"

namespace carrysim::load {

/// What a scenario and its includes have used of their shared caps.
struct ParseBudget {
  std::size_t file_bytes = 0;
  std::size_t values = 0;
  std::size_t text_bytes = 0;
};

/// Parses one YAML document, with aliases and `<<` expanded. Broken syntax throws InputError; problems that
/// leave the rest readable, such as a duplicate key, go to `problems`.
Node parse_yaml(std::string_view bytes, const Location& file, ParseBudget& budget, Diagnostics& problems);

}  // namespace carrysim::load
