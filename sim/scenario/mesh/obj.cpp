#include <fmt/core.h>
#include <tiny_obj_loader.h>

#include <span>
#include <sstream>

#include "core/text.hpp"
#include "scenario/mesh/polygon.hpp"
#include "scenario/mesh/readers.hpp"
#include "scenario/yaml/encoding.hpp"

namespace carrysim {
namespace {

constexpr std::size_t most_corners = 2000;  // Of one face. Cutting it up takes cubic time at worst.

/// Blanks the backslashes that continue a line. Offsets stay as they are.
std::string with_lines_joined(std::string text) {
  for (std::size_t at = 0; (at = text.find("\\\n", at)) != std::string::npos;) {
    const std::string_view line = std::string_view(text).substr(0, at).substr(text.rfind('\n', at) + 1);
    if (line.starts_with("f ") || line.starts_with("v ")) text[at] = text[at + 1] = ' ';
    ++at;
  }
  return text;
}

/// Follows tinyobjloader through a file. The library takes whatever is no number for 0 and says nothing, so
/// each vertex and face is checked against its line.
class ObjReader {
 public:
  ObjReader(std::string_view bytes, const Location& file)
      : file_(file), text_(decode_exported_text(bytes, file) + "\n"), stream_(with_lines_joined(text_)) {}

  Asset read() {
    tinyobj::callback_t on;
    on.vertex_cb = [](void* self, auto... /*rounded*/) { static_cast<ObjReader*>(self)->add_vertex(); };
    on.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      static_cast<ObjReader*>(self)->add_face({corners, static_cast<std::size_t>(count)});
    };
    on.object_cb = [](void* self, const char* name) { static_cast<ObjReader*>(self)->begin_object(name); };
    on.group_cb = [](void* self, const char** names, int count) {
      static_cast<ObjReader*>(self)->begin_group({names, names + count});
    };
    tinyobj::LoadObjWithCallback(stream_, on, this);
    for (const Face& face : faces_) triangulate(corners_of(face), asset_.items[face.item].facets);
    return std::move(asset_);
  }

 private:
  struct Face {
    std::vector<int> corners;  ///< Counted from 1.
    std::size_t item;
    std::size_t offset;
  };

  std::size_t offset_of(std::string_view word) const {
    return static_cast<std::size_t>(word.data() - stream_.view().data());
  }

  InputError problem_at(std::string_view word, const std::string& message) const {
    return {locate(text_, offset_of(word), file_), message};
  }

  /// The words of the line that the library has just read, up to any comment.
  std::vector<std::string_view> words() {
    std::string_view line = stream_.view().substr(0, static_cast<std::size_t>(stream_.tellg()) - 1);
    line.remove_prefix(line.rfind('\n') + 1);
    line = line.substr(0, line.find('#'));
    std::vector<std::string_view> found;
    for (std::size_t at = 0; (at = line.find_first_not_of(" \t", at)) != std::string_view::npos;) {
      found.push_back(line.substr(at, line.find_first_of(" \t", at) - at));
      at += found.back().size();
    }
    return found;
  }

  void add_vertex() {
    const std::vector<std::string_view> line = words();
    if (line.size() < 4) throw problem_at(line.front(), "a vertex needs three numbers");
    Vec3& vertex = vertices_.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      const std::string_view word = line[static_cast<std::size_t>(axis) + 1];
      const std::optional<double> value = parse_number(word);
      if (!value) {
        const bool has_comma = word.find(',') != std::string_view::npos;
        throw problem_at(word, quote(word) + " is not a number" +
                                   (has_comma ? "; export with decimal points, not commas" : ""));
      }
      vertex[axis] = *value;
    }
  }

  void add_face(std::span<const tinyobj::index_t> corners) {
    const std::vector<std::string_view> line = words();
    const std::size_t count = std::min(line.size() - 1, corners.size());
    if (count < 3 || count > most_corners)
      throw problem_at(line.front(), fmt::format("a face needs from 3 to {} corners", most_corners));
    Face face{{}, asset_.items.size() - 1, offset_of(line.front())};
    for (std::size_t i = 0; i < count; ++i) {
      const std::string_view word = line[i + 1].substr(0, line[i + 1].find('/'));
      const int stated = corners[i].vertex_index;
      const int index = stated < 0 ? static_cast<int>(vertices_.size()) + 1 + stated : stated;
      if (parse_number(word) != static_cast<double>(stated) || index < 1)
        throw problem_at(line[i + 1], quote(line[i + 1]) + " names no vertex; they are counted from 1");
      face.corners.push_back(index);
    }
    check_facet_count(facets_ += count - 2, file_);
    faces_.push_back(std::move(face));
  }

  void begin_object(std::string name) {
    name.erase(name.find_last_not_of(" \t") + 1).erase(0, name.find_first_not_of(" \t"));
    object_ = asset_.items.size();
    asset_.items.push_back({std::move(name)});
  }

  void begin_group(const std::vector<std::string>& names) {
    // The format means several groups by "g Front Door", and most exporters mean one.
    asset_.items.push_back({.name = join(names, " "), .parent = object_, .words = names});
  }

  /// A face may come before its vertices.
  std::vector<Vec3> corners_of(const Face& face) const {
    std::vector<Vec3> corners;
    for (const int index : face.corners) {
      if (static_cast<std::size_t>(index) > vertices_.size()) {
        throw InputError(locate(text_, face.offset, file_),
                         fmt::format("there is no vertex {}: the file has {}", index, vertices_.size()));
      }
      corners.push_back(vertices_[static_cast<std::size_t>(index) - 1]);
    }
    return corners;
  }

  Location file_;
  std::string text_;
  std::istringstream stream_;
  std::vector<Vec3> vertices_;
  std::vector<Face> faces_;
  std::size_t facets_ = 0;
  std::optional<std::size_t> object_;
  Asset asset_{std::vector<Asset::Item>(1)};
};

}  // namespace

Asset parse_obj(std::string_view bytes, const Location& file) { return ObjReader(bytes, file).read(); }

}  // namespace carrysim
