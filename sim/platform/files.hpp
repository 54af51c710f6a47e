#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace carrysim::platform {

/// The bytes of a file. Throws InputError if it is missing, unreadable or larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// Up to its first 64 KiB. Throws InputError.
std::string read_start(const std::filesystem::path& path);

/// Whether a path names a device, a pipe or an inherited stream, which is written to and never replaced.
bool is_stream(const std::filesystem::path& path);

/// Absolute, with every link followed, even one to a file that is not there yet.
std::filesystem::path real_path(const std::filesystem::path& path);

/// An absolute path, made relative if it is below the working folder, which is how users and pull requests
/// know it.
std::filesystem::path for_display(const std::filesystem::path& real);

/// By their names alone. A folder is within itself.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Replaces a file in one step, creating its folder: a kill or a full disk leaves the old content whole.
/// Throws SystemError. It asks no questions: suite/outputs.hpp decides what may be replaced.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace carrysim::platform
