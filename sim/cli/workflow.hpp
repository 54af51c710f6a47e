#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace carrysim::cli {

/// The GitHub workflow that gates the project in a folder.
class Workflow {
 public:
  explicit Workflow(const std::filesystem::path& project);

  /// At the top of the repository, which is the only place where GitHub looks.
  const std::filesystem::path& file() const { return file_; }

  /// `releases` is a GitHub repository, by name or address. If it is empty, a user at a terminal is asked.
  /// Adds a warning for each blank that is left to fill in. Throws InputError.
  std::string text(std::string releases, std::vector<Diagnostic>& warnings) const;

 private:
  std::filesystem::path file_;
  std::string folder_;  ///< Of the project, from the top.
};

}  // namespace carrysim::cli
