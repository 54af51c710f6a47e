#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "load/resources.hpp"
#include "report/html/page.hpp"
#include "scenario/imported.hpp"

namespace carrysim::report::html {

using Folders = std::vector<std::filesystem::path>;

/// The geometry of the files that a replay's traces name only by their hash.
class FileShapes {
 public:
  /// Reads the files that `settings` names, from where it says or from one of `folders`, and ties each path
  /// to the folder that had it. One that is missing or has changed leaves a warning about `whose` shape it
  /// is.
  void find(Node& settings, const Folders& folders, const load::Resources& resources,
            const std::string& whose);

  /// Returns a map from each hash to its id in the page. A page holds a shape once, for all its replays.
  Node attach_to(Page& page) const;

  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  std::map<std::string, std::shared_ptr<const ImportedShape>> by_hash_;
  std::vector<std::string> warnings_;
};

/// Where the scenario of a stored trace is likely to be.
Folders likely_folders(const std::filesystem::path& trace, const std::string& scenario_name);

}  // namespace carrysim::report::html
