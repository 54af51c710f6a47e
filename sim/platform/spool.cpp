#include "platform/spool.hpp"

#include "core/error.hpp"
#include "platform/files.hpp"
#include "platform/native.hpp"

namespace carrysim::platform {
namespace {

constexpr std::size_t most_in_memory = std::size_t{2} << 20U;

}  // namespace

Spool Spool::of_file(const std::filesystem::path& path, std::uintmax_t max_bytes) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  Spool spool;
  try {
    if (!error && size > most_in_memory && size <= max_bytes) {
      spool.file_ = native::open_to_read(path);
      spool.filed_ = size;
      return spool;
    }
  } catch (const std::system_error&) {  // read_file() says why.
  }
  return Spool(read_file(path, max_bytes));
}

void Spool::append(std::string_view bytes) {
  tail_ += bytes;
  if (tail_.size() < most_in_memory) return;
  try {
    if (!file_) file_ = native::open_temporary();
    native::seek(file_.get(), filed_);
    if (std::fwrite(tail_.data(), 1, tail_.size(), file_.get()) != tail_.size() ||
        std::fflush(file_.get()) != 0)
      native::throw_errno();
  } catch (const std::system_error& error) {
    throw SystemError("cannot write a temporary file: " + error.code().message());
  }
  filed_ += tail_.size();
  tail_.clear();
}

std::string Spool::read(std::uint64_t offset, std::uint64_t count) const {
  std::string bytes(offset < filed_ ? std::min(count, filed_ - offset) : 0, '\0');
  if (!bytes.empty()) {
    native::seek(file_.get(), offset);
    if (std::fread(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
      throw SystemError("cannot read all of a large file; did it change during the run?");
  }
  const std::uint64_t next = offset + bytes.size();
  if (next >= filed_ && next < size()) bytes.append(tail_, next - filed_, count - bytes.size());
  return bytes;
}

void Spool::for_each_block(const std::function<void(std::string_view)>& take) const {
  for (std::uint64_t offset = 0; offset < filed_; offset += block_bytes)
    take(read(offset, std::min<std::uint64_t>(block_bytes, filed_ - offset)));
  take(tail_);
}

}  // namespace carrysim::platform
