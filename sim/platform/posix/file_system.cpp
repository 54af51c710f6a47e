#include <fcntl.h>
#include <unistd.h>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "platform/native.hpp"

namespace carrysim::platform {
namespace {

namespace fs = std::filesystem;

native::File as_file(int descriptor, const char* mode) {
  if (descriptor < 0) native::throw_errno();
  return native::opened(::fdopen(descriptor, mode));
}

/// The number of the stream that a path such as /dev/stdout names.
std::optional<int> inherited_stream(const fs::path& path) {
  if (path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  const double number =
      path.parent_path() == "/dev/fd" ? parse_number(path.filename().native()).value_or(-1) : -1;
  return number >= 0 && number < 1e6 ? std::optional(static_cast<int>(number)) : std::nullopt;
}

}  // namespace

native::File native::open_to_read(const fs::path& path) {
  return as_file(::open(path.c_str(), O_RDONLY | O_CLOEXEC), "r");
}

native::File native::open_draft(const fs::path& path) {
  return as_file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666), "w");
}

native::File native::open_stream(const fs::path& path) {
  const std::optional<int> stream = inherited_stream(path);
  return as_file(stream ? ::dup(*stream) : ::open(path.c_str(), O_WRONLY | O_CLOEXEC), "w");
}

native::File native::open_temporary() { return opened(std::tmpfile()); }

void native::seek(std::FILE* file, std::uint64_t offset) {
  if (::fseeko(file, static_cast<off_t>(offset), SEEK_SET) != 0) throw_errno();
}

void native::sync(std::FILE* file) {
  if (::fsync(fileno(file)) != 0) throw_errno();
}

void native::replace(const fs::path& draft, const fs::path& target) { fs::rename(draft, target); }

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

}  // namespace carrysim::platform
