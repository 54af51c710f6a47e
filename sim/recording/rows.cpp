#include "recording/rows.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace carrysim {
namespace {

bool is_blank(const std::optional<Cell>& cell) { return !cell || cell->text.empty(); }

Vec3 to_our_axes(Vec3 v, const Conventions& conventions) {
  if (conventions.z_up) v = {v.x, v.z, -v.y};
  if (conventions.left_handed) v.z = -v.z;
  return v + Vec3{};  // No -0.
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    for (const std::string_view space : {" ", "\t", "\n", "\u00A0", "\u200B", "\uFEFF"}) {
      while (text.starts_with(space)) text.remove_prefix(space.size());
      while (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

Heading parse_heading(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('#')) text.remove_prefix(1);  // As NumPy writes a header.
  Heading heading;
  if (const std::size_t open = text.find_first_of("([");
      open != text.npos && (text.ends_with(')') || text.ends_with(']'))) {
    heading.unit = lowercase(trimmed(text.substr(open + 1, text.size() - open - 2)));
    text = text.substr(0, open);
  }
  const auto* const found = std::ranges::find(column::names, lowercase(trimmed(text)));
  if (found != column::names.end()) heading.id = static_cast<column::Id>(found - column::names.begin());
  return heading;
}

RowReader::RowReader(const Location& file, const Conventions& conventions)
    : conventions_(conventions), meters_per_unit_(conventions.meters_per_unit), log_{file} {}

void RowReader::take_unit(const Heading& heading, const Location& where) {
  const std::string& unit = heading.unit;
  if (unit.empty() || heading.id == column::body || heading.id > column::z) return;
  if (heading.id == column::time) {
    const bool is_seconds = unit == "s" || unit.starts_with("sec");
    if (!is_seconds && unit != "ms") throw InputError(where, "time must be in s or ms, not " + quote(unit));
    seconds_per_unit_ = is_seconds ? 1 : 0.001;
    return;
  }
  const std::optional<double> meters = meters_in(unit);
  if (!meters) throw InputError(where, "a position must be in m, cm or mm, not " + quote(unit));
  if (meters_per_unit_ && meters_per_unit_ != meters)
    throw InputError(where, "this column is in " + unit + ", but --units or another column says otherwise");
  meters_per_unit_ = meters;
}

double RowReader::number(const Row& row, column::Id id) {
  const Cell& cell = *row.cells[id];
  const Location where = place(row.line, cell.column);
  const std::optional<double> value = numbers_.read(cell.text, where);
  if (value && (id != column::time || std::isfinite(*value))) return *value;
  throw InputError(where, fmt::format("'{}' must be a number{}, not {}", column::names[id],
                                      id == column::time ? " of seconds" : "", quote(cell.text)));
}

std::optional<Quat> RowReader::rotation(const Row& row) {
  const auto blanks = std::count_if(&row.cells[column::qx], &row.cells[column::qw] + 1, is_blank);
  if (blanks == 4) return std::nullopt;
  if (blanks > 0) throw InputError(place(row.line), "a rotation needs all of qx, qy, qz and qw");
  const Vec3 stated{number(row, column::qx), number(row, column::qy), number(row, column::qz)};
  const double w = number(row, column::qw);
  if (const double size = std::sqrt(dot(stated, stated) + w * w); std::abs(size - 1) > 0.02) {
    throw InputError(
        place(row.line, row.cells[column::qx]->column),
        fmt::format("qx, qy, qz and qw must be a unit quaternion, but its length is {:.3g}", size));
  }
  // A mirror also reverses the sense of a turn.
  const Vec3 axis = to_our_axes(conventions_.left_handed ? -stated : stated, conventions_);
  return normalized(Quat{axis.x, axis.y, axis.z, w});
}

bool RowReader::is_teleported(const Row& row) const {
  const std::optional<Cell>& cell = row.cells[column::teleported];
  const std::string word = cell ? lowercase(cell->text) : "";
  if (word == "true" || word == "yes" || word == "1") return true;
  if (word == "false" || word == "no" || word == "0" || word.empty()) return false;
  throw InputError(place(row.line, cell->column),
                   "'teleported' must be true or false, not " + quote(cell->text));
}

void RowReader::add(const Row& row) {
  for (std::size_t id = 0; id < column::required; ++id) {
    if (const std::optional<Cell>& cell = row.cells[id]; is_blank(cell))
      throw InputError(place(row.line, cell ? cell->column : 1),
                       fmt::format("this row has no '{}'", column::names[id]));
  }
  Sample sample{.time = number(row, column::time) * seconds_per_unit_, .line = row.line};
  const Vec3 stated{number(row, column::x), number(row, column::y), number(row, column::z)};
  sample.position = to_our_axes(stated * meters_per_unit_.value_or(1), conventions_);
  sample.rotation = rotation(row);
  sample.teleported = is_teleported(row);
  if (const std::optional<Cell>& carrier = row.cells[column::carrier]) {
    sample.carrier = carrier->text;
    log_.names_carriers = true;
  }
  append(row.cells[column::body]->text, std::move(sample));
}

void RowReader::append(const std::string& body, Sample sample) {
  const auto [entry, is_new] = indices_.try_emplace(body, log_.bodies.size());
  if (is_new) log_.bodies.push_back({body});
  std::vector<Sample>& samples = log_.bodies[entry->second].samples;
  const Sample* last = is_new ? nullptr : &samples.back();
  if (last != nullptr && sample.time < last->time) {
    throw InputError(
        place(sample.line),
        fmt::format("time goes back for {}, from {} s on line {} to {} s; a recording holds one run, "
                    "with each body's rows in order",
                    quote(body), exact(last->time), last->line, exact(sample.time)));
  }
  if (last != nullptr && sample.time == last->time) {
    if (sample.position == last->position && sample.rotation == last->rotation) return;
    throw InputError(
        place(sample.line),
        fmt::format("{} has another pose at {} s on line {}; give each body its own name, and write "
                    "times with more decimals",
                    quote(body), exact(sample.time), last->line));
  }
  samples.push_back(std::move(sample));
}

MotionLog RowReader::finish() {
  numbers_.finish();
  if (log_.bodies.empty()) throw InputError(log_.file, "the recording has no rows");
  return std::move(log_);
}

}  // namespace carrysim
