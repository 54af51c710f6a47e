#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace carrysim::test {

/// JSON as a parser reads it that shares no code with our writer. A missing part or a wrong type throws.
/// The wrapper keeps the parser's header, which is slow to compile, out of the tests.
class Json {
 public:
  explicit Json(const std::string& text);

  Json operator[](const std::string& key) const;
  Json operator[](std::size_t index) const;

  /// An object's keys, in the order in which they were written.
  std::vector<std::string> keys() const;
  std::vector<Json> elements() const;
  double number() const;
  std::string text() const;

  /// Without spaces, unless there is an `indent`. Tells 1 from 1.0 and from "1".
  std::string dump(int indent = -1) const;

  Json with_sorted_keys() const;

  /// Applies a JSON Patch (RFC 6902).
  Json patched(const std::string& patch) const;

 private:
  Json(const Json& whole, const nlohmann::ordered_json& part);

  std::shared_ptr<const nlohmann::ordered_json> value_;
};

}  // namespace carrysim::test
