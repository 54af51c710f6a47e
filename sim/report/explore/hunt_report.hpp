#pragma once

#include <filesystem>

#include "explore/hunt/hunt.hpp"
#include "report/text/terminal.hpp"

namespace carrysim {

/// `folder` is where the findings were written.
void print_hunt(const Terminal& terminal, const HuntResult& result, const std::filesystem::path& folder);

/// "1,234,567".
std::string grouped(Count count);

}  // namespace carrysim
