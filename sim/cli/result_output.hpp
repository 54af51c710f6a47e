#pragma once

#include "cli/command.hpp"
#include "explore/results/results.hpp"

namespace carrysim::cli {

/// Prints and writes the results of `sweep` and `hunt`. `merge` uses it too, and so gives just what they
/// give.
class ResultOutput {
 public:
  explicit ResultOutput(suite::Outputs& outputs) : outputs_(outputs) {}

  Option out_flag();
  Option csv_flag();
  Option html_flag();
  Option metric_flag();

  void claim();

  /// Call before the work, which may be long. Throws InputError.
  void check_flags() const;

  Exit deliver(const explore::HuntResult& result, bool json) const;
  Exit deliver(const explore::SweepResult& result, bool json) const;

 private:
  std::vector<std::size_t> shown_quantities() const;

  suite::Outputs& outputs_;
  std::string findings_dir_ = "findings";
  std::string csv_file_;
  std::string html_file_;
  std::vector<std::string> metrics_;
};

}  // namespace carrysim::cli
