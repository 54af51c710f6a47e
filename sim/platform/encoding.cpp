#include "platform/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "platform/native.hpp"

namespace carrysim::platform {
namespace {

/// The encoding that a byte-order mark declares, or null.
const char* marked_encoding(std::string_view bytes) {
  if (bytes.starts_with(std::string_view("\xFF\xFE\0\0", 4))) return "UTF-32LE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  return bytes.starts_with("\xEF\xBB\xBF") ? "UTF-8" : nullptr;
}

std::string advice_on(const Encoding& encoding, const char* example) {
  if (encoding.option == nullptr) return "; save the file as UTF-8";
  return fmt::format("; save the file as UTF-8, or name its encoding, as in '{} {}'", encoding.option,
                     example);
}

/// Gives every line an LF, and refuses control characters.
std::string tidy_lines(std::string text, const Location& file, const Encoding& encoding) {
  std::size_t size = 0;
  for (std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < text.size(); ++at) {
    const unsigned code = static_cast<unsigned char>(text[at]);
    if (code < ' ' && code != '\t' && code != '\n' && code != '\r') {
      throw InputError(
          locate(text, size, file),
          fmt::format("control character 0x{:02X} does not belong in a text file{}", code,
                      code == 0 && at < 2 ? advice_on(encoding, at == 0 ? "UTF-16BE" : "UTF-16LE") : ""));
    }
    if (code != '\r' || text[at + 1] != '\n') text[size++] = code == '\r' ? '\n' : text[at];
  }
  text.resize(size);
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes, const Location& file, const Encoding& encoding) {
  const char* const marked = marked_encoding(bytes);
  const std::string name = marked != nullptr ? marked : encoding.name.empty() ? "UTF-8" : encoding.name;
  std::optional<std::string> converted = native::to_utf8(bytes, name);
  if (!converted)
    throw InputError(file,
                     "there is no encoding " + quote(name) + "; names are like windows-1252 and shift_jis");
  std::string text = tidy_lines(std::move(*converted), file, encoding);
  if (bytes.empty()) return text;
  throw InputError(locate(text, text.size(), file),
                   fmt::format("byte 0x{:02X} is not {}{}", static_cast<unsigned char>(bytes.front()), name,
                               marked != nullptr ? ", which the file's byte-order mark declares"
                                                 : advice_on(encoding, "windows-1252")));
}

std::string decode_ascii_format(std::string_view bytes, const Location& file, const Encoding& encoding) {
  const bool is_declared = !encoding.name.empty() || marked_encoding(bytes) != nullptr;
  return is_declared ? decode_text(bytes, file, encoding) : tidy_lines(std::string(bytes), file, encoding);
}

Location locate(std::string_view text, std::size_t offset, const Location& file) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto starts_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; };
  return {file.file, 1 + static_cast<int>(std::ranges::count(before, '\n')),
          1 + static_cast<int>(std::ranges::count_if(line, starts_character))};
}

}  // namespace carrysim::platform
