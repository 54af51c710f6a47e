#include "platform/processes/supervisor.hpp"

#include <fmt/core.h>
#include <sys/select.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstring>

#include "core/error.hpp"
#include "platform/processes/posix/fork.hpp"
#include "platform/processes/post_mortem.hpp"
#include "platform/processes/supervision.hpp"

namespace carrysim::platform {
namespace {

/// These come from outside, and are no plugin's fault.
constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

pid_t watched_child = 0;  // For the handler.

void pass_on(int signal, siginfo_t* info, void* /*context*/) {
  // What a terminal sends has no sender, and reaches the child by itself.
  if (signal != SIGCHLD && info->si_pid != 0) ::kill(watched_child, signal);
}

[[noreturn]] void die_as_by(int signal, const sigset_t& unblocked) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  ::pthread_sigmask(SIG_SETMASK, &unblocked, nullptr);
  std::_Exit(128 + signal);
}

/// The parent's life. Signals arrive only while it sleeps.
[[noreturn]] void watch(pid_t child, Supervision& shared, Supervisor::Report report) {
  watched_child = child;
  struct sigaction action {};
  action.sa_sigaction = pass_on;
  action.sa_flags = SA_SIGINFO;
  ::sigaction(SIGCHLD, &action, nullptr);
  for (const int signal : stop_signals) ::sigaction(signal, &action, nullptr);
  sigset_t none;
  sigemptyset(&none);

  const timespec interval{.tv_nsec = static_cast<long>(StallWatch::poll_seconds * 1e9)};
  StallWatch stalls;
  int status = 0;
  while (::waitpid(child, &status, WNOHANG) == 0) {
    if (::pselect(0, nullptr, nullptr, nullptr, &interval, &none) != 0 || !stalls.poll(shared)) continue;
    ::kill(child, SIGKILL);
    ::waitpid(child, &status, 0);
    std::_Exit(report(accusation(shared.notes, stall_of(shared.time_limit))));
  }
  if (WIFEXITED(status) && !shared.is_under_way) std::_Exit(WEXITSTATUS(status));
  if (WIFSIGNALED(status) && std::ranges::count(stop_signals, WTERMSIG(status)) > 0)
    die_as_by(WTERMSIG(status), none);
  std::_Exit(report(accusation(shared.notes, deed_of(status))));
}

}  // namespace

Supervisor::Supervisor(double time_limit, Report report)
    : shared_(new (shared_memory(sizeof(Supervision))) Supervision()) {
  shared_->time_limit = time_limit;
  shared_->is_under_way = true;
  sigset_t signals;
  sigset_t before;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  for (const int signal : stop_signals) sigaddset(&signals, signal);
  ::pthread_sigmask(SIG_BLOCK, &signals, &before);

  const pid_t child = fork_dependent();
  if (child > 0) watch(child, *shared_, report);
  ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (child < 0) throw SystemError("cannot start the process that runs the plugins");
  note_plugin_calls(shared_->notes);
}

Supervisor::~Supervisor() { shared_->is_under_way = false; }

std::string deed_of(int status) {
  if (WIFEXITED(status)) return deed_of_exit;
  switch (const int signal = WTERMSIG(status)) {
    case SIGSEGV: return "crashed (SIGSEGV: a bad pointer or a stack overflow)";
    case SIGABRT: return "crashed (SIGABRT: abort() or a failed assertion)";
    case SIGFPE: return "crashed (SIGFPE: an integer divided by zero)";
    case SIGKILL: return "was killed (SIGKILL: out of memory, perhaps)";
    default: return fmt::format("crashed ({})", ::strsignal(signal));  // NOLINT(concurrency-mt-unsafe)
  }
}

}  // namespace carrysim::platform
