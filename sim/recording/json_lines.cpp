#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "recording/rows.hpp"
#include "scenario/yaml/encoding.hpp"

namespace carrysim {
namespace {

using Json = nlohmann::json;

/// Puts quotes around the words for NaN and infinity, which are not JSON but which engines print.
std::string with_blowups_quoted(std::string_view line) {
  std::string out;
  for (std::size_t at = 0; at < line.size();) {
    std::size_t end = std::max(std::min(line.find_first_of("\",:[]{} \t", at), line.size()), at + 1);
    if (line[at] == '"') {
      for (end = at + 1; end < line.size() && line[end] != '"';) end += line[end] == '\\' ? 2U : 1U;
      ++end;
    } else if (std::string_view(",:[]{} \t").find(line[at]) != std::string_view::npos) {
      end = at + 1;
    }
    const std::string_view token = line.substr(at, end - at);
    const std::string word = lowercase(token.substr(token.starts_with('-') ? 1 : 0));
    out += word.starts_with("nan") || word.starts_with("inf") ? R"("nan")" : token;
    at = end;
  }
  return out;
}

Json parse_line(std::string_view line, const Location& where) {
  try {
    return Json::parse(line);
  } catch (const Json::parse_error& error) {
    if (Json mended = Json::parse(with_blowups_quoted(line), nullptr, false); !mended.is_discarded())
      return mended;
    const bool is_cut = error.byte > line.size();
    throw InputError({where.file, where.line, is_cut ? 1 : locate(line, error.byte - 1, where).column},
                     fmt::format("this line {}; JSON Lines has one whole object on each line",
                                 is_cut ? "ends too soon" : "is not JSON from here on"));
  } catch (const Json::out_of_range&) {
    throw InputError(where, "this line holds a number that is too large");
  }
}

void set_cell(Row& row, std::size_t id, const Json& value, const Location& where) {
  const std::string name = quote(column::names[id]);
  if (row.cells[id]) throw InputError(where, "this line gives " + name + " twice");
  if (value.is_structured()) throw InputError(where, name + " must be one value, not a list or an object");
  // JavaScript and Godot 4 write NaN as null.
  const char* const for_null = id >= column::x && id <= column::z ? "nan" : "";
  row.cells[id] = RowCell{value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>()))
                          : value.is_null() ? for_null
                                            : value.dump()};
}

/// A vector is a list, as in a trace, or an object with x, y, z and perhaps w, as Unity writes it.
void set_cells(Row& row, std::size_t first, std::string_view axes, const std::string& key, const Json& vector,
               const Location& where) {
  const auto refusal = [&] {
    return InputError(where, fmt::format("{} must be a list of {} numbers, or an object with {}", quote(key),
                                         axes.size(), axes.size() == 3 ? "x, y and z" : "x, y, z and w"));
  };
  if (vector.is_array() && vector.size() == axes.size()) {
    for (std::size_t i = 0; i < axes.size(); ++i) set_cell(row, first + i, vector[i], where);
    return;
  }
  if (!vector.is_object()) throw refusal();
  for (const auto& item : vector.items()) {
    const std::size_t axis = item.key().size() == 1 ? axes.find(lowercase(item.key())) : axes.npos;
    if (axis != axes.npos) set_cell(row, first + axis, item.value(), where);
  }
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (!row.cells[first + i]) throw refusal();
  }
}

void take_member(Row& row, const std::string& name, const Json& value, RowReader& rows) {
  const Location where = rows.place(row.line);
  const std::string key = lowercase(name);
  const Heading heading = parse_heading(key);
  // A list under `rotation` may have w first or last, or be angles.
  const bool is_quaternion = key == "rotation" && (value.contains("w") || value.contains("W"));
  if (key == "p" || (key == "position" && value.is_structured())) {
    set_cells(row, column::x, "xyz", key, value, where);
  } else if (key == "q" || is_quaternion) {
    set_cells(row, column::qx, "xyzw", key, value, where);
  } else if (heading.id) {
    rows.take_unit(heading, where);
    set_cell(row, *heading.id, value, where);
  } else {
    rows.pass_over(name, where);
  }
}

}  // namespace

void read_json_lines(std::string_view text, RowReader& rows) {
  rows.numbers().trust_points();
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (trimmed(line).empty()) continue;

    const Location where = rows.place(number);
    const Json object = parse_line(line, where);
    if (!object.is_object())
      throw InputError(where, "this is no object; JSON Lines has one whole object on each line");
    Row row{number};
    for (const auto& item : object.items()) take_member(row, item.key(), item.value(), rows);
    if (!row.cells[column::x] && !rows.ignores(row)) {
      throw InputError(
          where, "this row has no 'x'; give 'x', 'y' and 'z', or 'p' or 'position' as a list or an object");
    }
    rows.add(row);
  }
}

}  // namespace carrysim
