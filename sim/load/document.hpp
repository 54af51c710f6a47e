#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/node.hpp"

namespace carrysim::load {

/// One tree from a scenario's text, the fragments that it includes, and `PATH=VALUE` overrides, in rising
/// priority. `file` names the text in messages and anchors its includes.
Node assemble_document(std::string_view text, const std::filesystem::path& file,
                       const std::vector<std::string>& overrides, Diagnostics& problems);

}  // namespace carrysim::load
