#include <fmt/core.h>
#include <json/reader.h>

#include "core/text.hpp"
#include "platform/encoding.hpp"
#include "recording/rows.hpp"
#include "scenario/caps.hpp"

namespace carrysim::recording {
namespace {

using JsonValue = ::Json::Value;

std::unique_ptr<::Json::CharReader> make_json_parser() {
  ::Json::CharReaderBuilder builder;
  builder["allowSpecialFloats"] = true;
  builder["failIfExtra"] = true;
  builder["rejectDupKeys"] = true;
  builder["stackLimit"] = static_cast<int>(caps::nesting);
  return std::unique_ptr<::Json::CharReader>(builder.newCharReader());
}

/// `report` is JsonCpp's, which starts "* Line 1, Column 12".
InputError syntax_error(std::string_view line, std::string_view report, const Location& where) {
  const std::string_view first = report.substr(0, report.find('\n'));
  const double column = parse_number(first.substr(first.rfind(' ') + 1)).value_or(1);
  const std::size_t offset = std::min(static_cast<std::size_t>(column) - 1, line.size());
  const char* const rule = "JSON Lines has one whole object on each line";
  if (offset == line.size()) return {where, fmt::format("this line ends too soon; {}", rule)};
  const Location place{where.file, where.line, platform::locate(line, offset, where).column};
  if (report.find("Duplicate key") != std::string_view::npos)
    return {place, "this line gives this key twice"};
  const std::string word = lowercase(line.substr(offset, 4));
  const bool is_blowup = word.find("nan") != word.npos || word.find("inf") != word.npos;
  return {place,
          fmt::format("this line is not JSON from here on; {}",
                      is_blowup ? "write NaN, Infinity, -Infinity or null, or put it in quotes" : rule)};
}

bool is_comment(std::string_view line) { return line.starts_with('#') || line.starts_with("//"); }

class JsonRow {
 public:
  JsonRow(std::string_view line, int number, RowReader& rows)
      : line_(line), where_(rows.place(number)), rows_(rows), row_{number} {}

  Row read(::Json::CharReader& parser) {
    JsonValue object;
    try {
      if (std::string report; !parser.parse(line_.data(), line_.data() + line_.size(), &object, &report))
        throw syntax_error(line_, report, where_);
    } catch (const ::Json::Exception&) {
      throw InputError(where_, fmt::format("this line is nested deeper than {} levels", caps::nesting));
    }
    if (!object.isObject())
      throw InputError(where_, "this is no object; JSON Lines has one whole object on each line");
    for (auto item = object.begin(); item != object.end(); ++item) take_member(item.name(), *item);
    if (!row_.cells[column::x] && !rows_.ignores(row_)) {
      throw InputError(
          where_, "this row has no 'x'; give 'x', 'y' and 'z', or 'p' or 'position' as a list or an object");
    }
    return std::move(row_);
  }

 private:
  static bool is_structured(const JsonValue& value) { return value.isArray() || value.isObject(); }

  /// A number or a boolean is taken as it is written.
  std::string text_of(std::size_t id, const JsonValue& value) const {
    if (is_structured(value))
      throw InputError(where_, quote(column::names[id]) + " must be one value, not a list or an object");
    if (value.isString()) return std::string(trimmed(value.asString()));
    // JavaScript and Godot 4 write NaN as null.
    if (value.isNull()) return id >= column::x && id <= column::z ? "nan" : "";
    return {line_.begin() + value.getOffsetStart(), line_.begin() + value.getOffsetLimit()};
  }

  void set_cell(std::size_t id, const JsonValue& value) {
    if (row_.cells[id]) throw InputError(where_, "this line gives " + quote(column::names[id]) + " twice");
    row_.cells[id] = RowCell{text_of(id, value)};
  }

  /// A vector is a list, as in a trace, or an object with x, y, z and perhaps w, as Unity writes it.
  void set_cells(std::size_t first, std::string_view axes, const std::string& key, const JsonValue& vector) {
    const auto refusal = [&] {
      return InputError(where_,
                        fmt::format("{} must be a list of {} numbers, or an object with {}", quote(key),
                                    axes.size(), axes.size() == 3 ? "x, y and z" : "x, y, z and w"));
    };
    if (!vector.isObject() && vector.size() != axes.size()) throw refusal();
    for (auto item = vector.begin(); item != vector.end(); ++item) {
      const std::string name = lowercase(item.name());
      const std::size_t axis = vector.isArray()   ? item.index()
                               : name.size() == 1 ? axes.find(name)
                                                  : axes.npos;
      if (axis != axes.npos) set_cell(first + axis, *item);
    }
    for (std::size_t i = 0; i < axes.size(); ++i) {
      if (!row_.cells[first + i]) throw refusal();
    }
  }

  void take_carriers(const JsonValue& value) {
    if (!value.isArray()) return row_.carriers.push_back(text_of(column::carrier, value));
    for (const JsonValue& name : value) row_.carriers.push_back(text_of(column::carrier, name));
    if (value.empty()) row_.carriers.emplace_back();
  }

  void take_member(const std::string& name, const JsonValue& value) {
    const std::string key = lowercase(name);
    const Heading heading = parse_heading(key);
    // A list under `rotation` may have w first or last, or be angles.
    const bool is_quaternion =
        key == "rotation" && value.isObject() && (value.isMember("w") || value.isMember("W"));
    if (key == "p" || (key == "position" && is_structured(value))) {
      set_cells(column::x, "xyz", key, value);
    } else if (key == "q" || is_quaternion) {
      set_cells(column::qx, "xyzw", key, value);
    } else if (key == "hold_point") {
      if (!value.isNull()) set_cells(column::hold_x, "xyz", key, value);
    } else if (heading.id == column::carrier) {
      take_carriers(value);
    } else if (heading.id) {
      rows_.take_unit(heading, where_);
      set_cell(*heading.id, value);
    } else {
      rows_.pass_over(name, where_);
    }
  }

  std::string_view line_;
  Location where_;
  RowReader& rows_;
  Row row_;
};

}  // namespace

void read_json_lines(std::string_view text, RowReader& rows) {
  rows.numbers().trust_points();
  const auto parser = make_json_parser();
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.starts_with("\uFEFF")) line.remove_prefix(3);  // Where files were joined.
    const std::string_view content = trimmed(line);
    if (content.starts_with('[')) {
      throw InputError(
          rows.place(number),
          "this is a list; JSON Lines has one whole object on each line, as \"jq -c '.[]'\" writes");
    }
    if (is_comment(content)) {
      rows.take_title(content, rows.place(number));
    } else if (!content.empty()) {
      rows.add(JsonRow(line, number, rows).read(*parser));
    }
  }
}

}  // namespace carrysim::recording
