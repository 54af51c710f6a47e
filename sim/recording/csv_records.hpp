#pragma once

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "recording/rows.hpp"

namespace carrysim::recording {

struct CsvRecord {
  int line = 0;
  std::vector<RowCell> cells;  ///< At least one.
  std::string quote_fault;     ///< Set if a stray quote has swallowed rows.
};

inline int characters_in(std::string_view text) {
  return static_cast<int>(
      std::ranges::count_if(text, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; }));
}

/// Hands text to libcsv a cell at a time, so that the place of each is known.
class CsvRecords {
 public:
  /// `text` starts at `line` of its file, and must outlive this.
  CsvRecords(std::string_view text, char separator, int line)
      : rest_(text), separator_(separator), line_(line) {
    csv_init(&parser_, 0);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser_, 1U << 16U);  // Its buffer grows by this much, and not by doubling.
  }

  CsvRecords(const CsvRecords&) = delete;
  CsvRecords& operator=(const CsvRecords&) = delete;
  ~CsvRecords() { csv_free(&parser_); }

  bool done() const { return rest_.empty(); }

  CsvRecord next() {
    CsvRecord record{line_};
    int column = 1;
    int start = 0;  // The column of the cell that is being read, or 0 between cells.
    while (record.quote_fault.empty()) {
      const std::string_view piece(
          rest_.begin(), std::ranges::find_if(rest_, [&](char c) { return c == separator_ || c == '\n'; }));
      const char end = piece.size() < rest_.size() ? rest_[piece.size()] : '\n';
      rest_.remove_prefix(std::min(piece.size() + 1, rest_.size()));
      const bool is_blank_line =
          column == 1 && start == 0 && end == '\n' && piece.find_first_not_of(" \t") == piece.npos;
      if (start == 0) start = column + static_cast<int>(std::min(piece.find_first_not_of(' '), piece.size()));
      column = end == '\n' ? 1 : column + characters_in(piece) + 1;

      cell_ = is_blank_line ? std::optional(std::string_view()) : std::nullopt;  // libcsv would skip it.
      if (!feed(piece) || !feed({&end, 1})) {
        record.quote_fault = fmt::format(
            "a quote in this row runs on into a cell on line {}; close it, and double each quote inside",
            line_);
      } else if (!cell_ && end == '\n' && done()) {
        record.quote_fault = "a quote in this row is never closed";
      }
      if (end == '\n') ++line_;
      if (cell_) record.cells.push_back({std::string(trimmed(*cell_)), std::exchange(start, 0)});
      // An inch mark in a note does no harm. But a cell that spans lines would hide rows, so it must be
      // exact.
      if (cell_ || end == '\n') csv_set_opts(&parser_, cell_ ? 0 : CSV_STRICT);
      if (cell_ && end == '\n') return record;
    }
    record.cells.emplace_back();
    return record;
  }

 private:
  /// False if a strict parser meets a quote that is out of place.
  bool feed(std::string_view piece) {
    const auto on_cell = [](void* text, std::size_t size, void* self) {
      static_cast<CsvRecords*>(self)->cell_.emplace(static_cast<const char*>(text), size);
    };
    if (csv_parse(&parser_, piece.data(), piece.size(), on_cell, nullptr, this) == piece.size()) return true;
    if (csv_error(&parser_) != CSV_EPARSE) throw std::bad_alloc();
    return false;
  }

  csv_parser parser_{};
  std::string_view rest_;
  char separator_;
  int line_;
  std::optional<std::string_view> cell_;  ///< What the last piece completed, in libcsv's buffer.
};

}  // namespace carrysim::recording
