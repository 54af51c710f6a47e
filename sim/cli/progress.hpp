#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace carrysim::cli {

/// A line on standard error that is redrawn as long work goes on, if that is a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  double seconds() const;

  /// `describe` is called only when it is time to draw. One thread at a time.
  void show(double share, const std::function<std::string()>& describe);
  void say(const std::string& text);
  void clear();

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  double next_drawing_ = 0.1;  ///< s.
  bool on_terminal_;
  bool drawn_ = false;
};

}  // namespace carrysim::cli
