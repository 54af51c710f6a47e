#include "trace/reader.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/from_json.hpp"
#include "core/text.hpp"
#include "platform/encoding.hpp"
#include "platform/files.hpp"
#include "scenario/caps.hpp"
#include "trace/fields.hpp"

namespace carrysim::trace {
namespace {

using Json = nlohmann::json;

constexpr std::uintmax_t most_bytes = std::uintmax_t{2} << 30U;

constexpr std::size_t most_names = caps::bodies + caps::players;

// Valid JSON that is not laid out as a trace throws std::invalid_argument, which parse_trace() places.

const Json& typed(const Json& value, bool (Json::*is)() const noexcept, std::string_view key,
                  const char* wanted) {
  if (!(value.*is)()) throw std::invalid_argument(fmt::format("'{}' must be {}", key, wanted));
  return value;
}

const Json& member(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end()) throw std::invalid_argument(fmt::format("'{}' is missing", key));
  return *found;
}

const Json& object_at(const Json& object, const char* key) {
  return typed(member(object, key), &Json::is_object, key, "an object");
}
const Json& array_at(const Json& object, const char* key) {
  return typed(member(object, key), &Json::is_array, key, "an array");
}

/// A value that blew up is written as null.
double number(const Json& value, std::string_view key) {
  return value.is_null() ? std::nan("") : typed(value, &Json::is_number, key, "a number").get<double>();
}

Tick whole_number(const Json& object, const char* key) {
  const double value = number(member(object, key), key);
  if (!(value >= 0 && value <= caps::magnitude) || value != std::floor(value)) {
    throw std::invalid_argument(fmt::format("'{}' must be a whole number", key));
  }
  return static_cast<Tick>(value);
}

const std::string& text(const Json& value, std::string_view key) {
  return typed(value, &Json::is_string, key, "a string").get_ref<const std::string&>();
}

std::string optional_text(const Json& object, const char* key) {
  return object.contains(key) ? text(member(object, key), key) : "";
}

template <std::size_t N>
std::array<double, N> numbers(const Json& value, std::string_view key) {
  if (!value.is_array() || value.size() != N)
    throw std::invalid_argument(fmt::format("'{}' must be {} numbers", key, N));
  std::array<double, N> values{};
  for (std::size_t i = 0; i < N; ++i) values[i] = number(value[i], key);
  return values;
}

std::map<std::string, double> metric_row(const Json& row) {
  std::map<std::string, double> values;
  for (const auto& item : typed(row, &Json::is_object, "metrics", "an object for each body").items()) {
    if (item.value().is_number()) values[item.key()] = item.value().get<double>();
  }
  return values;
}

class Reader {
 public:
  explicit Reader(Location file) : file_(std::move(file)) {}

  /// Frames are converted as they arrive and left out of the JSON tree, which would be many times their size.
  Trace read(std::string_view json) {
    std::string section;
    const Json root = Json::parse(json, [&](int depth, Json::parse_event_t event, const Json& value) {
      if (depth > deepest_json) throw std::invalid_argument("its values are nested too deeply");
      if (depth == 1 && event == Json::parse_event_t::key) section = value.get<std::string>();
      if (depth != 2 || event != Json::parse_event_t::object_end || section != "frames") return true;
      take_frame(value);
      return false;
    });
    if (!root.is_object()) throw std::invalid_argument("it is not a JSON object");
    // The format is judged first, since a newer one may lay out its frames in any way.
    if (const Tick format = whole_number(root, "format"); format > trace_format) {
      throw NewerFormatError(
          file_, fmt::format("the trace has format {}, which is newer than this carrysim reads ({}); "
                             "upgrade carrysim",
                             format, trace_format));
    }
    if (!frame_problem_.empty()) throw std::invalid_argument(frame_problem_);
    if (!array_at(root, "frames").empty() || trace_.frames.empty())
      throw std::invalid_argument("'frames' must hold objects, and at least one");
    read_header(root);
    read_results(root);
    return std::move(trace_);
  }

 private:
  void read_header(const Json& root) {
    if (root.contains("revision")) trace_.revision = static_cast<int>(whole_number(root, "revision"));
    trace_.scenario = text(member(root, "scenario"), "scenario");
    trace_.tick_rate = number(member(root, "tick_rate"), "tick_rate");
    if (!(trace_.tick_rate > 0)) throw std::invalid_argument("'tick_rate' must be above 0");
    const Json& build = object_at(root, "build");
    for (const EngineName engine : all_engines) {
      const char* const name = name_of(engine).data();
      if (build.contains(name))
        trace_.build = {engine, optional_text(build, name), optional_text(build, "precision")};
    }
    trace_.settings = from_json(object_at(root, "settings"), file_);
    for (const auto& shape : object_at(root, "shapes").items()) {
      if (shape.value().contains("limits"))
        trace_.limits[shape.key()] = metric_row(member(shape.value(), "limits"));
    }
  }

  void read_results(const Json& root) {
    for (const Json& event : array_at(root, "events")) {
      trace_.events.push_back({whole_number(event, "tick"), text(member(event, "type"), "type"),
                               optional_text(event, "body"), optional_text(event, "player"),
                               optional_text(event, "reason"),
                               event.contains("step") ? static_cast<int>(whole_number(event, "step")) : 0,
                               optional_text(event, "other")});
    }
    for (const Json& failure : array_at(root, "failures"))
      trace_.passed &= member(failure, "expected") == true;
    for (const auto& row : object_at(root, "metrics").items())
      trace_.metrics[row.key()] = metric_row(row.value());
  }

  void take_frame(const Json& json) {
    if (!frame_problem_.empty()) return;
    try {
      StoredFrame snapshot{whole_number(json, "tick")};
      if (trace_.frames.empty() ? snapshot.tick != 0 : snapshot.tick <= trace_.last_tick())
        throw std::invalid_argument("ticks must rise from 0");
      for (const auto& entry : object_at(json, "state").items()) {
        const EntityId id = id_of(entry.key());
        snapshot.changes.emplace_back(id, read_state(entry.value()));
      }
      trace_.frames.push_back(std::move(snapshot));
    } catch (const std::invalid_argument& problem) {
      frame_problem_ = fmt::format("in frame {}, {}", trace_.frames.size(), problem.what());
    }
  }

  State read_state(const Json& json) {
    State state;
    for_each_field(
        [&](const Field& field, auto& value) {
          if (field.always_written || json.contains(field.name))
            read_value(member(json, field.name), field.name, value);
        },
        state);
    return state;
  }

  static void read_value(const Json& json, const char* key, bool& value) {
    value = typed(json, &Json::is_boolean, key, "true or false").get<bool>();
  }
  static void read_value(const Json& json, const char* key, double& value) { value = number(json, key); }
  static void read_value(const Json& json, const char* key, Vec3& value) {
    const auto [x, y, z] = numbers<3>(json, key);
    value = {x, y, z};
  }
  static void read_value(const Json& json, const char* key, std::optional<Vec3>& value) {
    read_value(json, key, value.emplace());
  }
  static void read_value(const Json& json, const char* key, Quat& value) {
    const auto [x, y, z, w] = numbers<4>(json, key);
    if (std::abs(x * x + y * y + z * z + w * w - 1) > 0.01)
      throw std::invalid_argument("'q' must be a unit quaternion");
    value = normalized(Quat{x, y, z, w});
  }
  static void read_value(const Json& json, const char* key, LeashZone& value) {
    const auto zone = enum_named<LeashZone>(leash_zone_names, text(json, key));
    if (!zone) throw std::invalid_argument("'leash' must be slack, soft or hard");
    value = *zone;
  }
  void read_value(const Json& json, const char* key, EntityId& value) { value = id_of(text(json, key)); }
  void read_value(const Json& json, const char* key, std::vector<EntityId>& value) {
    for (const Json& name : typed(json, &Json::is_array, key, "an array"))
      value.push_back(id_of(text(name, key)));
  }

  EntityId id_of(const std::string& name) {
    const auto [entry, is_new] = ids_.emplace(name, static_cast<EntityId>(ids_.size()));
    if (is_new) trace_.names.push_back(name);
    if (ids_.size() > most_names)
      throw std::invalid_argument("there are more bodies than a scenario can have");
    return entry->second;
  }

  Location file_;
  Trace trace_;
  std::map<std::string, EntityId> ids_;
  std::string frame_problem_;
};

}  // namespace

std::string read_trace_text(const std::filesystem::path& file) {
  return platform::read_file(file, most_bytes);
}

Trace parse_trace(std::string_view text, const std::filesystem::path& file) {
  const Location where = Location::of(file.generic_string());
  // Windows PowerShell redirects output as UTF-16.
  std::string converted;
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    text = converted = platform::decode_text(text, where);
  try {
    // The parser would take a NUL for the end of the input.
    if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos)
      throw InputError({diagnose_damage(text, nul, where)});
    return Reader(where).read(text);
  } catch (const Json::parse_error& error) {
    throw InputError({diagnose_damage(text, error.byte - 1, where)});
  } catch (const Json::out_of_range&) {
    throw InputError(where, "the trace holds a number that is too large");
  } catch (const std::invalid_argument& problem) {
    throw InputError(where, fmt::format("not a carrysim trace: {}", problem.what()));
  }
}

}  // namespace carrysim::trace
