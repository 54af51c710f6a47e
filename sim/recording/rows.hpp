#pragma once

#include <array>
#include <map>

#include "recording/log.hpp"
#include "recording/numbers.hpp"

// What CSV and JSON Lines have in common: named cells, and what they mean.
namespace carrysim::recording {

namespace column {

enum Id : std::size_t {
  time,
  body,
  x,
  y,
  z,
  qx,
  qy,
  qz,
  qw,
  hold_x,
  hold_y,
  hold_z,
  carrier,
  teleported,
  drawn
};

inline constexpr std::array<std::string_view, 15> names{"time",   "body",   "x",       "y",          "z",
                                                        "qx",     "qy",     "qz",      "qw",         "hold_x",
                                                        "hold_y", "hold_z", "carrier", "teleported", "drawn"};
inline constexpr std::size_t required = 5;  ///< The first so many.

}  // namespace column

/// A column's name as people write it: "Time (ms)".
struct Heading {
  std::optional<column::Id> id;  ///< Empty for a column that is not ours.
  std::string unit;
};

Heading parse_heading(std::string_view text);

struct RowCell {
  std::string text;
  int column = 1;  ///< In its line.
};

struct Row {
  int line = 0;
  std::array<std::optional<RowCell>, column::names.size()> cells;
  std::vector<std::string> carriers;  ///< That column alone may come several times.
};

std::string_view trimmed(std::string_view text);

/// Turns rows into samples. Every method throws InputError.
class RowReader {
 public:
  RowReader(const Location& file, const Conventions& conventions, std::vector<std::string> ignored);

  Location place(int line, int column = 1) const { return {log_.file.file, line, column}; }
  NumberReader& numbers() { return numbers_; }

  /// Takes note of a line above the header, which may state the handedness.
  void take_title(std::string_view line, const Location& where);

  void take_unit(const Heading& heading, const Location& where);

  /// Takes note of a column that is not ours.
  void pass_over(std::string_view heading, const Location& where);

  bool ignores(const Row& row) const;
  void add(const Row& row);
  MotionLog finish();

 private:
  double number(const Row& row, column::Id id);
  std::optional<Quat> rotation(const Row& row);
  std::optional<Vec3> hold_point(const Row& row);
  bool flag(const Row& row, column::Id id) const;
  void check_units() const;
  void append(const std::string& body, Sample sample, Vec3 stated, bool is_drawn);

  Conventions conventions_;
  std::vector<std::string> ignored_;
  std::optional<double> meters_per_unit_;
  std::array<std::optional<Location>, 4>
      unit_places_;  ///< Of the headings that give a unit: x, y, z, a hold point.
  std::optional<Diagnostic> unread_rotation_;
  bool has_rotation_ = false;
  bool has_ignored_ = false;
  double seconds_per_unit_ = 1;
  NumberReader numbers_;
  MotionLog log_;
  std::map<std::pair<std::string, bool>, std::size_t> indices_;  ///< By name, and by whether it is drawn.
};

/// Whether a line near the top has most of the columns that a recording needs.
bool has_csv_header(std::string_view text);

void read_csv(std::string_view text, RowReader& rows);
void read_json_lines(std::string_view text, RowReader& rows);

}  // namespace carrysim::recording
