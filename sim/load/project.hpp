#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "core/node.hpp"
#include "load/keys/form.hpp"

namespace carrysim::load {

inline constexpr std::string_view project_file_name = "carrysim.yaml";

/// What a `carrysim.yaml` says. Its folders are absolute.
struct Project {
  struct Plugin {
    std::filesystem::path file;
    Location where;
  };

  std::filesystem::path file;  ///< For messages.
  std::vector<Plugin> plugins;
  std::filesystem::path scenarios;
  std::filesystem::path goldens;
  bool names_folders = false;   ///< Whether it states either of the two.
  Node defaults = Node::map();  ///< Keys of a scenario, with the engine.
  Node player = Node::map();    ///< Keys of each player.
};

inline bool is_project_file(const std::filesystem::path& file) {
  return file.filename() == project_file_name;
}

/// The keys of a project whose scenarios have the keys of `scenario`.
keys::Form project_form(const keys::Form& scenario);

/// Reads `text` as if it stood in `file`. Throws InputError.
Project parse_project(std::string_view text, const std::filesystem::path& file);

/// The nearest project in or above the real place of `folder`, or null. Since a project can load code, the
/// search ends at the top of a Git repository, and below a folder that all users share. Throws InputError.
std::shared_ptr<const Project> find_project(const std::filesystem::path& folder);

}  // namespace carrysim::load
