#include "platform/processes/interrupts.hpp"

#include <atomic>

#include "platform/windows/win32.hpp"

namespace carrysim::platform {
namespace {

std::atomic<int> interrupts = 0;

/// FALSE lets Windows end the program.
BOOL WINAPI on_interrupt(DWORD event) {
  return (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) && ++interrupts < 3 ? TRUE : FALSE;
}

}  // namespace

void catch_interrupts() { ::SetConsoleCtrlHandler(on_interrupt, TRUE); }

std::function<bool()> next_interrupt() {
  return [before = interrupts.load()] { return interrupts > before; };
}

}  // namespace carrysim::platform
