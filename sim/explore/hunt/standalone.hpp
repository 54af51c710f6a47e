#pragma once

#include <filesystem>
#include <string>

#include "core/node.hpp"

namespace carrysim::explore {

/// An assembled document as the text of a scenario. Mesh files are named from the working folder.
std::string standalone_yaml(Node document, const std::string& description);

/// Such a text from the working folder `origin`, with its mesh files named from `folder` instead. Throws
/// InputError if they cannot be found.
std::string moved_to(const std::string& yaml, const std::filesystem::path& origin,
                     const std::filesystem::path& folder);

}  // namespace carrysim::explore
