#pragma once

#include <optional>
#include <span>
#include <vector>

#include "player/task.hpp"

namespace carrysim::player {

/// Runs a list of steps in order, and beside them the steps that they have sent to the background.
class Script {
 public:
  /// `may_fail` covers every step, as it does when a `repeat` says so.
  explicit Script(std::span<const Step> steps, int rounds = 1, bool may_fail = false)
      : steps_(steps), rounds_left_(rounds), may_fail_(may_fail) {}

  /// Does this tick's work. False once every step has ended.
  bool advance(const Actor& actor);

  /// Reports what the end of the run leaves undone.
  void abandon(const Actor& actor) const;

 private:
  bool advance_foreground(const Actor& actor);
  bool advance_current(const Actor& actor);
  void begin(const Step& step, const Actor& actor);

  std::span<const Step> steps_;
  int rounds_left_;
  bool may_fail_;
  std::size_t next_ = 0;
  std::optional<Task> task_;
  std::vector<Script> repeat_;  ///< The `repeat` under way, if any.
  std::vector<Script> background_;
};

}  // namespace carrysim::player
