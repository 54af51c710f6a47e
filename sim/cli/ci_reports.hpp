#pragma once

#include "cli/command.hpp"
#include "suite/outcome.hpp"

namespace carrysim::cli {

/// `--junit`, `--markdown` and `--annotations`. However the command ends, they tell of this run.
class CiReports {
 public:
  explicit CiReports(suite::Outputs& outputs) : outputs_(outputs) {}

  Option junit_flag() { return {"--junit", "FILE", &junit_file_, "Write a JUnit XML report"}; }
  Option markdown_flag() { return {"--markdown", "FILE", &markdown_file_, "Write a pull-request summary"}; }

  Option annotations_flag(const char* help) { return {"--annotations", "", &annotates_, help}; }

  void claim();

  /// Writes reports of a run that did not finish, which stand if the program is killed.
  void begin(bool prints_json) const;
  void annotate(const suite::SuiteResult& result) const;

  void write(const suite::SuiteResult& result) const;

 private:
  suite::Outputs& outputs_;
  bool annotates_ = false;
  std::string junit_file_;
  std::string markdown_file_;
};

/// The result of a command that came to no verdict.
suite::SuiteResult aborted(std::vector<Diagnostic> causes);

}  // namespace carrysim::cli
