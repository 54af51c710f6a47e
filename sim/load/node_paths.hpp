#pragma once

#include <string>
#include <vector>

// Names that are node paths, such as "Kitchen/Props/Crate", and the shorter ways to type them.
namespace carrysim::load {

bool is_glob(const std::string& typed);

/// The name that is `typed`. If there is none, all that end in it after a slash, or that it matches as a
/// glob.
std::vector<std::string> paths_matching(const std::string& typed, const std::vector<std::string>& names);

/// Says that `typed` could mean each of `matches`.
std::string ambiguity(const std::string& typed, const std::vector<std::string>& matches);

/// As suggestion(), which may also offer the end of a path.
std::string path_suggestion(const std::string& typed, const std::vector<std::string>& names);

}  // namespace carrysim::load
