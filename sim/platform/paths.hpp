#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace carrysim::platform {

/// Whether names that differ only in case usually are one file here.
#if defined(_WIN32) || defined(__APPLE__)
inline constexpr bool ignores_case = true;
#else
inline constexpr bool ignores_case = false;
#endif

/// Absolute, with every link followed, even one to a file that is not there yet. What exists of it is spelled
/// as on the disk.
std::filesystem::path real_path(const std::filesystem::path& path);

/// An absolute path, made relative if it is below the working folder, which is how users and pull requests
/// know it.
std::filesystem::path for_display(const std::filesystem::path& real);

/// By their names alone. A folder is within itself.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// The last name of a path, in the case that it has on the disk.
std::filesystem::path spelled_name(const std::filesystem::path& path);

/// Why a relative path that opens here would not open on Linux, or nothing.
std::string fault_of_case(const std::filesystem::path& folder, const std::filesystem::path& typed);

/// Why Windows cannot check out a file with this relative path, or nothing.
std::string fault_on_windows(const std::string& path);

/// The files that a path with `*` or `?` in its last name stands for, in order. Any other path stands for
/// itself, as does one that matches nothing. Windows' shells leave this to the program.
std::vector<std::string> expand_wildcards(const std::string& path);

/// The shared library that a name such as `build/spring` or `build/libspring.so` means on this system. If
/// there is none, the path as it is.
std::filesystem::path library_file(const std::filesystem::path& path);

}  // namespace carrysim::platform
