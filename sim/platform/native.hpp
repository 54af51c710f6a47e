#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "platform/plugin_call.hpp"

// What posix/ and windows/ each define for the files beside this one. Failures throw std::system_error.
namespace carrysim::platform::native {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] inline void throw_errno() { throw std::system_error(errno, std::generic_category()); }

inline File opened(std::FILE* file) {
  if (file == nullptr) throw_errno();
  return File(file);
}

File open_to_read(const std::filesystem::path& path);

/// A new or emptied file. A link in its place is not followed.
File open_draft(const std::filesystem::path& path);

/// See is_stream().
File open_stream(const std::filesystem::path& path);

/// One that is gone once it is closed.
File open_temporary();

void seek(std::FILE* file, std::uint64_t offset);

/// Waits until what was flushed is on the disk.
void sync(std::FILE* file);

/// In one step.
void replace(const std::filesystem::path& draft, const std::filesystem::path& target);

int process_id();

/// Converts as much as is valid, and leaves the rest in `bytes`. Empty if there is no such encoding.
std::optional<std::string> to_utf8(std::string_view& bytes, const std::string& encoding);

/// The calling thread's note, which it takes with the first call. Null if calls are not noted.
CallNote* own_note();

}  // namespace carrysim::platform::native
