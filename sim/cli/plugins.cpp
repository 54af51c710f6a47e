#include "cli/plugins.hpp"

#include <fmt/core.h>

namespace carrysim::cli {

void Plugins::adopt(const std::set<std::filesystem::path>& folders) {
  using Found = std::shared_ptr<const load::Project>;
  std::vector<Found> projects;
  std::ranges::transform(folders, std::back_inserter(projects), load::find_project);
  const auto owner =
      std::ranges::find_if(projects, [](const Found& found) { return found && !found->plugins.empty(); });
  if (!files_.empty() || owner == projects.end()) return;

  const std::vector<load::Project::Plugin>& plugins = (*owner)->plugins;
  constexpr auto file_of = &load::Project::Plugin::file;
  for (const Found& other : projects) {
    if (other && std::ranges::equal(other->plugins, plugins, {}, file_of, file_of)) continue;
    throw InputError(
        plugins.front().where,
        fmt::format(
            "{} do not share these plugins; give each project a command of its own, or name all "
            "plugins with --plugin",
            other ? "the scenarios of " + other->file.generic_string() : "scenarios outside this project"));
  }
  for (const load::Project::Plugin& plugin : plugins) {
    if (std::error_code ignored;
        !std::filesystem::is_regular_file(platform::library_file(plugin.file), ignored))
      throw InputError(plugin.where,
                       "there is no plugin " + plugin.file.generic_string() + "; build it first");
    files_.push_back(plugin.file.generic_string());
  }
}

}  // namespace carrysim::cli
