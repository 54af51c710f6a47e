#pragma once

#include "core/error.hpp"
#include "platform/native.hpp"

namespace carrysim::platform {

/// A file with no name, which is written once and then read once. Every call throws SystemError if it fails.
class ScratchFile {
 public:
  ScratchFile() {
    try {
      file_ = native::open_temporary();
    } catch (const std::system_error&) {
      require(false);
    }
  }

  void write(const void* bytes, std::size_t size) {
    require(std::fwrite(bytes, 1, size, file_.get()) == size);
  }
  void rewind() { require(std::fseek(file_.get(), 0, SEEK_SET) == 0); }
  void read(void* bytes, std::size_t size) { require(std::fread(bytes, 1, size, file_.get()) == size); }

 private:
  static void require(bool worked) {
    if (!worked) throw SystemError("cannot use a temporary file; is the temporary folder full?");
  }

  native::File file_;
};

}  // namespace carrysim::platform
