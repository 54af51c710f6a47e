#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/node.hpp"
#include "load/resources.hpp"
#include "scenario/scenario.hpp"

// Each loader throws InputError with all the problems that it found.
namespace carrysim::load {

struct LevelSurvey;

/// Loads a file. `overrides` are `PATH=VALUE`. The scenario is named after the file's stem.
Scenario load_scenario(const std::filesystem::path& file, const std::vector<std::string>& overrides = {},
                       const Resources& resources = {});

/// Loads YAML text as if it stood in `file`.
Scenario parse_scenario(std::string_view text, const std::filesystem::path& file,
                        const std::vector<std::string>& overrides = {}, const Resources& resources = {});

/// Every setting with its default filled in: a document that loads as the same scenario.
Node settings_of(const Scenario& scenario);

/// Loads an assembled document, such as settings_of() gives. Unlike a file, it may hold rules that cannot
/// fail.
Scenario scenario_from(const Node& document, const Resources& resources = {});

/// The keys that state a convex shape, a compound or a mesh, as they would stand in a body.
Node shape_settings(const Shape& shape);

/// One tree from the project's defaults, the fragments that a scenario includes, its own text, and
/// `PATH=VALUE` overrides, in rising priority. `file` names the text in messages and anchors its includes.
/// With a `survey`, what a Godot scene loses is noted there, and is no error.
Node assemble_document(std::string_view text, const std::filesystem::path& file,
                       const std::vector<std::string>& overrides, Diagnostics& problems,
                       const Resources& resources = {}, LevelSurvey* survey = nullptr);

}  // namespace carrysim::load
