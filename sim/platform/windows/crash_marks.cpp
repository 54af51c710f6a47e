#include <csignal>

#include "platform/native.hpp"
#include "platform/windows/win32.hpp"

namespace carrysim::platform {
namespace {

// A crash handler can reach only globals. Nothing in a run reads them back.
CallNotes* all_notes = nullptr;
DWORD note_slot = FLS_OUT_OF_INDEXES;

/// Spares the user the dialog, and the wait for Windows' own report.
void die_of(DWORD status) {
  if (auto* const note = static_cast<CallNote*>(::FlsGetValue(note_slot))) note->at_fault = true;
  ::TerminateProcess(::GetCurrentProcess(), status);
}

LONG WINAPI on_crash(EXCEPTION_POINTERS* crash) {
  die_of(crash->ExceptionRecord->ExceptionCode);
  return EXCEPTION_EXECUTE_HANDLER;
}

/// Called as a thread ends, or takes the program with it.
void WINAPI give_back(void* held) {
  auto* const note = static_cast<CallNote*>(held);
  if (note == nullptr) return;
  note->at_fault = note->in_call.load();
  note->taken = note->in_call.load();
}

}  // namespace

void note_plugin_calls(CallNotes& notes) {
  all_notes = &notes;
  note_slot = ::FlsAlloc(give_back);
  ::SetUnhandledExceptionFilter(on_crash);
  // The status with which Microsoft's newer runtime aborts.
  std::signal(SIGABRT, [](int) { die_of(STATUS_STACK_BUFFER_OVERRUN); });
}

CallNote* native::own_note() {
  if (all_notes == nullptr) return nullptr;
  if (::FlsGetValue(note_slot) == nullptr) {
    ::FlsSetValue(note_slot, take_note(*all_notes));
    ULONG spare_bytes = 128 * 1024;  // On which to handle the overflow of the rest.
    ::SetThreadStackGuarantee(&spare_bytes);
  }
  return static_cast<CallNote*>(::FlsGetValue(note_slot));
}

}  // namespace carrysim::platform
