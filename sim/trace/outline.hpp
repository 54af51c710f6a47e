#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/spool.hpp"

namespace carrysim::trace {

/// Cuts a trace into pieces that are small enough to parse: its head, and each item of its long list. It
/// follows only brackets and strings, and leaves the rest of JSON to the parser, which sees every byte.
class Outline {
 public:
  /// Throws std::invalid_argument if the values are nested too deeply.
  explicit Outline(platform::Spool text);

  /// The whole, but with `frames` and `motion` empty.
  const std::string& head() const { return head_; }

  /// Of the list under `key`. Empty after the last.
  std::optional<std::string> next_item(std::string_view key);

  const platform::Spool& text() const { return text_; }

 private:
  struct List {
    std::string key;
    std::uint64_t next;  ///< The offset of what has not been taken.
    std::uint64_t end;
  };

  platform::Spool text_;
  std::string head_;
  std::vector<List> lists_;
  std::string buffer_;  ///< Read, and from `taken_` on not yet given out.
  std::size_t taken_ = 0;
  bool awaits_item_ = false;  ///< A comma came last.
};

}  // namespace carrysim::trace
