#include "recording/rows.hpp"

#include <fmt/core.h>

#include "core/glob.hpp"
#include "core/text.hpp"

namespace carrysim::recording {
namespace {

bool is_blank(const std::optional<RowCell>& cell) { return !cell || cell->text.empty(); }

bool looks_like_rotation(std::string_view heading) {
  constexpr std::array<std::string_view, 9> parts{"rotation", "rotx",  "roty",  "rotz", "quat",
                                                  "orient",   "euler", "pitch", "yaw"};
  constexpr std::array<std::string_view, 10> wholes{"rot", "roll", "basis", "rx", "ry",
                                                    "rz",  "rw",   "w",     "qw", "q0"};
  const std::string name = replaced(lowercase(heading.substr(0, heading.find_first_of("(["))),
                                    {{" ", ""}, {"_", ""}, {".", ""}, {"-", ""}});
  return std::ranges::find(wholes, name) != wholes.end() ||
         std::ranges::any_of(parts, [&](std::string_view part) { return name.find(part) != name.npos; });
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
  std::string name = lowercase(trimmed(text));
  // "carriers", "carrier2" and "carrier_2".
  if (name.starts_with("carrier") && name.find_first_not_of("s _0123456789", 7) == name.npos)
    name = "carrier";
  const auto found = std::ranges::find(column::names, name);
  if (found != column::names.end()) heading.id = static_cast<column::Id>(found - column::names.begin());
  return heading;
}

RowReader::RowReader(const Location& file, const Conventions& conventions, std::vector<std::string> ignored)
    : conventions_(conventions),
      ignored_(std::move(ignored)),
      meters_per_unit_(conventions.meters_per_unit),
      log_{.file = file} {}

void RowReader::take_title(std::string_view line, const Location& where) {
  const std::string words = replaced(lowercase(line), {{" ", ""}, {"\"", ""}});
  const bool is_left = words.starts_with("#axes:left-handed");
  if (!is_left && !words.starts_with("#axes:right-handed")) return;
  if (is_left ? conventions_.right_handed : conventions_.left_handed) {
    throw InputError(where,
                     fmt::format("this line says that the axes are {}-handed, but --{}-handed says otherwise",
                                 is_left ? "left" : "right", is_left ? "right" : "left"));
  }
  if (!log_.bodies.empty() && is_left && !conventions_.left_handed)
    throw InputError(where, "this line must come before the first row");
  (is_left ? conventions_.left_handed : conventions_.right_handed) = true;
}

void RowReader::take_unit(const Heading& heading, const Location& where) {
  const std::string& unit = heading.unit;
  const bool is_hold = heading.id >= column::hold_x && heading.id <= column::hold_z;
  if (unit.empty() || heading.id == column::body || (heading.id > column::z && !is_hold)) return;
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
  unit_places_[is_hold ? 3 : *heading.id - column::x] = where;
  log_.names_unit = true;
}

/// An axis without a unit is in that of `--units`, or in meters, and must agree with the others.
void RowReader::check_units() const {
  if (meters_per_unit_.value_or(1) == conventions_.meters_per_unit.value_or(1)) return;
  const bool is_on_all = unit_places_[0] && unit_places_[1] && unit_places_[2];
  for (const std::optional<Location>& where : unit_places_) {
    if (where && !is_on_all)
      throw InputError(*where, "this column has a unit; give it on all of x, y and z, or with --units");
  }
}

void RowReader::pass_over(std::string_view heading, const Location& where) {
  if (has_rotation_ || unread_rotation_ || !looks_like_rotation(heading)) return;
  unread_rotation_ = Diagnostic{where, quote(heading) +
                                           " is not read, so bodies keep the scenario's rotation; "
                                           "write rotations as a quaternion in qx, qy, qz and qw"};
}

bool RowReader::ignores(const Row& row) const {
  const std::optional<RowCell>& body = row.cells[column::body];
  return body && std::ranges::any_of(ignored_, [&](const std::string& pattern) {
           return body->text == pattern || matches_glob(pattern, body->text, LetterCase::any);
         });
}

double RowReader::number(const Row& row, column::Id id) {
  const RowCell& cell = *row.cells[id];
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

std::optional<Vec3> RowReader::hold_point(const Row& row) {
  const auto blanks = std::count_if(&row.cells[column::hold_x], &row.cells[column::hold_z] + 1, is_blank);
  if (blanks == 3) return std::nullopt;
  if (blanks > 0) throw InputError(place(row.line), "a hold point needs all of hold_x, hold_y and hold_z");
  const Vec3 stated{number(row, column::hold_x), number(row, column::hold_y), number(row, column::hold_z)};
  if (!std::isfinite(length(stated))) return std::nullopt;  // As NumPy writes a blank.
  log_.has_hold_points = true;
  return to_our_axes(stated * meters_per_unit_.value_or(1), conventions_);
}

bool RowReader::flag(const Row& row, column::Id id) const {
  const std::optional<RowCell>& cell = row.cells[id];
  const std::string word = cell ? lowercase(cell->text) : "";
  if (word == "true" || word == "yes" || word == "1") return true;
  if (word == "false" || word == "no" || word == "0" || word.empty()) return false;
  throw InputError(place(row.line, cell->column),
                   quote(column::names[id]) + " must be true or false, not " + quote(cell->text));
}

void RowReader::add(const Row& row) {
  if (ignores(row)) {
    has_ignored_ = true;
    return;
  }
  for (std::size_t id = 0; id < column::required; ++id) {
    if (const std::optional<RowCell>& cell = row.cells[id]; is_blank(cell))
      throw InputError(place(row.line, cell ? cell->column : 1),
                       fmt::format("this row has no '{}'", column::names[id]));
  }
  Sample sample{.time = number(row, column::time) * seconds_per_unit_, .line = row.line};
  const Vec3 stated{number(row, column::x), number(row, column::y), number(row, column::z)};
  sample.position = to_our_axes(stated * meters_per_unit_.value_or(1), conventions_);
  sample.rotation = rotation(row);
  if (sample.rotation) has_rotation_ = true;
  sample.teleported = flag(row, column::teleported);
  sample.hold_point = hold_point(row);
  for (const std::string& names : row.carriers) {
    log_.names_carriers = true;
    if (!names.empty()) sample.carriers.push_back({names, sample.hold_point});
  }
  append(row.cells[column::body]->text, std::move(sample), stated, flag(row, column::drawn));
}

void RowReader::append(const std::string& body, Sample sample, Vec3 stated, bool is_drawn) {
  std::vector<BodyLog>& logs = is_drawn ? log_.drawn : log_.bodies;
  const auto [entry, is_new] = indices_.try_emplace({body, is_drawn}, logs.size());
  if (is_new) logs.push_back({.name = body, .stated_start = stated});
  std::vector<Sample>& samples = logs[entry->second].samples;
  Sample* last = is_new ? nullptr : &samples.back();
  if (last != nullptr && sample.time < last->time) {
    throw InputError(
        place(sample.line),
        fmt::format("time goes back for {}, from {} s on line {} to {} s; a recording holds one run, "
                    "with each body's rows in order",
                    quote(body), exact(last->time), last->line, exact(sample.time)));
  }
  if (last != nullptr && sample.time == last->time) {
    if (sample.position == last->position && sample.rotation == last->rotation) {
      // A logger may write a body once for each of its carriers.
      std::ranges::move(sample.carriers, std::back_inserter(last->carriers));
      if (!last->hold_point) last->hold_point = sample.hold_point;
      last->teleported = last->teleported || sample.teleported;
      return;
    }
    const char* const advice = sample.teleported || last->teleported
                                   ? "write one row for a step with a teleport, with the pose after it"
                                   : "give each body its own name, and write times with more decimals";
    throw InputError(place(sample.line), fmt::format("{} has another pose at {} s on line {}; {}",
                                                     quote(body), exact(sample.time), last->line, advice));
  }
  samples.push_back(std::move(sample));
}

MotionLog RowReader::finish() {
  check_units();
  numbers_.finish();
  if (log_.bodies.empty() && !log_.drawn.empty())
    throw InputError(log_.file, "every row is 'drawn'; write the rows of the physics steps too");
  if (log_.bodies.empty())
    throw InputError(log_.file, has_ignored_ ? "--ignore leaves out every row" : "the recording has no rows");
  if (unread_rotation_ && !has_rotation_) log_.warnings.push_back(*unread_rotation_);
  if (log_.has_hold_points && !log_.names_carriers)
    log_.warnings.push_back({log_.file, "not judged: hold points need a 'carrier' column"});
  log_.conventions = conventions_;
  log_.conventions.meters_per_unit = meters_per_unit_;
  return std::move(log_);
}

}  // namespace carrysim::recording
