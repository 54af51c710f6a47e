#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "scenario/engines.hpp"

namespace carrysim::suite {

/// A scenario file, with the name and the golden that its place gives it.
struct Case {
  std::filesystem::path file;  ///< As typed or found.
  std::string name;
  std::filesystem::path golden;
  std::filesystem::path rival;       ///< Another file that would have the same golden, if there is one.
  bool is_broken_link = false;       ///< `file` may stand for a folder of scenarios, and leads nowhere.
  std::optional<EngineName> engine;  ///< If it is to run on this one, whatever it says.
  bool golden_is_given = false;      ///< Otherwise `golden` is Bullet's, until the engine is known.

  /// Its name, and the engine if one was asked for.
  std::string title() const { return engine ? name + " on " + std::string(name_of(*engine)) : name; }

  /// `overrides`, and the one that sets the engine.
  std::vector<std::string> with_engine(std::vector<std::string> overrides) const;
};

/// Where Bullet's trace is `NAME.json`, that of Jolt is `NAME.jolt.json`.
std::filesystem::path trace_of(EngineName engine, std::filesystem::path trace_of_bullet);

bool is_yaml(const std::filesystem::path& path);

/// The scenarios of the project that the working folder is in, or else `scenarios`. Throws InputError.
std::string default_scenarios();

/// `golden_dir`, unless empty, replaces the `golden` folder.
Case case_for(const std::filesystem::path& file, const std::filesystem::path& golden_dir = {});

struct Discovery {
  std::vector<Case> cases;                                 ///< In name order, each once.
  std::vector<std::filesystem::path> covered_golden_dirs;  ///< Those of which every scenario was found.
};

/// Finds the scenarios among files and in folders. Throws InputError for a path that does not exist.
Discovery discover(const std::vector<std::string>& paths, const std::filesystem::path& golden_dir = {});

/// The files below `folder`, in order, apart from hidden ones. A folder that is linked twice is read once.
std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder,
                                               std::filesystem::directory_options options);

/// The folder of goldens that `file` is in: that of its project, or the nearest that is called `golden` and
/// lies beside scenarios, as an absolute path. Empty if there is none.
std::filesystem::path golden_folder_of(const std::filesystem::path& file);

/// The scenario files that have this golden without `--golden-dir`. Those in a `scenarios` folder come first.
std::vector<std::filesystem::path> owners_of(const std::filesystem::path& golden);

}  // namespace carrysim::suite
