#include "platform/processes/windows/twin.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "platform/system.hpp"

namespace carrysim::platform {
namespace {

constexpr std::size_t largest_transfer = 1U << 20U;

/// A process finds its bond by its own number.
std::wstring bond_name(DWORD process) { return L"Local\\carrysim-" + std::to_wstring(process); }

Bond* view_of(HANDLE mapping) {
  return static_cast<Bond*>(::MapViewOfFile(mapping, FILE_MAP_ALL_ACCESS, 0, 0, sizeof(Bond)));
}

void require(bool worked) {
  if (!worked) throw SystemError("cannot start a process: " + last_error().message());
}

}  // namespace

Twin::Twin() : job_(::CreateJobObjectW(nullptr, nullptr)) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  require(::SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits)) !=
          0);

  STARTUPINFOW start{.cb = sizeof(STARTUPINFOW),
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = ::GetStdHandle(STD_INPUT_HANDLE),
                     .hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE),
                     .hStdError = ::GetStdHandle(STD_ERROR_HANDLE)};
  for (HANDLE stream : {start.hStdInput, start.hStdOutput, start.hStdError})
    ::SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  std::wstring arguments = ::GetCommandLineW();
  PROCESS_INFORMATION made{};
  require(::CreateProcessW(program_file().c_str(), arguments.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                           nullptr, nullptr, &start, &made) != 0);
  process_.reset(made.hProcess);
  thread_.reset(made.hThread);
  ::AssignProcessToJobObject(job_.get(), made.hProcess);

  mapping_.reset(::CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE, 0, sizeof(Bond),
                                      bond_name(made.dwProcessId).c_str()));
  bond_.reset(view_of(mapping_.get()));
  require(bond_ != nullptr);
}

HANDLE Twin::hand_over(Handle handle) const {
  HANDLE theirs = nullptr;
  require(::DuplicateHandle(::GetCurrentProcess(), handle.get(), process_.get(), &theirs, 0, FALSE,
                            DUPLICATE_SAME_ACCESS) != 0);
  return theirs;
}

bool Twin::wait(double seconds) const {
  return ::WaitForSingleObject(process_.get(), static_cast<DWORD>(seconds * 1000)) == WAIT_OBJECT_0;
}

int Twin::end() const {
  ::TerminateProcess(process_.get(), 1);
  ::WaitForSingleObject(process_.get(), INFINITE);
  DWORD status = 0;
  ::GetExitCodeProcess(process_.get(), &status);
  return static_cast<int>(status);
}

Bond* own_bond() {
  static Bond* const bond = view_of(
      Handle(::OpenFileMappingW(FILE_MAP_ALL_ACCESS, FALSE, bond_name(::GetCurrentProcessId()).c_str()))
          .get());
  return bond;
}

std::size_t PipeLine::send_some(std::string_view bytes) const {
  DWORD count = 0;
  ::WriteFile(out_.get(), bytes.data(), static_cast<DWORD>(std::min(bytes.size(), largest_transfer)), &count,
              nullptr);
  return count;
}

std::size_t PipeLine::receive_some(char* bytes, std::size_t size) const {
  DWORD count = 0;
  ::ReadFile(in_.get(), bytes, static_cast<DWORD>(std::min(size, largest_transfer)), &count, nullptr);
  return count;
}

}  // namespace carrysim::platform
