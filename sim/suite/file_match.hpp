#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace carrysim::suite {

/// Compares text with a file as the text is made, so that neither is ever in memory whole. What is not a
/// readable, regular file matches nothing.
class FileMatch {
 public:
  explicit FileMatch(std::filesystem::path file);

  /// Whether the file goes on with `text`, which then counts as matched. After one no, it is always no.
  bool continues_with(std::string_view text);

  /// Whether `text` is all the rest of the file. It does not count as matched.
  bool ends_with(std::string_view text);

  /// What has been matched, read again. Throws SystemError if the file no longer holds it.
  std::string matched();

 private:
  struct Block {
    std::size_t size;
    std::size_t hash;
  };

  bool next_is(std::string_view text);

  std::filesystem::path path_;
  std::ifstream file_;  ///< Held open, so that it stays the same if the file is replaced.
  std::vector<Block> matched_;
  std::string block_;
};

}  // namespace carrysim::suite
