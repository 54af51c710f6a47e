#include <cstring>
#include <map>

#include "core/text.hpp"
#include "platform/native.hpp"
#include "platform/windows/win32.hpp"

namespace carrysim::platform {
namespace {

// Windows numbers these too, but does not convert from them.
constexpr UINT utf16_le = 1200;
constexpr UINT utf16_be = 1201;
constexpr UINT utf32_le = 12000;

/// For a name that iconv knows. 0 if Windows has no such code page.
UINT code_page_of(const std::string& encoding) {
  const std::string name = replaced(lowercase(encoding), {{"-", ""}, {"_", ""}});
  const std::map<std::string, UINT> named{{"utf8", CP_UTF8},     {"utf16", utf16_le},   {"utf16le", utf16_le},
                                          {"utf16be", utf16_be}, {"utf32le", utf32_le}, {"ascii", 20127},
                                          {"latin1", 28591},     {"latin2", 28592},     {"shiftjis", 932},
                                          {"sjis", 932},         {"eucjp", 20932},      {"gbk", 936},
                                          {"gb2312", 936},       {"gb18030", 54936},    {"big5", 950},
                                          {"euckr", 949},        {"koi8r", 20866},      {"macintosh", 10000}};
  if (named.contains(name)) return named.at(name);
  for (const auto& [prefix, base] :
       {std::pair<std::string_view, UINT>{"windows", 0}, {"cp", 0}, {"ibm", 0}, {"iso8859", 28590}}) {
    const double number = name.starts_with(prefix) ? parse_number(name.substr(prefix.size())).value_or(0) : 0;
    if (number < 1 || number > 65535) continue;
    const UINT page = base + static_cast<UINT>(number);
    return ::IsValidCodePage(page) != 0 ? page : 0;
  }
  return 0;
}

std::optional<std::wstring> to_utf16(std::string_view bytes, UINT page) {
  std::wstring wide;
  if (page != utf16_le && page != utf16_be && page != utf32_le) {
    wide.resize(bytes.size());
    const int size = static_cast<int>(bytes.size());
    wide.resize(static_cast<std::size_t>(
        ::MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size)));
    return wide.empty() ? std::nullopt : std::optional(wide);
  }
  const std::size_t unit = page == utf32_le ? 4 : 2;
  if (bytes.size() % unit != 0) return std::nullopt;
  for (std::size_t at = 0; at < bytes.size(); at += unit) {
    std::uint32_t code = 0;
    std::memcpy(&code, &bytes[at], unit);
    if (page == utf16_be) code = (code >> 8U | code << 8U) & 0xFFFFU;
    if (code > 0x10FFFF) return std::nullopt;
    if (code > 0xFFFF) wide += static_cast<wchar_t>(0xD7C0 + (code >> 10U));
    wide += static_cast<wchar_t>(code > 0xFFFF ? 0xDC00 + (code & 0x3FFU) : code);
  }
  return wide;
}

/// All or nothing.
std::optional<std::string> converted(std::string_view bytes, UINT page) {
  if (bytes.empty()) return "";
  const std::optional<std::wstring> wide = to_utf16(bytes, page);
  if (!wide) return std::nullopt;
  const auto narrow = [&](char* out, int room) {
    return ::WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide->data(), static_cast<int>(wide->size()),
                                 out, room, nullptr, nullptr);
  };
  std::string text(static_cast<std::size_t>(narrow(nullptr, 0)), '\0');
  if (text.empty()) return std::nullopt;
  narrow(text.data(), static_cast<int>(text.size()));
  return text;
}

/// Windows does not say where it failed. A cut may fall inside a character, which is up to four bytes long.
std::size_t valid_length(std::string_view bytes, UINT page) {
  std::size_t valid = 0;
  for (std::size_t step = bytes.size() / 2;; step /= 2) {
    for (std::size_t extra = 1; extra <= 4; ++extra) {
      const std::string_view piece = bytes.substr(valid, step + extra);
      if (piece.empty() || !converted(piece, page)) continue;
      valid += piece.size();
      extra = 0;
    }
    if (step == 0) return valid;
  }
}

}  // namespace

std::optional<std::string> native::to_utf8(std::string_view& bytes, const std::string& encoding) {
  const UINT page = code_page_of(encoding);
  if (page == 0) return std::nullopt;
  std::optional<std::string> text = converted(bytes, page);
  const std::size_t size = text ? bytes.size() : valid_length(bytes, page);
  if (!text) text = converted(bytes.substr(0, size), page);
  bytes.remove_prefix(size);
  return text;
}

}  // namespace carrysim::platform
