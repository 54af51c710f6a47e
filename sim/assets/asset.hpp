#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/math.hpp"

namespace carrysim::assets {

using Facet = std::array<Vec3, 3>;

/// The geometry of an OBJ or glTF file, in the file's own axes and units.
struct Asset {
  /// A node of glTF, or an object or a group of OBJ.
  struct Item {
    std::string name;
    std::optional<std::size_t> parent;  ///< An earlier item.
    std::vector<Facet> facets;          ///< With the transforms of all its ancestors applied.
    std::vector<std::string> words;     ///< Of an OBJ group's name. Each may be a group of its own.
  };

  std::vector<Item> items;
};

/// The most triangles in one file. Bullet's index holds about twice as many.
inline constexpr std::size_t most_facets = 1'000'000;

/// Reads an OBJ, glTF or GLB file. `encoding` is that of an OBJ, or empty. Throws InputError.
Asset read_asset(const std::filesystem::path& file, const std::string& encoding);

/// Appends triangles that cover a polygon of three or more corners. It may be concave, or a little bent.
void triangulate(std::vector<Vec3> corners, std::vector<Facet>& facets);

}  // namespace carrysim::assets
