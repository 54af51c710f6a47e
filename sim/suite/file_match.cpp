#include "suite/file_match.hpp"

#include "core/error.hpp"

namespace carrysim::suite {

FileMatch::FileMatch(std::filesystem::path file) : path_(std::move(file)) {
  if (std::error_code ignored; std::filesystem::is_regular_file(path_, ignored))
    file_.open(path_, std::ios::binary);
}

bool FileMatch::next_is(std::string_view text) {
  if (!file_ || !file_.is_open()) return false;
  block_.resize(text.size());
  if (!file_.read(block_.data(), std::ssize(block_)) || block_ != text) file_.setstate(std::ios::failbit);
  return !file_.fail();
}

bool FileMatch::continues_with(std::string_view text) {
  if (!next_is(text)) return false;
  matched_.push_back({text.size(), std::hash<std::string_view>()(text)});
  return true;
}

bool FileMatch::ends_with(std::string_view text) {
  return next_is(text) && file_.peek() == std::ifstream::traits_type::eof() && !file_.bad();
}

std::string FileMatch::matched() {
  std::string text;
  file_.clear();
  file_.seekg(0);
  for (const Block& block : matched_) {
    block_.resize(block.size);
    if (!file_.read(block_.data(), std::ssize(block_)) || std::hash<std::string_view>()(block_) != block.hash)
      throw SystemError("cannot read " + path_.string() + " again; did it change during the run?");
    text += block_;
  }
  return text;
}

}  // namespace carrysim::suite
