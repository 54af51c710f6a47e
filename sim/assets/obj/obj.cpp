#include <fmt/core.h>

#include <cmath>

#include "assets/asset.hpp"
#include "assets/readers.hpp"
#include "core/text.hpp"
#include "platform/encoding.hpp"

// The OBJ libraries take whatever is no number for 0 and say nothing, so the four statements that hold
// geometry are read here.
namespace carrysim::assets {
namespace {

constexpr std::size_t most_corners = 2000;  // Of one face. Cutting it up takes cubic time at worst.

class ObjReader {
 public:
  ObjReader(std::string text, Location file) : file_(std::move(file)), text_(std::move(text)), rest_(text_) {}

  Asset read() {
    while (!rest_.empty()) {
      read_statement();
      if (words_.empty()) continue;
      if (words_[0] == "v") add_vertex();
      if (words_[0] == "f") add_face();
      if (words_[0] == "o") begin_object();
      if (words_[0] == "g") begin_group();
    }
    for (const Face& face : faces_) triangulate(corners_of(face), asset_.items[face.item].facets);
    return std::move(asset_);
  }

 private:
  struct Face {
    std::vector<int> corners;  ///< Counted from 1.
    std::size_t item;
    std::string_view keyword;
  };

  InputError problem_at(std::string_view word, const std::string& message) const {
    return {platform::locate(text_, static_cast<std::size_t>(word.data() - text_.data()), file_), message};
  }

  /// A name may hold '#' and end in '\'. In a vertex or a face they start a comment and continue the line.
  void read_statement() {
    words_.clear();
    for (bool continues = true; continues && !rest_.empty();) {
      std::string_view line = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
      const std::string_view keyword = words_.empty() ? take_word(line) : words_[0];
      if (keyword.empty()) return;
      if (words_.empty()) words_.push_back(keyword);
      const bool is_numbers = keyword == "v" || keyword == "f";
      if (is_numbers) line = line.substr(0, line.find('#'));
      continues = is_numbers && line.ends_with('\\');
      if (continues) line.remove_suffix(1);
      for (std::string_view word; !(word = take_word(line)).empty();) words_.push_back(word);
    }
  }

  static std::string_view take_word(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line.remove_prefix(word.size());
    return word;
  }

  void add_vertex() {
    if (words_.size() < 4) throw problem_at(words_[0], "a vertex needs three numbers");
    Vec3& vertex = vertices_.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      const std::string_view word = words_[static_cast<std::size_t>(axis) + 1];
      const std::optional<double> value = parse_number(word);
      if (!value) {
        const bool has_comma = word.find(',') != std::string_view::npos;
        throw problem_at(word, quote(word) + " is not a number" +
                                   (has_comma ? "; export with decimal points, not commas" : ""));
      }
      vertex[axis] = *value;
    }
  }

  void add_face() {
    const std::size_t count = words_.size() - 1;
    if (count < 3 || count > most_corners)
      throw problem_at(words_[0], fmt::format("a face needs from 3 to {} corners", most_corners));
    Face face{{}, asset_.items.size() - 1, words_[0]};
    for (std::size_t i = 1; i <= count; ++i) {
      const double stated = parse_number(words_[i].substr(0, words_[i].find('/'))).value_or(0);
      const double index = stated < 0 ? static_cast<double>(vertices_.size()) + 1 + stated : stated;
      if (index < 1 || index > std::numeric_limits<int>::max() || index != std::floor(index))
        throw problem_at(words_[i], quote(words_[i]) + " names no vertex; they are counted from 1");
      face.corners.push_back(static_cast<int>(index));
    }
    check_facet_count(facets_ += count - 2, file_);
    faces_.push_back(std::move(face));
  }

  void begin_object() {
    object_ = asset_.items.size();
    Asset::Item& item = asset_.items.emplace_back();
    if (words_.size() > 1) item.name.assign(words_[1].begin(), words_.back().end());
  }

  void begin_group() {
    // The format means several groups by "g Front Door", and most exporters mean one.
    const std::vector<std::string> names(words_.begin() + 1, words_.end());
    asset_.items.push_back({.name = join(names, " "), .parent = object_, .words = names});
  }

  /// A face may come before its vertices.
  std::vector<Vec3> corners_of(const Face& face) const {
    std::vector<Vec3> corners;
    for (const int index : face.corners) {
      if (static_cast<std::size_t>(index) > vertices_.size()) {
        throw problem_at(face.keyword,
                         fmt::format("there is no vertex {}: the file has {}", index, vertices_.size()));
      }
      corners.push_back(vertices_[static_cast<std::size_t>(index) - 1]);
    }
    return corners;
  }

  Location file_;
  std::string text_;
  std::string_view rest_;
  std::vector<std::string_view> words_;  ///< Of the current statement.
  std::vector<Vec3> vertices_;
  std::vector<Face> faces_;
  std::size_t facets_ = 0;
  std::optional<std::size_t> object_;
  Asset asset_{std::vector<Asset::Item>(1)};
};

}  // namespace

Asset parse_obj(std::string_view bytes, const Location& file, const std::string& encoding) {
  return ObjReader(platform::decode_ascii_format(bytes, file, {encoding, "encoding:"}), file).read();
}

}  // namespace carrysim::assets
