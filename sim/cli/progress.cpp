#include "cli/progress.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "platform/system.hpp"

namespace carrysim::cli {

Progress::Progress() : on_terminal_(platform::is_terminal(stderr)) {}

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

}  // namespace carrysim::cli
