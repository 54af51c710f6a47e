#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace carrysim {

/// The bytes of a file. Throws InputError if it is missing, unreadable or larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// Replaces a file in one step, creating its folder: a kill or a full disk leaves the old content whole.
/// Throws SystemError.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace carrysim
