#pragma once

#include <cstdio>
#include <memory>

#include "core/error.hpp"

namespace carrysim::platform {

/// A file with no name, which is written once and then read once. Every call throws SystemError if it fails.
class ScratchFile {
 public:
  ScratchFile() { require(file_ != nullptr); }

  void write(const void* bytes, std::size_t size) {
    require(std::fwrite(bytes, 1, size, file_.get()) == size);
  }
  void rewind() { require(std::fseek(file_.get(), 0, SEEK_SET) == 0); }
  void read(void* bytes, std::size_t size) { require(std::fread(bytes, 1, size, file_.get()) == size); }

 private:
  static void require(bool worked) {
    if (!worked) throw SystemError("cannot use a temporary file; is the temporary folder full?");
  }

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
};

}  // namespace carrysim::platform
