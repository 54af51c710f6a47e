#include "cli/flags.hpp"

#include <sstream>

#include "assets/store.hpp"
#include "core/json_text.hpp"
#include "core/text.hpp"
#include "platform/system.hpp"
#include "report/text/terminal.hpp"

namespace carrysim::cli {
namespace {

/// Each once.
std::vector<EngineName> engines_named(const std::vector<std::string>& typed) {
  const std::vector<std::string> known(engine_names.begin(), engine_names.end());
  std::vector<EngineName> engines;
  for (const std::string& name : split_at_commas(typed)) {
    const Location where = Location::of("--engine " + name);
    const std::optional<EngineName> engine = enum_named<EngineName>(engine_names, name);
    if (!engine) throw InputError(where, "expected " + either_of(known) + suggestion(name, known));
    try {
      dynamics::engine_type(*engine).require();
    } catch (const std::domain_error& obstacle) {
      throw InputError(where, obstacle.what());
    }
    if (std::ranges::find(engines, *engine) == engines.end()) engines.push_back(*engine);
  }
  if (engines.empty() && !typed.empty())
    throw InputError(Location::of("--engine"), "expected " + either_of(known));
  return engines;
}

}  // namespace

SharedFlags::SharedFlags() {
  options_.jobs = platform::available_cores();
  options_.resources.meshes = std::make_shared<assets::MeshStore>();
}

Option SharedFlags::json_flag() { return {"--json", "", &json_, "Print one JSON object instead of text"}; }

Option SharedFlags::set_flag() {
  return {"--set", "PATH=VALUE", &options_.overrides,
          "Override a scenario key with a YAML value; repeatable"};
}

Option SharedFlags::engine_flag() {
  return {"--engine", "NAME", &engines_,
          "Run on bullet or jolt, whatever the scenario says, or on both: bullet,jolt"};
}

Option SharedFlags::timeout_flag() {
  return {"--timeout", "SECONDS", &timeout_,
          "Fail a scenario that takes longer than this on the clock (default: no limit)"};
}

Option SharedFlags::jobs_flag() {
  return {"-j,--jobs", "N", &options_.jobs, "How many runs at once (default: all cores)"};
}

Option SharedFlags::golden_dir_flag() {
  return {"--golden-dir", "DIR", &options_.golden_dir,
          "Where goldens are (default: the project's, or golden, beside scenarios)"};
}

Option SharedFlags::shard_flag() {
  return {"--shard", "I/N", &shard_, "Only the Ith of N parts, counted from 1"};
}

std::vector<Option> SharedFlags::suite_flags(std::vector<Option> more) {
  more.insert(more.begin(), {shard_flag(), golden_dir_flag(), json_flag()});
  return selection_flags(std::move(more));
}

std::vector<Option> SharedFlags::selection_flags(std::vector<Option> more) {
  options_.resources.is_suite = true;
  suite::Selection& selection = options_.selection;
  more.insert(
      more.begin(),
      {{"PATH", "", &options_.paths, "Scenario files and folders (default: the project's, or scenarios)"},
       {"--filter", "PATTERN", &selection.names,
        "Only names that hold this text or match this glob; repeatable"},
       {"--tag", "TAG", &selection.tags, "Only scenarios with this tag; repeatable"},
       {"--exclude-tag", "TAG", &selection.excluded_tags, "Leave out scenarios with this tag; repeatable"},
       plugin_flag(),
       jobs_flag()});
  return more;
}

suite::SuiteOptions SharedFlags::options(suite::Depth depth, const std::filesystem::path& scenario) const {
  require_within("--jobs", options_.jobs, 1, 1024);
  if (!(timeout_ >= 0))
    throw InputError(Location::of("--timeout"), "must be a number of seconds, or 0 for no limit");
  suite::SuiteOptions options = options_;
  options.depth = depth;
  options.engines = engines_named(engines_);
  options.selection.shard = suite::Shard::parse(shard_);
  std::set<std::filesystem::path> folders;
  if (options.resources.is_suite) {
    if (options.paths.empty()) options.paths = {suite::default_scenarios()};
    for (const suite::Case& found : suite::discover(options.paths).cases)
      folders.insert(found.file.parent_path());
  } else {
    folders = {scenario.parent_path()};
  }
  plugins_.adopt(folders);
  if (timeout_ > 0) options.run.time_limit = std::chrono::duration<double>(timeout_);
  options.resources.models = plugins_.load(timeout_);
  isolate_scenarios(options, plugins_.files());
  return options;
}

suite::Shard SharedFlags::shard_or_all() const {
  try {
    return suite::Shard::parse(shard_);
  } catch (const InputError&) {
    return {};
  }
}

std::vector<suite::Case> SharedFlags::known_cases() const {
  std::vector<std::string> paths = options_.paths;
  std::error_code ignored;
  std::erase_if(paths, [&](const std::string& path) { return !std::filesystem::exists(path, ignored); });
  if (paths.empty() && std::filesystem::is_directory(suite::default_scenarios(), ignored))
    paths = {suite::default_scenarios()};
  return suite::discover(paths, options_.golden_dir).cases;
}

void require_within(const std::string& flag, int value, int least, int most) {
  if (value < least || value > most)
    throw InputError(Location::of(flag),
                     "must be from " + std::to_string(least) + " to " + std::to_string(most));
}

std::vector<std::string> split_at_commas(const std::vector<std::string>& values) {
  std::vector<std::string> parts;
  for (const std::string& value : values) {
    std::istringstream text(value + ",");
    for (std::string part; std::getline(text, part, ',');) parts.push_back(part);
  }
  return parts;
}

Exit exit_for(suite::Status status) {
  return status == suite::Status::error    ? Exit::bad_input
         : status == suite::Status::failed ? Exit::failed
                                           : Exit::passed;
}

void print_json(const Node& node) { report::Terminal::raw(to_json(node, 3) + "\n"); }

}  // namespace carrysim::cli
