#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "core/error.hpp"
#include "core/text.hpp"

namespace carrysim::platform {
namespace {

namespace fs = std::filesystem;

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags) : fd_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    if (fd_ < 0) throw_errno();
  }
  explicit Descriptor(int inherited) : fd_(::dup(inherited)) {
    if (fd_ < 0) throw_errno();
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { ::close(fd_); }

  /// Appends the next block to `bytes`. False at the end of the file.
  bool read_into(std::string& bytes) const {
    std::array<char, 65536> block;  // NOLINT(cppcoreguidelines-pro-type-member-init): read() fills it
    const ssize_t count = ::read(fd_, block.data(), block.size());
    if (count < 0) throw_errno();
    bytes.append(block.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

  void write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = ::write(fd_, bytes.data(), bytes.size());
      if (count < 0) throw_errno();
      bytes.remove_prefix(static_cast<std::size_t>(count));
    }
  }

  void sync() const {
    if (::fsync(fd_) != 0) throw_errno();
  }

 private:
  [[noreturn]] static void throw_errno() { throw std::system_error(errno, std::generic_category()); }

  int fd_;
};

/// The number of the stream that a path such as /dev/stdout names.
std::optional<int> inherited_stream(const fs::path& path) {
  if (path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  const double number =
      path.parent_path() == "/dev/fd" ? parse_number(path.filename().string()).value_or(-1) : -1;
  return number >= 0 && number < 1e6 ? std::optional(static_cast<int>(number)) : std::nullopt;
}

void write_draft(const fs::path& draft, std::string_view content) {
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
  file.write(content);
  file.sync();
}

void replace_atomically(const fs::path& path, std::string_view content) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  const fs::path draft = path.parent_path() / fmt::format(".carrysim-{}.tmp", ::gettid());
  try {
    write_draft(draft, content);
    fs::rename(draft, path);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace

std::string read_file(const fs::path& path, std::uintmax_t max_bytes) {
  const auto refuse = [&](const std::string& why) { return InputError(Location::of(path.string()), why); };
  const std::string too_large = fmt::format("the file is larger than the limit of {} KiB", max_bytes / 1024);
  try {
    const Descriptor file(path, O_RDONLY);
    std::string bytes;
    if (fs::is_regular_file(path)) {
      if (fs::file_size(path) > max_bytes) throw refuse(too_large);
      bytes.reserve(fs::file_size(path));
    }
    while (file.read_into(bytes)) {
      if (bytes.size() > max_bytes) throw refuse(too_large);
    }
    return bytes;
  } catch (const std::system_error& error) {
    throw refuse("cannot read the file: " + error.code().message());
  }
}

std::string read_start(const fs::path& path) {
  try {
    std::string bytes;
    Descriptor(path, O_RDONLY).read_into(bytes);
    return bytes;
  } catch (const std::system_error& error) {
    throw InputError(Location::of(path.string()), "cannot read the file: " + error.code().message());
  }
}

bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return inherited_stream(path) || fs::is_other(path, ignored);
}

fs::path real_path(const fs::path& path) {
  constexpr int most_links = 40;
  std::error_code error;
  fs::path real = fs::absolute(path);
  for (int i = 0; i < most_links; ++i) {
    const fs::path known = fs::weakly_canonical(real, error);
    if (error) return real.lexically_normal();
    // A ".." after a missing folder hides the links behind it from the first pass.
    const bool is_settled = known == real;
    real = known;
    if (fs::is_symlink(real, error)) {
      real = real.parent_path() / fs::read_symlink(real);
    } else if (is_settled) {
      break;
    }
  }
  return real.has_filename() ? real : real.parent_path();
}

fs::path for_display(const fs::path& real) {
  const fs::path here = fs::current_path();
  return is_within(real, here) ? real.lexically_relative(here) : real;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

void write_file(const fs::path& path, std::string_view content) {
  try {
    // Streams, devices and pipes must be written to, not replaced.
    if (const std::optional<int> stream = inherited_stream(path)) return Descriptor(*stream).write(content);
    if (fs::is_other(path)) return Descriptor(path, O_WRONLY).write(content);
    replace_atomically(real_path(path), content);
  } catch (const std::system_error& error) {
    throw SystemError(fmt::format("cannot write {}: {}", path.string(), error.code().message()));
  }
}

}  // namespace carrysim::platform
