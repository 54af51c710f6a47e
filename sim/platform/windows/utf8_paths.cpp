// MinGW's GCC 12 writes a std::filesystem::path as UTF-8, but reads one with mbrtowc(), whose C runtime knows
// no UTF-8. The linker sends those calls here.
#ifdef __MINGW32__

#include <array>
#include <cwchar>
#include <utility>

#include "core/text.hpp"
#include "platform/windows/win32.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the linker's name
extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
  // A character of four bytes takes two calls. The first leaves a byte, and the second half of the pair.
  if (*state != 0) {
    *out = static_cast<wchar_t>(std::exchange(*state, 0));
    return 1;
  }
  const std::size_t length =
      std::max<std::size_t>(carrysim::utf8_length({bytes, std::min<std::size_t>(size, 4)}), 1);
  std::array<wchar_t, 2> wide{};
  ::MultiByteToWideChar(CP_UTF8, 0, bytes, static_cast<int>(length), wide.data(), 2);
  *out = wide[0];
  *state = wide[1];
  return wide[0] == 0 ? 0 : length - (wide[1] != 0 ? 1 : 0);
}

#endif
