#pragma once

#include <optional>
#include <span>
#include <utility>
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
  bool advance(const Actor& actor) {
    // The background goes first, so that a later walk overrides an earlier one.
    for (auto script = background_.begin(); script != background_.end();)
      script = script->advance(actor) ? script + 1 : background_.erase(script);
    const bool busy = advance_foreground(actor);
    return busy || !background_.empty();
  }

  /// Reports what the end of the run leaves undone.
  void abandon(const Actor& actor) const {
    for (const Script& script : background_) script.abandon(actor);
    if (task_) task_->abandon(actor);
    if (!repeat_.empty()) repeat_.front().abandon(actor);
    if (may_fail_) return;

    // Only the first step that never began is worth reporting.
    const std::size_t left = rounds_left_ > 1 ? steps_.size() : steps_.size() - next_;
    for (std::size_t i = 0; i < left; ++i) {
      const Step& step = steps_[(next_ + i) % steps_.size()];
      if (!step.may_fail) return actor.report(step, Reason::not_begun);
    }
  }

 private:
  bool advance_foreground(const Actor& actor) {
    while (!advance_current(actor)) {
      if (next_ == steps_.size()) {
        if (rounds_left_ <= 1) return false;
        --rounds_left_;
        next_ = 0;
      }
      const Step& step = steps_[next_];
      if (step.at && actor.world.snapshot().tick < actor.world.settings().ticks(*step.at)) return true;
      ++next_;
      if (step.background) {
        Script aside({}, 1, may_fail_);
        aside.begin(step, actor);
        if (aside.advance(actor)) background_.push_back(std::move(aside));
      } else {
        begin(step, actor);
      }
    }
    return true;
  }

  bool advance_current(const Actor& actor) {
    if (task_ && task_->advance(actor)) return true;
    task_.reset();
    if (repeat_.empty()) return false;
    Script& inner = repeat_.front();
    inner.advance(actor);
    if (inner.task_ || !inner.repeat_.empty() || inner.next_ < inner.steps_.size()) return true;
    // What the repeat left in the background goes on without holding up the next step.
    std::ranges::move(inner.background_, std::back_inserter(background_));
    repeat_.clear();
    return false;
  }

  void begin(const Step& step, const Actor& actor) {
    const bool may_fail = may_fail_ || step.may_fail;
    if (const auto* repeat = std::get_if<action::Repeat>(&step.action)) {
      repeat_.emplace_back(step.steps, repeat->times, may_fail);
    } else {
      task_.emplace(step, actor, may_fail);
    }
  }

  std::span<const Step> steps_;
  int rounds_left_;
  bool may_fail_;
  std::size_t next_ = 0;
  std::optional<Task> task_;
  std::vector<Script> repeat_;  ///< The `repeat` under way, if any.
  std::vector<Script> background_;
};

}  // namespace carrysim::player
