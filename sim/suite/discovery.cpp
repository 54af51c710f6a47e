#include "suite/discovery.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "load/project.hpp"
#include "platform/files.hpp"

namespace carrysim::suite {
namespace {

namespace fs = std::filesystem;

bool is_hidden(const fs::path& path) { return path.filename().generic_string().starts_with('.'); }
bool is_fragment(const fs::path& path) { return path.filename().generic_string().starts_with('_'); }

using platform::for_display;

/// Null unless the project states its folders. One that cannot be read is for the loader to report.
std::shared_ptr<const load::Project> project_with_folders(const fs::path& folder) {
  try {
    const auto project = load::find_project(folder);
    return project && project->names_folders ? project : nullptr;
  } catch (const InputError&) {
    return nullptr;
  }
}

/// The project that keeps its goldens where `file` is, or null.
std::shared_ptr<const load::Project> project_of_golden(const fs::path& file) {
  const fs::path golden = fs::absolute(file).lexically_normal();
  const auto project = project_with_folders(golden.parent_path());
  return project && platform::is_within(golden, project->goldens) ? project : nullptr;
}

/// Where a file's folder really is, and what follows from that. A linked file counts where the link is.
struct Place {
  fs::path folder;     ///< The same for every way to type its path.
  fs::path scenarios;  ///< The folder that names start from.
  fs::path goldens;
  bool is_in_suite = false;  ///< Whether `scenarios` is given over to them, by its name or by the project.
  fs::path real_goldens;

  Case case_of(const fs::path& file) const {
    const std::string name = (folder / platform::spelled_name(file))
                                 .lexically_relative(scenarios)
                                 .replace_extension()
                                 .generic_string();
    return {file, name, goldens / (name + ".json")};
  }
};

Place place_of(const fs::path& file, const fs::path& golden_dir) {
  const fs::path real = platform::real_path(fs::absolute(file).parent_path());
  Place place{real, real, real / "golden"};
  for (fs::path folder = real; folder.has_relative_path(); folder = folder.parent_path()) {
    if (folder.filename() != "scenarios") continue;
    place = {real, folder, folder.parent_path() / "golden", true};
    break;
  }
  if (const auto project = project_with_folders(real);
      project && platform::is_within(real, project->scenarios))
    place = {real, project->scenarios, project->goldens, true};
  place.goldens = for_display(golden_dir.empty() ? place.goldens : platform::real_path(golden_dir));
  place.real_goldens = platform::real_path(place.goldens);
  return place;
}

/// The scenario files in `folder` that are called `stem`, or all of them if that is empty.
std::vector<fs::path> scenarios_in(const fs::path& folder, const fs::path& stem) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().native().find(stem.native()) == fs::path::string_type::npos)
      continue;  // Cheap, for a large suite.
    if (is_yaml(entry.path()) && !load::is_project_file(entry.path()) &&
        (stem.empty() || entry.path().stem() == stem))
      files.push_back(for_display(entry.path()));
  }
  std::ranges::sort(files);
  return files;
}

/// A link that leads nowhere, and may stand for a folder of scenarios.
bool is_broken_link(const fs::path& file, const fs::path& golden_dir) {
  if (!fs::is_symlink(file) || fs::exists(file)) return false;
  return !file.has_extension() || place_of(file, golden_dir).is_in_suite;
}

/// Whether a search of `searched` finds every scenario with a golden in the golden folder of `place`. A
/// folder that holds the scenarios too is not given over to goldens.
bool covers_goldens(const fs::path& searched, const Place& place, const fs::path& golden_dir) {
  return platform::is_within(place.scenarios, searched) && (place.is_in_suite || golden_dir.empty()) &&
         !platform::is_within(place.scenarios, place.real_goldens);
}

/// Names that differ only in case are one file in a checkout on Windows or macOS.
void mark_rivals(std::map<fs::path, Case>& by_file) {
  std::map<std::string, Case*> owners;
  for (auto& [file, found] : by_file) {
    if (found.is_broken_link) continue;
    if (const auto [owner, is_new] = owners.emplace(lowercase(found.golden.generic_string()), &found);
        !is_new) {
      found.rival = owner->second->file;
      owner->second->rival = found.file;
    }
  }
}

/// Whether a file that a search came upon is a scenario, or a broken link that may stand for some.
bool is_case(const fs::path& file, const fs::path& golden_dir) {
  if (!load::is_project_file(file))
    return is_yaml(file) ? !is_fragment(file) : is_broken_link(file, golden_dir);
  load::find_project(file.parent_path());  // A scenario of that name must not be passed over in silence.
  return false;
}

}  // namespace

std::vector<fs::path> files_below(const fs::path& folder, fs::directory_options options) {
  std::vector<fs::path> files;
  std::set<fs::path> visited{platform::real_path(folder)};
  for (fs::recursive_directory_iterator entry(folder, options), end; entry != end; ++entry) {
    if (is_hidden(entry->path()) ||
        (entry->is_directory() && !visited.insert(platform::real_path(entry->path())).second)) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

std::vector<std::string> Case::with_engine(std::vector<std::string> overrides) const {
  if (engine) overrides.push_back("world.engine=" + std::string(name_of(*engine)));
  return overrides;
}

fs::path trace_of(EngineName engine, fs::path trace_of_bullet) {
  if (engine != EngineName::bullet) trace_of_bullet.replace_extension(std::string(name_of(engine)) + ".json");
  return trace_of_bullet;
}

bool is_yaml(const fs::path& path) {
  const std::string extension = lowercase(path.extension().generic_string());
  return extension == ".yaml" || extension == ".yml";
}

std::string default_scenarios() {
  const auto project = load::find_project(".");
  return project ? for_display(project->scenarios).generic_string() : "scenarios";
}

Case case_for(const fs::path& file, const fs::path& golden_dir) {
  return place_of(file, golden_dir).case_of(file);
}

Discovery discover(const std::vector<std::string>& paths, const fs::path& golden_dir) {
  std::map<fs::path, Case> by_file;
  std::set<fs::path> covered;
  bool has_gaps = false;
  std::map<fs::path, Place> places;  // By folder as typed, since resolving one takes many system calls.
  const auto add = [&](const fs::path& file) -> const Place& {
    const auto [known, is_new] = places.try_emplace(file.parent_path());
    Place& place = known->second;
    if (is_new) place = place_of(file, golden_dir);
    by_file.emplace(place.folder / platform::spelled_name(file), place.case_of(file));
    return place;
  };
  for (const std::string& path : paths) {
    if (!fs::exists(path)) throw InputError(Location::of(path), "there is no such file or folder");
    if (!fs::is_directory(path)) {
      if (!is_fragment(path)) add(path);
      continue;
    }
    const fs::path searched = platform::real_path(path);
    for (const fs::path& file : files_below(path, fs::directory_options::follow_directory_symlink)) {
      if (!is_case(file, golden_dir)) continue;
      const Place& place = add(file.generic_string().starts_with("./") ? file.generic_string().substr(2)
                                                                       : file.generic_string());
      if (!is_yaml(file)) has_gaps = by_file.at(place.folder / file.filename()).is_broken_link = true;
      if (covers_goldens(searched, place, golden_dir)) covered.insert(place.goldens);
    }
  }
  if (has_gaps) covered.clear();
  Discovery discovery{{}, {covered.begin(), covered.end()}};
  mark_rivals(by_file);
  for (auto& [file, found] : by_file) discovery.cases.push_back(std::move(found));
  std::ranges::stable_sort(discovery.cases, {}, &Case::name);
  return discovery;
}

fs::path golden_folder_of(const fs::path& file) {
  if (const auto project = project_of_golden(file)) return project->goldens;
  std::error_code ignored;
  for (fs::path folder = fs::absolute(file).parent_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    const fs::path project = folder.parent_path();
    if (folder.filename() == "golden" &&
        (fs::is_directory(project / "scenarios", ignored) || !scenarios_in(project, {}).empty()))
      return folder;
  }
  return {};
}

std::vector<fs::path> owners_of(const fs::path& golden) {
  const fs::path folder = golden_folder_of(golden);
  if (folder.empty()) return {};
  const fs::path below = fs::absolute(golden).lexically_relative(folder).parent_path();
  const auto project = project_of_golden(golden);
  const fs::path scenarios = project ? project->scenarios : folder.parent_path() / "scenarios";
  std::vector<fs::path> owners = scenarios_in(scenarios / below, golden.stem());
  if (below.empty() && folder.filename() == "golden" && folder.parent_path() != scenarios)
    std::ranges::copy(scenarios_in(folder.parent_path(), golden.stem()), std::back_inserter(owners));
  const fs::path of_bullet = golden.parent_path() / golden.stem().stem().concat(".json");
  const auto gives_golden = [&](EngineName engine) { return trace_of(engine, of_bullet) == golden; };
  return owners.empty() && of_bullet != golden && std::ranges::any_of(all_engines, gives_golden)
             ? owners_of(of_bullet)
             : owners;
}

}  // namespace carrysim::suite
