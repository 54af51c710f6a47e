#include "scenario/yaml/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>

#include "core/text.hpp"

namespace carrysim {
namespace {

/// The UTF-16 flavor of `bytes`, by its BOM or by the zero beside its first letter; null for anything else.
const char* utf16_flavor(std::string_view bytes) {
  if (bytes.size() < 2) return nullptr;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  return nullptr;
}

std::string from_utf16(std::string bytes, const char* flavor, const Location& file) {
  std::string text(bytes.size() * 2, '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", flavor);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): iconv's way to say that it failed
  if (converter == reinterpret_cast<iconv_t>(-1)) throw SystemError("this machine cannot convert UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  if (in_left != 0) throw InputError(locate(text, text.size(), file), "the UTF-16 text is broken here");
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes, const Location& file) {
  std::string converted;
  if (const char* flavor = utf16_flavor(bytes))
    bytes = converted = from_utf16(std::string(bytes), flavor, file);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);

  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::size_t size = utf8_length(bytes);
    const unsigned lead = static_cast<unsigned char>(bytes.front());
    if (size == 0) {
      throw InputError(locate(text, text.size(), file),
                       fmt::format("byte 0x{:02X} is not UTF-8; save the file as UTF-8", lead));
    }
    if (lead < ' ' && lead != '\t' && lead != '\n' && lead != '\r') {
      throw InputError(locate(text, text.size(), file),
                       fmt::format("control character 0x{:02X} does not belong in a text file", lead));
    }
    if (lead != '\r') {
      text.append(bytes.data(), size);
    } else if (!bytes.starts_with("\r\n")) {
      text += '\n';
    }
    bytes.remove_prefix(size);
  }
  return text;
}

std::string decode_exported_text(std::string_view bytes, const Location& file) {
  std::string_view unchecked = bytes;
  while (!unchecked.empty() && utf8_length(unchecked) > 0) unchecked.remove_prefix(utf8_length(unchecked));
  if (unchecked.empty() || utf16_flavor(bytes) != nullptr) return decode_text(bytes, file);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  std::string text;
  for (const char c : bytes) {
    const unsigned code = static_cast<unsigned char>(c);
    if (code >= 0x80) text += static_cast<char>(0xC0U | (code >> 6U));
    text += code >= 0x80 ? static_cast<char>(0x80U | (code & 0x3FU)) : c;
  }
  return decode_text(text, file);
}

Location locate(std::string_view text, std::size_t offset, const Location& file) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto starts_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; };
  return {file.file, 1 + static_cast<int>(std::ranges::count(before, '\n')),
          1 + static_cast<int>(std::ranges::count_if(line, starts_character))};
}

}  // namespace carrysim
