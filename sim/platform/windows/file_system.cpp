#include <io.h>

#include "platform/files.hpp"
#include "platform/native.hpp"
#include "platform/windows/win32.hpp"

namespace carrysim::platform {
namespace {

namespace fs = std::filesystem;

/// What Windows calls a file, behind any link, junction or short name. Empty if there is none.
std::wstring final_name(const fs::path& path) {
  HANDLE opened = ::CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (opened == INVALID_HANDLE_VALUE) return L"";
  const Handle file(opened);
  return path_from(
      [&](wchar_t* name, DWORD size) { return ::GetFinalPathNameByHandleW(opened, name, size, 0); });
}

std::wstring full_name(const fs::path& path) {
  return path_from(
      [&](wchar_t* name, DWORD size) { return ::GetFullPathNameW(path.c_str(), size, name, nullptr); });
}

std::FILE* standard_stream(const fs::path& path) {
  return path == "/dev/stdout" ? stdout : path == "/dev/stderr" ? stderr : nullptr;
}

}  // namespace

native::File native::open_to_read(const fs::path& path) {
  if (std::error_code ignored; fs::is_directory(path, ignored))
    throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  return opened(::_wfopen(path.c_str(), L"rb"));
}

native::File native::open_draft(const fs::path& path) {
  ::DeleteFileW(path.c_str());
  return opened(::_wfopen(path.c_str(), L"wb"));
}

native::File native::open_stream(const fs::path& path) {
  if (std::FILE* const stream = standard_stream(path))
    return opened(::_fdopen(::_dup(::_fileno(stream)), "wb"));
  return opened(::_wfopen(path == "/dev/null" ? L"NUL" : path.c_str(), L"wb"));
}

// tmpfile() would use the root of the drive, where users may not write.
native::File native::open_temporary() {
  std::wstring name(MAX_PATH, L'\0');
  if (::GetTempFileNameW(fs::temp_directory_path().c_str(), L"csm", 0, name.data()) == 0)
    throw std::system_error(last_error());
  return opened(::_wfopen(name.c_str(), L"w+bD"));
}

void native::seek(std::FILE* file, std::uint64_t offset) {
  if (::_fseeki64(file, static_cast<std::int64_t>(offset), SEEK_SET) != 0) throw_errno();
}

void native::sync(std::FILE* file) {
  if (::_commit(::_fileno(file)) != 0) throw_errno();
}

// A virus scanner or an indexer may have either file open for a moment.
void native::replace(const fs::path& draft, const fs::path& target) {
  for (int tries = 20; ::MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) == 0;
       --tries) {
    const std::error_code error = last_error();
    if (tries == 0 || (error.value() != ERROR_ACCESS_DENIED && error.value() != ERROR_SHARING_VIOLATION))
      throw std::system_error(error);
    ::Sleep(50);
  }
}

bool is_stream(const fs::path& path) {
  return standard_stream(path) != nullptr || path == "/dev/null" || full_name(path).starts_with(LR"(\\.\)");
}

fs::path real_path(const fs::path& path) {
  fs::path full = full_name(path.empty() ? "." : path);
  if (!full.has_filename() && full.has_relative_path()) full = full.parent_path();
  // The form is \\?\C:\game. That of a file on a server has no drive, so it keeps the name that it came by.
  const std::wstring name = final_name(full);
  if (name.size() > 5 && name[5] == L':') return name.substr(4);
  return name.empty() && full.has_relative_path() ? real_path(full.parent_path()) / full.filename() : full;
}

}  // namespace carrysim::platform
