#include "cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <ctime>

namespace carrysim::cli {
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

Progress::Progress() : on_terminal_(::isatty(STDERR_FILENO) != 0) {}

double Progress::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

void Progress::show(double share, const std::function<std::string()>& describe) {
  if (!on_terminal_ || seconds() < next_drawing_) return;
  next_drawing_ = seconds() + 0.1;
  constexpr int width = 20;
  const auto filled = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * width);
  say(fmt::format("[{:<{}}] {}", std::string(filled, '#'), width, describe()));
}

void Progress::say(const std::string& text) {
  if (!on_terminal_) return;
  std::fputs(("\r\x1b[K" + text).c_str(), stderr);
  drawn_ = !text.empty();
}

void Progress::clear() {
  if (drawn_) say("");
}

void catch_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
}

std::function<bool()> next_interrupt() {
  return [before = interrupts.load()] { return interrupts > before; };
}

}  // namespace carrysim::cli
