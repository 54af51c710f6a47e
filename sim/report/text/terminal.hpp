#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "report/explain.hpp"

namespace carrysim::report {

/// Prints for people. Results go to standard output, and errors and warnings to standard error. Users' text
/// is made printable on the way, and color is used only on a terminal, unless NO_COLOR is set.
class Terminal {
 public:
  enum class Tone { plain, good, bad, notice, quiet };

  Terminal();

  /// Appends to `sink` instead, without color, all that its non-static members would print.
  explicit Terminal(std::string& sink) : color_(false), sink_(&sink) {}

  void line(std::string_view text, Tone tone = Tone::plain) const;

  /// "pass  doorway  (note)".
  void heading(std::string_view word, Tone tone, std::string_view name, std::string_view note = "") const;
  void remarks(const std::vector<Remark>& remarks, int indent) const;
  void complaints_about(const suite::Outcome& outcome) const;

  /// The verdict on one scenario, and the reasons for it.
  void outcome(const suite::Outcome& outcome) const;

  /// What `run` adds: metrics, events and the failures that were expected.
  void details(const judge::Run& run) const;

  static void errors(const std::vector<Diagnostic>& problems);
  static void warnings(const std::vector<Diagnostic>& problems);

  /// Text that is already in its final form, such as JSON.
  static void raw(std::string_view text);

 private:
  std::string painted(std::string_view text, Tone tone) const;
  void print(std::string_view text) const;
  void print(const std::vector<Diagnostic>& problems, const char* kind) const;

  bool color_;
  std::string* sink_ = nullptr;
};

}  // namespace carrysim::report
