#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/node.hpp"

namespace carrysim::explore {

/// A value in a JSON file that we wrote earlier, and that anything may have happened to since. Each accessor
/// throws InputError unless the value is what it asks for.
class Stored {
 public:
  /// `what` completes "not ...": "a result of sweep or hunt". `root` must outlive this.
  Stored(const Node& root, const std::filesystem::path& file, std::string what);

  /// Throws InputError.
  static Node read(const std::filesystem::path& file, const std::string& what);

  const Node& node() const { return *node_; }
  bool has(std::string_view key) const { return node_->find(key) != nullptr && !node_->find(key)->is_null(); }
  Stored operator[](std::string_view key) const;
  std::vector<Stored> items() const;

  const std::string& text() const;
  std::string text_or_empty(std::string_view key) const { return has(key) ? (*this)[key].text() : ""; }
  double number() const;
  std::int64_t integer() const;
  std::int64_t count() const;
  bool flag() const;

  /// Refuses a `format` above `newest`.
  void require_format(int newest) const;

  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  Stored within(const Node& item) const;

  const Node* node_;
  Location where_;
  std::string what_;
};

}  // namespace carrysim::explore
