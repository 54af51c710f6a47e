#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#include "platform/native.hpp"

namespace carrysim::platform {
namespace {

// A signal handler can reach only globals. Nothing in a run reads them back.
CallNotes* all_notes = nullptr;
thread_local CallNote* thread_note = nullptr;
std::array<struct sigaction, NSIG> earlier_actions;

/// Marks the thread, and lets the signal take its course: to a core dump, or to a sanitizer's report.
void on_crash(int signal, siginfo_t* info, void* /*context*/) {
  if (thread_note != nullptr) thread_note->at_fault = true;
  ::sigaction(signal, &earlier_actions[static_cast<std::size_t>(signal)], nullptr);
  const bool recurs_on_return = info->si_code > 0 && signal != SIGTRAP;
  if (!recurs_on_return) std::raise(signal);
}

/// A thread's hold on a note, and a stack on which to handle the overflow of its own.
class Seat {
 public:
  Seat() {
    thread_note = take_note(*all_notes);
    const stack_t spare{.ss_sp = stack_.data(), .ss_size = stack_.size()};
    ::sigaltstack(&spare, &earlier_stack_);
  }
  Seat(const Seat&) = delete;
  Seat& operator=(const Seat&) = delete;

  ~Seat() {
    ::sigaltstack(&earlier_stack_, nullptr);
    if (thread_note == nullptr) return;
    // exit() comes here first. It would go on to destroy statics under the other threads.
    if (thread_note->in_call) {
      thread_note->at_fault = true;
      std::fflush(stdout);
      std::_Exit(EXIT_FAILURE);
    }
    thread_note->taken = false;
    thread_note = nullptr;
  }

 private:
  std::vector<std::byte> stack_ = std::vector<std::byte>(std::size_t{128} * 1024);
  stack_t earlier_stack_{};
};

}  // namespace

void note_plugin_calls(CallNotes& notes) {
  if (std::exchange(all_notes, &notes) != nullptr) return;  // The signals are ours already.
  struct sigaction action {};
  action.sa_sigaction = on_crash;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
    ::sigaction(signal, &action, &earlier_actions[static_cast<std::size_t>(signal)]);
}

CallNote* native::own_note() {
  if (all_notes == nullptr) return nullptr;
  thread_local const Seat seat;
  return thread_note;
}

}  // namespace carrysim::platform
