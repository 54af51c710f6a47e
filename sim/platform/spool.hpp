#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace carrysim::platform {

/// Bytes that may be too many for memory. Past a few megabytes, they lie in a file. Copies share that file,
/// so only one of them may grow, and they belong to one thread at a time. A failure of the file throws
/// SystemError.
class Spool {
 public:
  Spool() = default;
  explicit Spool(std::string bytes) : tail_(std::move(bytes)) {}

  // An assignment must free the memory, which that of a string need not.
  Spool(const Spool&) = default;
  Spool(Spool&&) = default;
  Spool& operator=(Spool other) noexcept {
    file_ = std::move(other.file_);
    filed_ = other.filed_;
    tail_.swap(other.tail_);
    return *this;
  }
  ~Spool() = default;

  /// A file's bytes, which stay the same if it is then replaced. Throws InputError as read_file() does.
  static Spool of_file(const std::filesystem::path& path, std::uintmax_t max_bytes);

  std::uint64_t size() const { return filed_ + tail_.size(); }
  bool empty() const { return size() == 0; }

  void append(std::string_view bytes);

  /// Fewer than `count` at the end.
  std::string read(std::uint64_t offset, std::uint64_t count) const;
  std::string whole() const { return read(0, size()); }

  void for_each_block(const std::function<void(std::string_view)>& take) const;

  static constexpr std::size_t block_bytes = 65536;

 private:
  std::shared_ptr<std::FILE> file_;
  std::uint64_t filed_ = 0;  ///< How many are in the file. The rest are in the tail.
  std::string tail_;
};

}  // namespace carrysim::platform
