#include "trace/outline.hpp"

#include <array>
#include <stdexcept>

#include "core/from_json.hpp"

namespace carrysim::trace {
namespace {

/// Follows the nesting of JSON, through any number of blocks.
class Nesting {
 public:
  int depth() const { return depth_; }

  /// Goes on to the next bracket or comma at which the depth outside of it is at most `level`, and past it.
  /// Gives its offset, or npos at the end of the block.
  std::size_t advance(std::string_view block, std::size_t from, int level) {
    static constexpr auto is_marked = [] {
      std::array<bool, 256> marked{};
      for (const char c : std::string_view("{}[]\"\\")) marked[static_cast<unsigned char>(c)] = true;
      return marked;
    }();
    for (std::size_t at = from; at < block.size(); ++at) {
      const char c = block[at];
      if (depth_ > level && !is_escaped_ && !is_marked[static_cast<unsigned char>(c)]) continue;
      if (is_in_string_) {
        is_in_string_ = is_escaped_ || c != '"';
        is_escaped_ = !is_escaped_ && c == '\\';
      } else if (c == '"') {
        is_in_string_ = true;
      } else if (c == '[' || c == '{') {
        if (depth_ > deepest_json) throw std::invalid_argument("its values are nested too deeply");
        if (depth_++ <= level) return at;
      } else if ((c == ']' || c == '}') ? --depth_ <= level : c == ',' && depth_ <= level) {
        return at;
      }
    }
    return std::string_view::npos;
  }

 private:
  int depth_ = 0;
  bool is_in_string_ = false;
  bool is_escaped_ = false;
};

/// The key of the member whose value starts right after `text`.
std::string key_before(std::string_view text) {
  const std::size_t end = text.find_last_not_of(": \t\r\n");
  if (end == text.npos || end == 0 || text[end] != '"') return "";
  const std::size_t start = text.rfind('"', end - 1) + 1;
  return std::string(text.substr(start, end - start));
}

}  // namespace

Outline::Outline(platform::Spool text) : text_(std::move(text)) {
  Nesting nesting;
  bool is_in_list = false;
  std::uint64_t offset = 0;
  text_.for_each_block([&](std::string_view block) {
    std::size_t from = 0;
    for (std::size_t at = 0; (at = nesting.advance(block, from, 1)) != block.npos; from = at + 1) {
      if (std::exchange(is_in_list, false)) {
        lists_.back().end = offset + at;
      } else {
        head_ += block.substr(from, at - from);
      }
      if (std::string key = block[at] == '[' && nesting.depth() == 2 ? key_before(head_) : "";
          key == "frames" || key == "motion") {
        lists_.push_back({std::move(key), offset + at + 1, offset + at + 1});
        is_in_list = true;
      }
      head_ += block[at];
    }
    if (!is_in_list) head_ += block.substr(from);
    offset += block.size();
  });
}

std::optional<std::string> Outline::next_item(std::string_view key) {
  const auto list = std::ranges::find(lists_, key, &List::key);
  if (list == lists_.end()) return std::nullopt;
  Nesting nesting;
  for (std::size_t from = taken_;;) {
    const std::size_t at = nesting.advance(buffer_, from, 0);
    if (at != buffer_.npos && buffer_[at] == ',') {
      awaits_item_ = true;
      const std::size_t start = std::exchange(taken_, at + 1);
      return buffer_.substr(start, at - start);
    }
    from = at + 1;
    if (at != buffer_.npos) continue;

    buffer_.erase(0, std::exchange(taken_, 0));
    from = buffer_.size();
    buffer_ +=
        text_.read(list->next, std::min<std::uint64_t>(platform::Spool::block_bytes, list->end - list->next));
    list->next += buffer_.size() - from;
    if (from < buffer_.size()) continue;
    const bool is_item =
        std::exchange(awaits_item_, false) || buffer_.find_first_not_of(" \t\r\n") != buffer_.npos;
    return is_item ? std::optional(std::exchange(buffer_, {})) : std::nullopt;
  }
}

}  // namespace carrysim::trace
