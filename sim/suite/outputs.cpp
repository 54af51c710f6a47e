#include "suite/outputs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "load/project.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "scenario/caps.hpp"

namespace carrysim::suite {
namespace {

namespace fs = std::filesystem;

const char* noun_for(FileKind kind) {
  switch (kind) {
    case FileKind::junit: return "a JUnit report";
    case FileKind::markdown: return "a summary";
    case FileKind::page: return "a page";
    case FileKind::table: return "a sweep's table";
    default: return "a trace";
  }
}

bool has_extension(const fs::path& path, std::string_view extension) {
  return lowercase(path.extension().generic_string()) == extension;
}

/// What two paths have in common if they lead to one place, whether or not a file is there yet.
fs::path place_key(const fs::path& path) {
  const fs::path real = platform::real_path(path);
  return platform::ignores_case ? fs::path(lowercase(real.generic_string())) : real;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

/// GitHub has a step's commands all add to one file.
bool is_step_summary(const fs::path& path) {
  const std::optional<std::string> summary = platform::environment_variable("GITHUB_STEP_SUMMARY");
  return summary && is_same_file(path, *summary);
}

/// Whether a trace lies where the golden of its scenario would.
bool is_named_for_its_place(const fs::path& trace, const fs::path& folder) {
  const std::optional<std::string> name = scenario_in(trace);
  return name && std::ranges::any_of(all_engines, [&](EngineName engine) {
           return trace_of(engine, *name + ".json") == trace.lexically_relative(folder);
         });
}

void remove_file(const fs::path& file) {
  std::error_code error;
  fs::remove(file, error);
  if (error && error != std::errc::not_a_directory)
    throw SystemError(fmt::format("cannot remove {}: {}", file.generic_string(), error.message()));
}

}  // namespace

void Outputs::protect(const fs::path& file, const std::string& what) {
  if (!file.empty()) inputs_.emplace(platform::real_path(file), what);
}

void Outputs::protect(const std::vector<Case>& cases) {
  for (const Case& source : cases) {
    protect(source.file, "a scenario");
    for (const EngineName engine : all_engines)
      goldens_.insert(platform::real_path(trace_of(engine, source.golden)));
    fs::path folder = fs::absolute(source.golden).parent_path();
    for (auto depth = std::ranges::count(source.name, '/'); depth > 0; --depth) folder = folder.parent_path();
    golden_dirs_.insert(platform::real_path(folder));
  }
}

void Outputs::claim(const std::string& flag, const std::string& path, FileKind kind) {
  if (path.empty() || (holds(path) && !platform::is_stream(path) && flags_.at(place_key(path)) == flag))
    return;
  if (platform::is_stream(path)) {
    files_[path] = {fs::path(path)};
    return;
  }
  if (refuses(flag, path, objection_to_place(flag, path, false))) return;
  const fs::path target = platform::real_path(path);
  if (kind == FileKind::markdown && is_step_summary(target) && kind_of(target) != kind) {
    files_[path] = {target, platform::read_file(target, 4 * caps::file_bytes)};
  } else if (!refuses(flag, path, objection_to_content(path, kind))) {
    remove_file(target);
    files_[path] = {target};
  }
}

bool Outputs::claim_folder(const std::string& flag, const std::string& path) {
  return !path.empty() && !refuses(flag, path, objection_to_place(flag, path, true));
}

std::string Outputs::objection_to_place(const std::string& flag, const std::string& path, bool is_folder) {
  if (path == "-") return "this takes a path; standard output is for the results or --json";
  if (path.starts_with('-')) return fmt::format("that is a flag; {} takes a path, such as ./{}", flag, path);
  const fs::path target = place_key(path);
  std::error_code ignored;
  if (!is_folder && (!fs::path(path).has_filename() || fs::is_directory(target, ignored)))
    return "that is a folder";
  if (const auto [other, is_new] = flags_.emplace(target, flag); !is_new) {
    std::erase_if(files_, [&](const auto& entry) { return place_key(entry.second.target) == target; });
    return fmt::format("{} and {} name the same file", other->second, flag);
  }
  if (const auto below = flags_.upper_bound(target);
      !is_folder && below != flags_.end() && platform::is_within(below->first, target))
    return fmt::format("{} needs that to be a folder", below->second);

  for (fs::path folder = is_folder ? target : target.parent_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (fs::is_directory(folder, ignored)) break;
    const auto is_folder_itself = [&](const auto& entry) { return place_key(entry.second.target) == folder; };
    if (fs::exists(folder, ignored) || (flags_.contains(folder) && flags_.at(folder) != flag &&
                                        std::ranges::any_of(files_, is_folder_itself)))
      return folder.filename().generic_string() + " is a file, and not a folder";
  }
  return "";
}

std::string Outputs::objection_to_content(const std::string& path, FileKind kind) const {
  const fs::path target = platform::real_path(path);
  const auto overwrites = [](const std::string& what) { return "that would overwrite " + what; };
  if (const auto input = inputs_.find(target); input != inputs_.end()) return overwrites(input->second);
  // A flag that is taken for a switch swallows the path after it, so these names are refused even if free.
  for (const fs::path& name : {fs::path(path), target}) {
    if (load::is_project_file(name)) return overwrites("the project file");
    if (is_yaml(name)) return overwrites("a scenario");
    if (has_extension(name, ".ensemble")) return overwrites("an ensemble");
    if (kind != FileKind::trace && has_extension(name, ".json")) return overwrites("a trace");
    if (has_extension(name, ".jsonl") || (kind != FileKind::table && has_extension(name, ".csv")))
      return overwrites("a recording");
  }
  if (kind == FileKind::trace && is_golden(path))
    return "that is the place of a golden, which only 'carrysim update' writes";
  if (const FileKind found = kind_of(target); found == FileKind::nothing || found == kind) return "";
  return overwrites(fmt::format("a file that is not {} from this carrysim; name another, or delete it first",
                                noun_for(kind)));
}

bool Outputs::is_golden(const fs::path& path) const {
  const fs::path target = platform::real_path(path);
  if (goldens_.contains(target)) return true;
  for (const fs::path& name : {fs::absolute(path).lexically_normal(), target}) {
    if (has_extension(name, ".json") && !golden_folder_of(name).empty()) return true;
  }
  if (kind_of(target) != FileKind::trace) return false;
  return std::ranges::any_of(golden_dirs_, [&](const fs::path& folder) {
    if (platform::is_within(target, folder)) return is_named_for_its_place(target, folder);
    if (!fs::is_directory(folder) || platform::is_within(platform::real_path("."), folder)) return false;
    return std::ranges::any_of(files_below(folder, fs::directory_options::follow_directory_symlink),
                               [&](const fs::path& golden) { return platform::real_path(golden) == target; });
  });
}

bool Outputs::refuses(const std::string& flag, const std::string& path, const std::string& error) {
  if (!error.empty()) refusals_.emplace(flag, Diagnostic{Location::of(flag + " " + path), error});
  return !error.empty();
}

void Outputs::throw_if_refused() const {
  std::vector<Diagnostic> problems;
  for (const auto& entry : refusals_) problems.push_back(entry.second);
  if (!problems.empty()) throw InputError(problems);
}

void Outputs::write(const std::string& path, std::string_view content) const {
  const File& file = files_.at(path);
  if (file.kept.empty()) return platform::write_file(path, content);
  platform::write_file(path, (file.kept + "\n").append(content));
}

void Outputs::write(const std::string& path, const platform::Spool& content) const {
  platform::write_file(files_.at(path).target, content);
}

bool create_file(const fs::path& path, std::string_view content) {
  if (std::error_code ignored; fs::exists(fs::symlink_status(path, ignored))) return false;
  platform::write_file(path, content);
  return true;
}

void require_own_golden(const Case& source) {
  const fs::path& golden = source.golden;
  const auto refuse = [&](const std::string& why) {
    throw InputError(Location::of(golden.generic_string()), why);
  };
  // The first owner has the best right, and a copy that is tried out elsewhere has none.
  const std::vector<fs::path> owners = owners_of(golden);
  const auto is_source = [&](const fs::path& owner) { return is_same_file(owner, source.file); };
  const auto rival = std::ranges::find_if(owners, [&](const fs::path& owner) {
    return !is_source(owner) &&
           (!is_source(owners.front()) || owner.parent_path() == owners.front().parent_path());
  });
  if (rival != owners.end())
    refuse(fmt::format("this is the golden of {}; rename {}", rival->string(), source.file.generic_string()));

  const FileKind kind = kind_of(golden);
  if (kind == FileKind::nothing && !is_yaml(platform::real_path(golden))) return;
  if (fs::is_symlink(golden) && (kind != FileKind::trace || scenario_in(golden) != source.name))
    refuse("this is a link to something other than the golden of " + source.name + "; delete it first");
  if (kind != FileKind::trace && kind != FileKind::damaged_trace && kind != FileKind::lfs_pointer)
    refuse("this is not a trace from this carrysim, so it is not replaced; move or delete it first");
}

void write_golden(const Case& source, const platform::Spool& trace) {
  require_own_golden(source);
  platform::write_file(source.golden, trace);
}

void write_ensemble(const fs::path& file, std::string_view content) {
  if (fs::is_symlink(file) && kind_of(file) != FileKind::ensemble)
    throw InputError(Location::of(file.generic_string()),
                     "this is a link to something other than an ensemble; delete it first");
  platform::write_file(file, content);
}

std::vector<fs::path> find_orphans(const Discovery& discovery, const std::vector<fs::path>& goldens_in_use) {
  std::set<fs::path> in_use(goldens_in_use.begin(), goldens_in_use.end());
  for (const fs::path& golden : goldens_in_use) {
    if (fs::is_symlink(golden)) in_use.insert(platform::real_path(golden));
  }
  const auto was_found = [&](const fs::path& owner) {
    return std::ranges::any_of(discovery.cases,
                               [&](const Case& found) { return is_same_file(found.file, owner); });
  };
  std::vector<fs::path> orphans;
  for (const fs::path& folder : discovery.covered_golden_dirs) {
    if (!fs::is_directory(folder)) continue;
    for (const fs::path& file : files_below(folder, fs::directory_options::none)) {
      if (file.extension() != ".json" || in_use.contains(file) || in_use.contains(platform::real_path(file)))
        continue;
      if (kind_of(file) != FileKind::trace || !std::ranges::all_of(owners_of(file), was_found)) continue;
      // Any other folder that --golden-dir names may hold traces that never were goldens.
      if (golden_folder_of(file) == fs::absolute(folder) || is_named_for_its_place(file, folder))
        orphans.push_back(file);
    }
  }
  return orphans;
}

void remove_orphan(const fs::path& golden, const fs::path& ensemble) {
  remove_file(golden);
  if (kind_of(ensemble) == FileKind::ensemble) remove_file(ensemble);
}

}  // namespace carrysim::suite
