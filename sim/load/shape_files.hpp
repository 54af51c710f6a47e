#pragma once

#include <filesystem>
#include <functional>

#include "core/node.hpp"
#include "load/resources.hpp"
#include "scenario/scenario.hpp"

// The files that a scenario's shapes name.
namespace carrysim::load {

/// Gives each ShapeFile its content and hash, and restates its path from the scenario's own folder. `store`
/// may be null. Adds to `ignored_keys` what a Godot body has that is not simulated. Throws all of `problems`
/// if a file cannot be used.
void load_shape_files(Scenario& scenario, assets::MeshStore* store, Diagnostics& problems);

/// Where the file of a loaded shape is.
std::filesystem::path file_of(const ShapeFile& source);

/// Visits each `hull`, `mesh` and `collider` of a document that names a file.
void for_each_file_shape(Node& document, const std::function<void(Node& shape)>& visit);

/// Rewrites the paths in a document that is about to be saved in `folder`.
void rebase_shape_files(Node& document, const std::filesystem::path& folder);

}  // namespace carrysim::load
