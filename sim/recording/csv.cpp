#include <fmt/core.h>

#include "core/text.hpp"
#include "recording/csv_records.hpp"

namespace carrysim::recording {
namespace {

constexpr int most_title_lines = 100;

struct Header {
  std::string_view text;  ///< From its own line on.
  char separator = ',';
  CsvRecord record;
  std::array<std::optional<std::size_t>, column::names.size()> places;
  std::vector<std::size_t> carrier_places;

  std::vector<std::string> missing(std::size_t from, std::size_t to) const {
    std::vector<std::string> names;
    for (std::size_t id = from; id < to; ++id) {
      if (!places[id]) names.push_back(quote(column::names[id]));
    }
    return names;
  }
  std::vector<std::string> missing() const { return missing(0, column::required); }
};

/// The line and the separator that give the most of our columns.
Header find_header(std::string_view text) {
  Header best;
  for (int line = 1; line <= most_title_lines && !text.empty() && !best.missing().empty(); ++line) {
    const std::string_view own_line = text.substr(0, text.find('\n'));
    for (const char separator : {',', ';', '\t', '|'}) {
      Header header{text, separator, CsvRecords(own_line, separator, line).next()};
      for (std::size_t i = 0; i < header.record.cells.size(); ++i) {
        const std::optional<column::Id> id = parse_heading(header.record.cells[i].text).id;
        if (id == column::carrier) {
          header.carrier_places.push_back(i);
        } else if (id) {
          header.places[*id] = i;
        }
      }
      if (header.missing().size() < best.missing().size()) best = std::move(header);
    }
    text.remove_prefix(std::min(own_line.size() + 1, text.size()));
  }
  return best;
}

void check_header(const Header& header, RowReader& rows) {
  const int line = std::max(header.record.line, 1);
  const char* const wanted =
      "a recording has the columns time, body, x, y and z, and may have qx, qy, qz and qw";
  if (header.missing().size() == column::required)
    throw InputError(rows.place(1), fmt::format("there is no header line; {}", wanted));
  std::vector<std::string> missing = header.missing();
  if (const auto of_rotation = header.missing(column::qx, column::qw + 1); of_rotation.size() < 4)
    missing.insert(missing.end(), of_rotation.begin(), of_rotation.end());
  if (!missing.empty())
    throw InputError(rows.place(line), fmt::format("there is no column {}; {}", either_of(missing), wanted));

  for (std::size_t i = 0; i < header.record.cells.size(); ++i) {
    const RowCell& cell = header.record.cells[i];
    const Heading heading = parse_heading(cell.text);
    if (!heading.id) {
      rows.pass_over(cell.text, rows.place(line, cell.column));
      continue;
    }
    if (heading.id != column::carrier && header.places[*heading.id] != i)
      throw InputError(rows.place(line, cell.column),
                       "there are two columns " + quote(column::names[*heading.id]));
    rows.take_unit(heading, rows.place(line, cell.column));
  }
}

bool is_empty(const CsvRecord& record) {
  return std::ranges::all_of(record.cells, &std::string::empty, &RowCell::text);
}

/// A comment, or the header again, as a logger writes it when it reopens its file.
bool is_aside(const CsvRecord& record, const Header& header) {
  // A spreadsheet's "#N/A" is no comment.
  const std::string& first = record.cells.front().text;
  const bool is_comment =
      first.starts_with("# ") || (first.starts_with('#') && record.cells.size() < column::required);
  const auto column_of = [](const RowCell& cell) { return parse_heading(cell.text).id; };
  return is_comment || std::ranges::equal(record.cells, header.record.cells, {}, column_of, column_of);
}

Row row_of(CsvRecord record, const Header& header, const RowReader& rows) {
  const Location where = rows.place(record.line);
  std::size_t filled = record.cells.size();
  while (record.cells[filled - 1].text.empty()) --filled;
  const std::size_t width = header.record.cells.size();
  if (filled > width) {
    throw InputError(
        where,
        fmt::format("this row has {} cells, and the header {}{}", filled, width,
                    header.separator == ',' ? "; with decimal commas, separate cells by semicolons" : ""));
  }
  const auto has_digit = [](const RowCell& cell) {
    return cell.text.find_first_of("0123456789") != cell.text.npos;
  };
  if (record.line == header.record.line + 1 && std::ranges::none_of(record.cells, has_digit))
    throw InputError(where,
                     "this row has no numbers; if it gives units, put them in the headings, as in 'x (cm)'");
  Row row{record.line};
  for (std::size_t id = 0; id < row.cells.size(); ++id) {
    const std::optional<std::size_t> place = header.places[id];
    if (!place) continue;
    if (*place >= record.cells.size() && id < column::required) {
      throw InputError(where, fmt::format("this row is cut short: it has {}, and the header {}",
                                          counted(record.cells.size(), "cell"), width));
    }
    row.cells[id] = *place < record.cells.size() ? std::move(record.cells[*place]) : RowCell{};
  }
  for (const std::size_t place : header.carrier_places)
    row.carriers.push_back(place < record.cells.size() ? std::move(record.cells[place].text) : "");
  return row;
}

}  // namespace

bool has_csv_header(std::string_view text) {
  return find_header(text).missing().size() <= column::required / 2;
}

void read_csv(std::string_view text, RowReader& rows) {
  const Header header = find_header(text);
  check_header(header, rows);
  for (int line = 1; line < header.record.line; ++line) {
    rows.take_title(text.substr(0, text.find('\n')), rows.place(line));
    text.remove_prefix(text.find('\n') + 1);
  }
  if (header.separator == ',') rows.numbers().trust_points();
  CsvRecords records(header.text, header.separator, header.record.line);
  records.next();
  while (!records.done()) {
    CsvRecord record = records.next();
    if (!record.quote_fault.empty()) throw InputError(rows.place(record.line), record.quote_fault);
    if (!is_empty(record) && !is_aside(record, header)) rows.add(row_of(std::move(record), header, rows));
  }
}

}  // namespace carrysim::recording
