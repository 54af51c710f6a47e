#pragma once

#include <filesystem>

#include "explore/hunt/hunt.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::report {

/// `folder` is where the findings were written.
void print_hunt(const Terminal& terminal, const explore::HuntResult& result,
                const std::filesystem::path& folder);

/// "1,234,567".
std::string grouped(explore::Count count);

}  // namespace carrysim::report
