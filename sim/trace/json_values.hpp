#pragma once

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/interface.hpp"
#include "scenario/caps.hpp"
#include "trace/trace.hpp"

// For the readers of both formats. Valid JSON that is not laid out as a trace throws std::invalid_argument,
// which TraceReader places.
namespace carrysim::trace {

using Json = nlohmann::json;

inline const Json& typed(const Json& value, bool (Json::*is)() const noexcept, std::string_view key,
                         const char* wanted) {
  if (!(value.*is)()) throw std::invalid_argument(fmt::format("'{}' must be {}", key, wanted));
  return value;
}

inline const Json& member(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end()) throw std::invalid_argument(fmt::format("'{}' is missing", key));
  return *found;
}

inline const Json& object_at(const Json& object, const char* key) {
  return typed(member(object, key), &Json::is_object, key, "an object");
}
inline const Json& array_at(const Json& object, const char* key) {
  return typed(member(object, key), &Json::is_array, key, "an array");
}

/// A value that blew up is written as null.
inline double number(const Json& value, std::string_view key) {
  return value.is_null() ? std::nan("") : typed(value, &Json::is_number, key, "a number").get<double>();
}

inline Tick whole(const Json& json, std::string_view key) {
  const double value = number(json, key);
  if (!(value >= 0 && value <= caps::magnitude) || value != std::floor(value))
    throw std::invalid_argument(fmt::format("'{}' must be a whole number", key));
  return static_cast<Tick>(value);
}
inline Tick whole_number(const Json& object, const char* key) { return whole(member(object, key), key); }

inline const std::string& text(const Json& value, std::string_view key) {
  return typed(value, &Json::is_string, key, "a string").get_ref<const std::string&>();
}

inline const Json& array_of(const Json& value, std::size_t size, std::string_view key, const char* items) {
  if (value.is_array() && value.size() == size) return value;
  throw std::invalid_argument(fmt::format("'{}' must be {} {}", key, size, items));
}

/// Reads the fields of a state.
class FieldReader {
 public:
  explicit FieldReader(const std::vector<std::string>& names) {
    for (const std::string& name : names) ids_.emplace(name, static_cast<EntityId>(ids_.size()));
  }

  EntityId id_of(const std::string& name) const {
    const auto found = ids_.find(name);
    if (found == ids_.end()) throw std::invalid_argument(quote(name) + " is not among the 'shapes'");
    return found->second;
  }

  static void read(const Json& json, const char* key, bool& value) {
    value = typed(json, &Json::is_boolean, key, "true or false").get<bool>();
  }
  static void read(const Json& json, const char* key, double& value) { value = number(json, key); }
  static void read(const Json& json, const char* key, Vec3& value) {
    array_of(json, 3, key, "numbers");
    value = {number(json[0], key), number(json[1], key), number(json[2], key)};
  }
  static void read(const Json& json, const char* key, std::optional<Vec3>& value) {
    read(json, key, value.emplace());
  }
  static void read(const Json& json, const char* key, Quat& value) {
    array_of(json, 4, key, "numbers");
    value = unit_rotation(
        {number(json[0], key), number(json[1], key), number(json[2], key), number(json[3], key)});
  }
  static void read(const Json& json, const char* key, LeashZone& value) {
    const auto zone = enum_named<LeashZone>(leash_zone_names, text(json, key));
    if (!zone) throw std::invalid_argument("'leash' must be slack, soft or hard");
    value = *zone;
  }
  void read(const Json& json, const char* key, EntityId& value) const {
    value = json.is_null() ? no_entity : id_of(text(json, key));
  }
  void read(const Json& json, const char* key, std::vector<EntityId>& value) const {
    value.clear();
    for (const Json& name : typed(json, &Json::is_array, key, "an array"))
      value.push_back(id_of(text(name, key)));
  }

 private:
  std::map<std::string, EntityId> ids_;
};

/// Turns the items of one format's long list into frames.
class FrameDecoder : public Interface {
 public:
  virtual const char* list_key() const = 0;
  virtual void take(Json item) = 0;

  /// The next frame of the item. False if it has no more.
  virtual bool next(StoredFrame& frame) = 0;
};

std::unique_ptr<FrameDecoder> full_trace_decoder(const Trace& head);

/// Also fills in what a golden's head leaves unsaid.
std::unique_ptr<FrameDecoder> golden_decoder(const Json& root, Trace& head);

}  // namespace carrysim::trace
