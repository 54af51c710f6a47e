#pragma once

#include <functional>

#include "assets/asset.hpp"
#include "core/error.hpp"

// Each of these throws InputError.
namespace carrysim::assets {

/// The bytes of a file that should hold geometry.
std::string read_asset_bytes(const std::filesystem::path& file);

Asset parse_obj(std::string_view bytes, const Location& file, const std::string& encoding);

using BufferReader = std::function<std::string(const std::filesystem::path&)>;

/// Takes both the JSON form and GLB. `read` gives the files that it names.
Asset parse_gltf(std::string_view bytes, const Location& file, const BufferReader& read);

/// Throws if `count` triangles are more than a file may have.
void check_facet_count(std::size_t count, const Location& where);

}  // namespace carrysim::assets
