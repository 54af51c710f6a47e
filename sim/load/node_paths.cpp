#include "load/node_paths.hpp"

#include <fmt/core.h>

#include "core/glob.hpp"
#include "core/text.hpp"

namespace carrysim::load {

bool is_glob(const std::string& typed) { return typed.find_first_of("*?[") != std::string::npos; }

std::vector<std::string> paths_matching(const std::string& typed, const std::vector<std::string>& names) {
  if (std::ranges::find(names, typed) != names.end()) return {typed};
  const std::string end = "/" + typed;
  std::vector<std::string> found;
  std::ranges::copy_if(names, std::back_inserter(found),
                       [&](const std::string& name) { return name.ends_with(end); });
  if (!found.empty() || !is_glob(typed)) return found;
  std::ranges::copy_if(names, std::back_inserter(found), [&, any_end = "*" + end](const std::string& name) {
    return matches_glob(typed, name) || matches_glob(any_end, name);
  });
  return found;
}

std::string ambiguity(const std::string& typed, const std::vector<std::string>& matches) {
  return fmt::format("{} is the end of {} node paths, such as '{}' and '{}'; give more of the path",
                     quote(typed), matches.size(), matches.front(), matches.back());
}

std::string path_suggestion(const std::string& typed, const std::vector<std::string>& names) {
  // A prefab's body often lies below the node that has the telling name.
  for (const std::string& name : names) {
    if (const std::size_t at = ("/" + name).find("/" + typed + "/"); at != std::string::npos)
      return fmt::format(", did you mean '{}'?", name.substr(at));
  }
  std::vector<std::string> ends;
  for (const std::string& name : names) {
    std::size_t start = name.size();
    for (auto steps = std::ranges::count(typed, '/'); steps >= 0 && start != std::string::npos; --steps)
      start = start > 0 ? name.rfind('/', start - 1) : std::string::npos;
    ends.push_back(name.substr(start + 1));
  }
  return suggestion(typed, ends);
}

}  // namespace carrysim::load
