#include "platform/shared_library.hpp"

#include "core/error.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "platform/windows/win32.hpp"

namespace carrysim::platform {

void* load_symbol(const std::filesystem::path& library, const char* name) {
  // The flag has its own DLLs looked for beside it, and not beside us.
  if (HMODULE loaded = ::LoadLibraryExW(real_path(library).c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH))
    return reinterpret_cast<void*>(::GetProcAddress(loaded, name));
  const std::error_code error = last_error();
  if (error.value() == ERROR_MOD_NOT_FOUND) throw SystemError("it is missing, or so is a DLL that it needs");
  if (error.value() == ERROR_BAD_EXE_FORMAT) throw SystemError("it is not a 64-bit DLL");
  throw SystemError(error.message());
}

void* load_module_symbol(const std::string& module, const char* name) {
  return load_symbol(program_file().parent_path() / ("lib" + module + ".dll"), name);
}

}  // namespace carrysim::platform
