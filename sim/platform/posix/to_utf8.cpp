#include <iconv.h>

#include <array>

#include "platform/native.hpp"

namespace carrysim::platform {

std::optional<std::string> native::to_utf8(std::string_view& bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  // NOLINTNEXTLINE(performance-no-int-to-ptr): iconv's way to say that it failed
  if (converter == reinterpret_cast<iconv_t>(-1)) return std::nullopt;
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(converter, iconv_close);

  std::string text;
  text.reserve(bytes.size());
  char* in = const_cast<char*>(bytes.data());  // NOLINT(cppcoreguidelines-pro-type-const-cast): only read
  std::size_t in_left = bytes.size();
  std::array<char, 16384> block{};
  // A call with no input gives the last letter, which some encodings hold back in case an accent follows.
  for (char** source : {&in, static_cast<char**>(nullptr)}) {
    for (bool is_full = true; is_full;) {
      char* out = block.data();
      std::size_t room = block.size();
      is_full =
          iconv(converter, source, &in_left, &out, &room) == static_cast<std::size_t>(-1) && errno == E2BIG;
      text.append(block.data(), out);
    }
  }
  bytes.remove_prefix(bytes.size() - in_left);
  return text;
}

}  // namespace carrysim::platform
