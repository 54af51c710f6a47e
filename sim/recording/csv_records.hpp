#pragma once

#include <csv.h>

#include "recording/rows.hpp"

namespace carrysim::recording {

struct CsvRecord {
  int line = 0;
  std::vector<RowCell> cells;  ///< At least one.
  std::string quote_fault;     ///< Set if a stray quote has swallowed rows.
};

/// Hands text to libcsv a cell at a time, so that the place of each is known.
class CsvRecords {
 public:
  /// `text` starts at `line` of its file, and must outlive this.
  CsvRecords(std::string_view text, char separator, int line);
  CsvRecords(const CsvRecords&) = delete;
  CsvRecords& operator=(const CsvRecords&) = delete;
  ~CsvRecords() { csv_free(&parser_); }

  bool done() const { return rest_.empty(); }
  CsvRecord next();

 private:
  bool feed(std::string_view piece);

  csv_parser parser_{};
  std::string_view rest_;
  char separator_;
  int line_;
  std::optional<std::string_view> cell_;  ///< What the last piece completed, in libcsv's buffer.
};

}  // namespace carrysim::recording
