#include "platform/system.hpp"

#include <io.h>
#include <process.h>

#include <bit>

#include "core/text.hpp"
#include "platform/native.hpp"
#include "platform/windows/win32.hpp"

namespace carrysim::platform {

// _isatty() would take NUL for a terminal.
bool is_terminal(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the runtime keeps handles as integers
  auto* const handle = reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
  DWORD mode = 0;
  return ::GetConsoleMode(handle, &mode) != 0 &&
         (stream == stdin || ::SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0);
}

int available_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  ::GetProcessAffinityMask(::GetCurrentProcess(), &allowed, &all);
  return allowed != 0 ? std::popcount(allowed)
                      : static_cast<int>(::GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

bool lacks_avx2() {
  constexpr DWORD avx2 = 40;  // PF_AVX2_INSTRUCTIONS_AVAILABLE, which older headers lack.
  return ::IsProcessorFeaturePresent(avx2) == 0;
}

bool run_program(const std::string& path) {
  return ::_spawnl(_P_WAIT, path.c_str(), shell_word(path).c_str(), nullptr) == 0;
}

std::filesystem::path program_file() {
  return path_from([](wchar_t* name, DWORD size) { return ::GetModuleFileNameW(nullptr, name, size); });
}

std::string shell_word(const std::string& word) { return '"' + replaced(word, {{"\"", "\"\""}}) + '"'; }

int native::process_id() { return static_cast<int>(::GetCurrentProcessId()); }

}  // namespace carrysim::platform
