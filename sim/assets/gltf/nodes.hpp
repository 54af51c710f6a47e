#pragma once

#include "assets/affine.hpp"
#include "assets/gltf/file.hpp"

// A glTF's nodes one by one, for a reader that needs the triangles of only a few. Each throws InputError.
namespace carrysim::assets {

/// Those of the default scene; with no scenes, every node that is no child.
std::vector<std::size_t> gltf_roots(const GltfFile& file);

/// From a node to its parent.
Affine gltf_transform(const GltfFile& file, const GltfJson& node);

/// In the mesh's own axes, with no skin applied.
std::vector<Facet> gltf_facets(GltfFile& file, std::size_t mesh);

}  // namespace carrysim::assets
