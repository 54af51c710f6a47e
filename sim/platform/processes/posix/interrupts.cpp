#include "platform/processes/interrupts.hpp"

#include <atomic>
#include <csignal>
#include <ctime>

namespace carrysim::platform {
namespace {

std::atomic<int> interrupts = 0;
std::atomic<long> last_interrupt = 0;  // ms.

void on_interrupt(int signal) {
  timespec now{};
  ::clock_gettime(CLOCK_MONOTONIC, &now);
  const long milliseconds = now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  // A wrapper such as `timeout` passes on a signal that we have already had through the process group.
  if (milliseconds - last_interrupt.exchange(milliseconds) < 100) return;
  if (++interrupts < 3) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void catch_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
}

std::function<bool()> next_interrupt() {
  return [before = interrupts.load()] { return interrupts > before; };
}

}  // namespace carrysim::platform
