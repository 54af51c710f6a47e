#pragma once

#include <string>
#include <vector>

namespace carrysim::report {

using Row = std::vector<std::string>;

/// One line for each row, with the columns lined up. The last column is not padded.
std::vector<std::string> aligned(const std::vector<Row>& rows);

/// RFC 4180. Text that a spreadsheet would take for a formula gets a leading apostrophe.
std::string csv_of(const std::vector<Row>& rows);

}  // namespace carrysim::report
