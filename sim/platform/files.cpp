#include "platform/files.hpp"

#include <fmt/core.h>

#include <array>
#include <thread>

#include "core/error.hpp"
#include "platform/native.hpp"

namespace carrysim::platform {
namespace {

namespace fs = std::filesystem;

/// Appends the next block to `bytes`. False at the end of the file.
bool read_block(const native::File& file, std::string& bytes) {
  std::array<char, 65536> block;  // NOLINT(cppcoreguidelines-pro-type-member-init): fread() fills it
  const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
  if (std::ferror(file.get()) != 0) native::throw_errno();
  bytes.append(block.data(), count);
  return count == block.size();
}

void write_all(const native::File& file, const Spool& content) {
  content.for_each_block([&](std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) native::throw_errno();
  });
  if (std::fflush(file.get()) != 0) native::throw_errno();
}

void write_draft(const fs::path& draft, const Spool& content) {
  const native::File file = native::open_draft(draft);
  write_all(file, content);
  native::sync(file.get());
}

void replace_atomically(const fs::path& path, const Spool& content) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  const std::size_t thread = std::hash<std::thread::id>()(std::this_thread::get_id());
  const fs::path draft =
      path.parent_path() / fmt::format(".carrysim-{}-{:x}.tmp", native::process_id(), thread);
  try {
    write_draft(draft, content);
    native::replace(draft, path);
  } catch (...) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

InputError unreadable(const fs::path& path, const std::system_error& error) {
  return {Location::of(path.generic_string()), "cannot read the file: " + error.code().message()};
}

}  // namespace

std::string read_file(const fs::path& path, std::uintmax_t max_bytes) {
  const auto require_fit = [&](std::uintmax_t size) {
    if (size <= max_bytes) return;
    throw InputError(Location::of(path.generic_string()),
                     fmt::format("the file is larger than the limit of {} KiB", max_bytes / 1024));
  };
  try {
    const native::File file = native::open_to_read(path);
    std::string bytes;
    if (fs::is_regular_file(path)) {
      require_fit(fs::file_size(path));
      bytes.reserve(fs::file_size(path));
    }
    while (read_block(file, bytes)) require_fit(bytes.size());
    require_fit(bytes.size());
    return bytes;
  } catch (const std::system_error& error) {
    throw unreadable(path, error);
  }
}

std::string read_start(const fs::path& path) {
  try {
    std::string bytes;
    read_block(native::open_to_read(path), bytes);
    return bytes;
  } catch (const std::system_error& error) {
    throw unreadable(path, error);
  }
}

void write_file(const fs::path& path, const Spool& content) {
  try {
    if (is_stream(path)) return write_all(native::open_stream(path), content);
    replace_atomically(real_path(path), content);
  } catch (const std::system_error& error) {
    throw SystemError(fmt::format("cannot write {}: {}", path.generic_string(), error.code().message()));
  }
}

}  // namespace carrysim::platform
