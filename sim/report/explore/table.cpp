#include "report/explore/table.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace carrysim::report {
namespace {

std::size_t characters_in(const std::string& text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](unsigned char c) { return (c & 0xC0U) != 0x80; }));
}

std::string csv_field(const std::string& value) {
  std::string text = printable(value);
  if (const std::size_t first = text.find_first_not_of(' ');
      first != std::string::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos &&
      !parse_number(text))
    text.insert(0, "'");
  return text.find_first_of(",;\"") == std::string::npos ? text
                                                         : '"' + replaced(text, {{"\"", "\"\""}}) + '"';
}

}  // namespace

std::vector<std::string> aligned(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      widths[i] = std::max(widths[i], characters_in(printable(row[i])));
  }
  std::vector<std::string> lines;
  for (const Row& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string text = printable(row[i]);
      line += text;
      if (i + 1 < row.size()) line.append(widths[i] - characters_in(text) + 2, ' ');
    }
  }
  return lines;
}

std::string csv_of(const std::vector<Row>& rows) {
  std::string text;
  for (Row row : rows) {
    std::ranges::transform(row, row.begin(), csv_field);
    text += join(row, ",") + "\r\n";
  }
  return text;
}

}  // namespace carrysim::report
