#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "platform/paths.hpp"
#include "platform/spool.hpp"

namespace carrysim::platform {

/// The bytes of a file. Throws InputError if it is missing, unreadable or larger than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

/// Up to its first 64 KiB. Throws InputError.
std::string read_start(const std::filesystem::path& path);

/// Whether a path names a device, a pipe or an inherited stream, which is written to and never replaced.
bool is_stream(const std::filesystem::path& path);

/// Replaces a file in one step, creating its folder: a kill or a full disk leaves the old content whole.
/// Throws SystemError. It asks no questions: suite/outputs.hpp decides what may be replaced.
void write_file(const std::filesystem::path& path, const Spool& content);

inline void write_file(const std::filesystem::path& path, std::string_view content) {
  write_file(path, Spool(std::string(content)));
}

}  // namespace carrysim::platform
