#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "load/resources.hpp"

namespace carrysim::suite {

/// The text of a scenario that passes in a level of the Godot project in `folder`, to be stored as `file`.
/// The level is the main scene, unless that has nothing solid. Nothing if there is no such project or level.
/// Throws InputError.
std::optional<std::string> godot_starter(const std::filesystem::path& folder,
                                         const std::filesystem::path& file, const load::Resources& resources);

}  // namespace carrysim::suite
