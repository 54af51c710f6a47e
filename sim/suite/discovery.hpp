#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace carrysim {

/// A scenario file, with the name and the golden that its place gives it.
struct Case {
  std::filesystem::path file;  ///< As typed or found.
  std::string name;
  std::filesystem::path golden;
  std::filesystem::path rival;  ///< Another file that would have the same golden, if there is one.
};

bool is_yaml(const std::filesystem::path& path);

/// `golden_dir`, unless empty, replaces the `golden` folder.
Case case_for(const std::filesystem::path& file, const std::filesystem::path& golden_dir = {});

struct Discovery {
  std::vector<Case> cases;                                 ///< In name order, each once.
  std::vector<std::filesystem::path> covered_golden_dirs;  ///< Those of which every scenario was found.
};

/// Finds the scenarios among files and in folders. Throws InputError for a path that does not exist.
Discovery discover(const std::vector<std::string>& paths, const std::filesystem::path& golden_dir = {});

/// The traces in the covered folders that are not among `goldens_in_use`.
std::vector<std::filesystem::path> find_orphans(const Discovery& discovery,
                                                const std::vector<std::filesystem::path>& goldens_in_use);

}  // namespace carrysim
