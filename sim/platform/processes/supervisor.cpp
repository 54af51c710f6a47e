#include "platform/processes/supervisor.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

#include "core/error.hpp"
#include "platform/processes/post_mortem.hpp"

namespace carrysim::platform {
namespace {

/// These come from outside, and are no plugin's fault.
constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

constexpr double poll_seconds = 0.1;
constexpr double grace_seconds = 1;  ///< Lets a run that is merely slow time out by itself.

/// Counts for how many polls each thread has been in one call.
class StallWatch {
 public:
  /// A note whose call has now lasted over `seconds`, or null.
  CallNote* poll(CallNotes& notes, double seconds) {
    for (std::size_t i = 0; i < notes.size(); ++i) {
      auto& [call, polls] = stalls_[i];
      polls = notes[i].in_call && notes[i].calls == call ? polls + 1 : 0;
      call = notes[i].calls;
      if (polls * poll_seconds > seconds) return &notes[i];
    }
    return nullptr;
  }

 private:
  std::array<std::pair<std::uint64_t, int>, std::tuple_size_v<CallNotes>> stalls_{};
};

}  // namespace

struct Supervisor::Shared {
  CallNotes notes;
  std::atomic<bool> finished;
};

Supervisor::Supervisor(double time_limit, Report report) : report_(report) {
  void* memory = ::mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  shared_ = new (memory) Shared();

  sigset_t signals;
  sigset_t before;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  for (const int signal : stop_signals) ::sigaddset(&signals, signal);
  ::pthread_sigmask(SIG_BLOCK, &signals, &before);
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, the child's status would be lost.
  std::fflush(nullptr);

  const pid_t parent = ::getpid();
  const pid_t child = ::fork();
  if (child > 0) watch(child, signals, time_limit);
  ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (child < 0) throw SystemError("cannot start the process that runs the plugins");
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (::getppid() != parent) std::_Exit(EXIT_FAILURE);
  note_plugin_calls(shared_->notes);
}

Supervisor::~Supervisor() { shared_->finished = true; }

void Supervisor::watch(pid_t child, const sigset_t& signals, double time_limit) const {
  constexpr timespec interval{.tv_nsec = static_cast<long>(poll_seconds * 1e9)};
  StallWatch stalls;
  int status = 0;
  while (::waitpid(child, &status, WNOHANG) == 0) {
    siginfo_t info{};
    const int signal = ::sigtimedwait(&signals, &info, time_limit > 0 ? &interval : nullptr);
    // What a terminal sends reaches the child by itself.
    if (signal > 0 && signal != SIGCHLD && info.si_code != SI_KERNEL) ::kill(child, signal);
    if (signal > 0 || time_limit <= 0) continue;
    if (CallNote* stalled = stalls.poll(shared_->notes, time_limit + grace_seconds)) {
      stalled->at_fault = true;
      ::kill(child, SIGKILL);
      ::waitpid(child, &status, 0);
      accuse(stall_of(time_limit));
    }
  }
  conclude(status);
}

void Supervisor::conclude(int status) const {
  if (WIFEXITED(status)) {
    if (shared_->finished) std::_Exit(WEXITSTATUS(status));
    accuse(deed_of(status));
  }
  const int signal = WTERMSIG(status);
  if (std::ranges::find(stop_signals, signal) == stop_signals.end()) accuse(deed_of(status));
  sigset_t none;
  ::sigemptyset(&none);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  ::pthread_sigmask(SIG_SETMASK, &none, nullptr);
  std::_Exit(128 + signal);
}

void Supervisor::accuse(const std::string& deed) const {
  std::_Exit(report_(accusation(shared_->notes, deed)));
}

}  // namespace carrysim::platform
