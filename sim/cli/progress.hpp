#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <string>

#include "platform/system.hpp"

namespace carrysim::cli {

/// A line on standard error that is redrawn as long work goes on, if that is a terminal.
class Progress {
 public:
  Progress() : on_terminal_(platform::is_terminal(stderr)) {}

  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  }

  /// `describe` is called only when it is time to draw. One thread at a time.
  void show(double share, const std::function<std::string()>& describe) {
    if (!on_terminal_ || seconds() < next_drawing_) return;
    next_drawing_ = seconds() + 0.1;
    constexpr int width = 20;
    const auto filled = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * width);
    say(fmt::format("[{:<{}}] {}", std::string(filled, '#'), width, describe()));
  }

  void say(const std::string& text) {
    if (!on_terminal_) return;
    std::fputs(("\r\x1b[K" + text).c_str(), stderr);
    drawn_ = !text.empty();
  }

  void clear() {
    if (drawn_) say("");
  }

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  double next_drawing_ = 0.1;  ///< s.
  bool on_terminal_;
  bool drawn_ = false;
};

}  // namespace carrysim::cli
