#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <system_error>

namespace carrysim::platform {

struct HandleCloser {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

inline std::error_code last_error() { return {static_cast<int>(::GetLastError()), std::system_category()}; }

/// For a call that fills a buffer with a path, and returns its length. Empty if the call fails.
template <class Fill>
std::wstring path_from(const Fill& fill) {
  constexpr DWORD longest = 32768;
  std::wstring path(longest, L'\0');
  const DWORD size = fill(path.data(), longest);
  return path.substr(0, size < longest ? size : 0);
}

}  // namespace carrysim::platform
