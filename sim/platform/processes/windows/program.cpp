#include "platform/processes/program.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>

#include "core/error.hpp"
#include "platform/processes/post_mortem.hpp"
#include "platform/processes/windows/twin.hpp"

// By the time that a command knows of a plugin, it has done what must not be done twice. So every command
// runs in a twin from the start, and the user's own process is its supervisor.
namespace carrysim::platform {
namespace {

/// Ctrl-C reaches every process of the console, and only the command is to act on it.
void ignore_interrupts() {
  ::SetConsoleCtrlHandler(
      [](DWORD event) -> BOOL { return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT ? TRUE : FALSE; },
      TRUE);
}

/// The console outlives us, so it gets its code page back.
class Utf8Console {
 public:
  Utf8Console() { ::SetConsoleOutputCP(CP_UTF8); }
  Utf8Console(const Utf8Console&) = delete;
  Utf8Console& operator=(const Utf8Console&) = delete;
  ~Utf8Console() { ::SetConsoleOutputCP(before_); }

 private:
  UINT before_ = ::GetConsoleOutputCP();
};

int supervise(Twin& command, Supervisor::Report report) {
  ignore_interrupts();
  command.start();
  Supervision& shared = command.bond().supervision;
  for (StallWatch stalls; !command.wait(StallWatch::poll_seconds);) {
    if (!stalls.poll(shared)) continue;
    command.end();
    return report(accusation(shared.notes, stall_of(shared.time_limit)));
  }
  const int status = command.end();
  if (static_cast<DWORD>(status) == STATUS_CONTROL_C_EXIT) return 130;
  return shared.is_under_way ? report(accusation(shared.notes, deed_of(status))) : status;
}

}  // namespace

int play(const Roles& roles) {
  // Output has the same bytes as elsewhere, with no CR.
  ::_setmode(::_fileno(stdout), _O_BINARY);
  ::_setmode(::_fileno(stderr), _O_BINARY);
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);

  if (Bond* const bond = own_bond()) {
    if (bond->requests == nullptr) return roles.command();
    ignore_interrupts();
    note_plugin_calls(bond->supervision.notes);
    work(PipeLine(bond->requests, bond->replies), roles.worker);
    return 0;
  }
  const Utf8Console console;
  if (::IsDebuggerPresent() != 0) return roles.command();
  Twin command;
  return supervise(command, roles.supervisor);
}

Supervisor::Supervisor(double time_limit, Report /*report*/)
    : shared_(own_bond() != nullptr ? &own_bond()->supervision : nullptr) {
  if (shared_ == nullptr) return;
  shared_->time_limit = time_limit;
  shared_->is_under_way = true;
  note_plugin_calls(shared_->notes);
}

Supervisor::~Supervisor() {
  if (shared_ != nullptr) shared_->is_under_way = false;
}

std::string deed_of(int status) {
  switch (const auto code = static_cast<DWORD>(status)) {
    case STATUS_ACCESS_VIOLATION: return "crashed (an access violation: a bad pointer)";
    case STATUS_STACK_OVERFLOW: return "crashed (a stack overflow)";
    case STATUS_STACK_BUFFER_OVERRUN: return "crashed (abort(), a failed assertion or a damaged stack)";
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return "crashed (an integer divided by zero)";
    default: return status < -255 ? fmt::format("crashed (exception 0x{:08X})", code) : deed_of_exit;
  }
}

}  // namespace carrysim::platform
