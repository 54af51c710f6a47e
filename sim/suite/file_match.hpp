#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace carrysim::suite {

/// Compares text with a file as the text is made, so that neither is ever in memory whole. What is not a
/// readable, regular file matches nothing.
class FileMatch {
 public:
  explicit FileMatch(std::filesystem::path file) : path_(std::move(file)) {
    if (std::error_code ignored; std::filesystem::is_regular_file(path_, ignored))
      file_.open(path_, std::ios::binary);
  }

  /// Whether the file goes on with `text`, which then counts as matched. After one no, it is always no.
  bool continues_with(std::string_view text) {
    if (!next_is(text)) return false;
    matched_.push_back({text.size(), std::hash<std::string_view>()(text)});
    return true;
  }

  /// Whether `text` is all the rest of the file. It does not count as matched.
  bool ends_with(std::string_view text) {
    return next_is(text) && file_.peek() == std::ifstream::traits_type::eof() && !file_.bad();
  }

  /// What has been matched, read again. Throws SystemError if the file no longer holds it.
  std::string matched() {
    std::string text;
    file_.clear();
    file_.seekg(0);
    for (const Block& block : matched_) {
      block_.resize(block.size);
      if (!file_.read(block_.data(), std::ssize(block_)) ||
          std::hash<std::string_view>()(block_) != block.hash)
        throw SystemError("cannot read " + path_.generic_string() + " again; did it change during the run?");
      text += block_;
    }
    return text;
  }

 private:
  struct Block {
    std::size_t size;
    std::size_t hash;
  };

  bool next_is(std::string_view text) {
    if (!file_ || !file_.is_open()) return false;
    block_.resize(text.size());
    if (!file_.read(block_.data(), std::ssize(block_)) || block_ != text) file_.setstate(std::ios::failbit);
    return !file_.fail();
  }

  std::filesystem::path path_;
  std::ifstream file_;  ///< Held open, so that it stays the same if the file is replaced.
  std::vector<Block> matched_;
  std::string block_;
};

}  // namespace carrysim::suite
