#include "suite/discovery.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "trace/reader.hpp"

namespace carrysim {
namespace {

namespace fs = std::filesystem;

bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }
bool is_fragment(const fs::path& path) { return path.filename().string().starts_with('_'); }

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// Relative if it is below the working folder, which is how users and pull requests know it.
fs::path for_display(const fs::path& real) {
  const fs::path here = fs::current_path();
  return is_within(real, here) ? real.lexically_relative(here) : real;
}

/// Where a file's folder really is, and what follows from that. A linked file counts where the link is.
struct Place {
  fs::path folder;     ///< The same for every way to type its path.
  fs::path scenarios;  ///< The folder that names start from.
  fs::path goldens;

  Case case_of(const fs::path& file) const {
    const std::string name =
        (folder / file.filename()).lexically_relative(scenarios).replace_extension().generic_string();
    return {file, name, goldens / (name + ".json")};
  }
};

Place place_of(const fs::path& file, const fs::path& golden_dir) {
  const fs::path real =
      (fs::weakly_canonical(fs::absolute(file).parent_path()) / "").parent_path();  // No final '/'.
  Place place{real, real, real / "golden"};
  for (fs::path folder = real; folder.has_relative_path(); folder = folder.parent_path()) {
    if (folder.filename() != "scenarios") continue;
    place = {real, folder, folder.parent_path() / "golden"};
    break;
  }
  place.goldens =
      for_display(golden_dir.empty() ? place.goldens : fs::weakly_canonical(fs::absolute(golden_dir)));
  return place;
}

/// The files below `folder`, in order, apart from hidden ones. A folder that is linked twice is read once.
std::vector<fs::path> files_below(const fs::path& folder, fs::directory_options options) {
  std::vector<fs::path> files;
  std::set<fs::path> visited{fs::canonical(folder)};
  for (fs::recursive_directory_iterator entry(folder, options), end; entry != end; ++entry) {
    if (is_hidden(entry->path()) ||
        (entry->is_directory() && !visited.insert(fs::canonical(entry->path())).second)) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

/// Pruning must never take a file that only happens to lie in the folder.
bool looks_like_trace(const fs::path& file) {
  if (file.extension() != ".json" || !fs::is_regular_file(file)) return false;
  const std::string text = read_trace_text(file);
  return text.starts_with("version https://git-lfs") ||
         (text.find("\"tick_rate\"") != std::string::npos && text.find("\"bullet\"") != std::string::npos);
}

}  // namespace

bool is_yaml(const fs::path& path) {
  const std::string extension = lowercase(path.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

Case case_for(const fs::path& file, const fs::path& golden_dir) {
  return place_of(file, golden_dir).case_of(file);
}

Discovery discover(const std::vector<std::string>& paths, const fs::path& golden_dir) {
  std::map<fs::path, Case> by_file;
  std::set<fs::path> covered;
  std::map<fs::path, Place> places;  // By folder as typed, since resolving one takes many system calls.
  const auto add = [&](const fs::path& file) -> const Place& {
    const auto [known, is_new] = places.try_emplace(file.parent_path());
    Place& place = known->second;
    if (is_new) place = place_of(file, golden_dir);
    by_file.emplace(place.folder / file.filename(), place.case_of(file));
    return place;
  };
  for (const std::string& path : paths) {
    if (!fs::exists(path)) throw InputError(Location::of(path), "there is no such file or folder");
    if (!fs::is_directory(path)) {
      if (!is_fragment(path)) add(path);
      continue;
    }
    const fs::path searched = fs::canonical(path);
    for (const fs::path& file : files_below(path, fs::directory_options::follow_directory_symlink)) {
      if (!is_yaml(file) || is_fragment(file)) continue;
      const Place& place = add(file.string().starts_with("./") ? file.string().substr(2) : file.string());
      if (is_within(place.scenarios, searched) &&
          (place.scenarios.filename() == "scenarios" || golden_dir.empty())) {
        covered.insert(place.goldens);
      }
    }
  }
  Discovery discovery{{}, {covered.begin(), covered.end()}};
  std::map<fs::path, Case*> owners;
  for (auto& [file, found] : by_file) {
    if (const auto [owner, is_new] = owners.emplace(found.golden, &found); !is_new) {
      found.rival = owner->second->file;
      owner->second->rival = found.file;
    }
  }
  for (auto& [file, found] : by_file) discovery.cases.push_back(std::move(found));
  std::ranges::stable_sort(discovery.cases, {}, &Case::name);
  return discovery;
}

std::vector<fs::path> find_orphans(const Discovery& discovery, const std::vector<fs::path>& goldens_in_use) {
  const std::set<fs::path> in_use(goldens_in_use.begin(), goldens_in_use.end());
  std::vector<fs::path> orphans;
  for (const fs::path& folder : discovery.covered_golden_dirs) {
    if (!fs::is_directory(folder)) continue;
    for (const fs::path& file : files_below(folder, fs::directory_options::none)) {
      if (in_use.contains(file)) continue;
      // A lone scenario beside the `golden` folder keeps its golden there too.
      const fs::path lone = folder.parent_path() / file.lexically_relative(folder).replace_extension();
      const bool was_found = std::ranges::find(discovery.cases, file, &Case::golden) != discovery.cases.end();
      const bool has_lone_owner =
          !was_found && (fs::exists(lone.string() + ".yaml") || fs::exists(lone.string() + ".yml"));
      if (!has_lone_owner && looks_like_trace(file)) orphans.push_back(file);
    }
  }
  return orphans;
}

}  // namespace carrysim
