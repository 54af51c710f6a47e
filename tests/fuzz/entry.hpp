#pragma once

#include <cstdint>
#include <string_view>

#include "core/error.hpp"
#include "support/subsystems.hpp"

namespace carrysim::test {

/// Each fuzzer defines this. It may refuse its input with an InputError, and aborts on a fault.
void exercise(std::string_view bytes);

}  // namespace carrysim::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    carrysim::test::exercise({reinterpret_cast<const char*>(data), size});
  } catch (const carrysim::InputError&) {
    return 0;
  }
  return 0;
}
