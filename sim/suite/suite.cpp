#include "suite/suite.hpp"

#include <set>
#include <utility>

#include "core/text.hpp"
#include "load/load.hpp"
#include "platform/paths.hpp"
#include "simulation/simulation.hpp"
#include "suite/outputs.hpp"
#include "suite/parallel.hpp"
#include "trace/reader.hpp"

namespace carrysim::suite {
namespace {

/// Whether a stored text is ours, but for any CR that a checkout has added.
bool is_same_text(const platform::Spool& stored, const platform::Spool& ours) {
  std::uint64_t matched = 0;
  for (std::uint64_t offset = 0; offset < stored.size(); offset += platform::Spool::block_bytes) {
    std::string block = stored.read(offset, platform::Spool::block_bytes);
    if (stored.size() != ours.size()) std::erase(block, '\r');
    if (block != ours.read(matched, block.size())) return false;
    matched += block.size();
  }
  return matched == ours.size();
}

/// Most runs match their golden byte for byte, and need no parsing.
void compare_with_golden(Outcome& outcome) {
  const std::filesystem::path& file = outcome.source.golden;
  platform::Spool& ours = outcome.run->golden;
  outcome.golden = GoldenState::missing;
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return;

  outcome.golden = GoldenState::damaged;  // Until it has been read.
  platform::Spool stored = trace::read_trace_text(file);
  if (is_same_text(stored, ours)) {
    ours = {};
  } else {
    const trace::TraceStream golden = trace::open_trace(std::move(stored), file);
    outcome.diff = compare(golden, trace::open_trace(ours, outcome.source.file));
  }
  outcome.golden = GoldenState::compared;
}

/// Throws InputError if a warning that the scenario expects is not raised.
std::vector<Diagnostic> unexpected_warnings(const Scene& scene) {
  const Scenario& scenario = scene.scenario();
  const std::vector<Diagnostic> all = simulation::find_warnings(scene);
  std::vector<Diagnostic> rest = all;
  for (const std::string& part : scenario.expect_warning.value_or(std::vector<std::string>())) {
    const auto matches = [&](const Diagnostic& warning) {
      return warning.message.find(part) != std::string::npos;
    };
    if (std::ranges::none_of(all, matches)) {
      throw InputError(scenario.where,
                       "'expect_warning' lists " + quote(part) + ", but no warning says that");
    }
    std::erase_if(rest, matches);
  }
  // A fragment is shared, so its line alone does not say which scenario is meant.
  for (Diagnostic& warning : rest) {
    if (warning.where.file && *warning.where.file != *scenario.where.file)
      warning.message += " (in " + scenario.name + ")";
  }
  return rest;
}

/// A failure gets more of its ticks than a pass, and all of those around where it went wrong.
Replay finish_replay(ReplayRecorder& recorder, const Outcome& outcome, Depth depth) {
  std::vector<Tick> marked;
  const std::vector<Failure>& failures = outcome.run->findings.failures;
  if (const auto first = std::ranges::min_element(failures, {}, &Failure::expected); first != failures.end())
    marked.push_back(first->tick);
  for (const auto& difference : {outcome.diff.first, outcome.diff.worst}) {
    if (difference) marked.push_back(difference->tick);
  }
  const bool is_brief = depth != Depth::preview && outcome.status() == Status::passed;
  return recorder.finish(*outcome.run, is_brief ? 30'000 : 400'000, marked);
}

void run_and_compare(const Scene& scene, const SuiteOptions& options, Outcome& outcome) {
  judge::RunOptions run = options.run;
  run.write_golden = options.depth != Depth::run && outcome.keeps_golden;
  if (options.traces_failures) {
    run.write_trace = true;
    run.trace_sink = [&](std::string_view block) { outcome.artifact.append(block); };
  }
  outcome.run = run_scene(scene, run);
  try {
    if (run.write_golden && !outcome.run->timed_out) compare_with_golden(outcome);
  } catch (const InputError& error) {
    if (dynamic_cast<const trace::NewerFormatError*>(&error) != nullptr) outcome.golden = GoldenState::newer;
    std::ranges::copy(error.problems(), std::back_inserter(options.depth == Depth::preview ? outcome.warnings
                                                                                           : outcome.errors));
  }
  if (!options.keeps_new_goldens) outcome.run->golden = {};
  if (outcome.status() == Status::passed || outcome.run->timed_out) outcome.artifact = {};
}

/// False if the scenario's tags rule it out.
bool fill_in(Outcome& outcome, SuiteOptions options) {
  const auto began = std::chrono::steady_clock::now();
  if (const Case& source = outcome.source; source.is_broken_link) {
    throw InputError(Location::of(source.file.generic_string()),
                     "this is a link to " + std::filesystem::read_symlink(source.file).generic_string() +
                         ", which is not there, so no scenario behind it was run; mend or delete it");
  }
  if (const Case& source = outcome.source; !source.rival.empty()) {
    throw InputError(outcome.where, "this file and " + source.rival.generic_string() +
                                        " would share the golden " + source.golden.generic_string() +
                                        (source.rival.stem() == source.file.stem() &&
                                                 source.rival.extension() != source.file.extension()
                                             ? ""
                                             : " on Windows, which ignores case") +
                                        "; rename one");
  }
  Scenario scenario =
      load_scenario(outcome.source.file, outcome.source.with_engine(options.overrides), options.resources);
  if (!options.selection.accepts_tags(scenario.tags)) return false;
  scenario.name = outcome.source.name;
  outcome.engine = scenario.world.engine;
  if (!outcome.source.golden_is_given)
    outcome.source.golden = trace_of(outcome.engine, outcome.source.golden);
  outcome.source.golden_is_given = true;
  outcome.description = scenario.description;
  outcome.tags = scenario.tags;
  outcome.is_control = !scenario.expect_failure.empty();
  outcome.keeps_golden = scenario.golden;

  const Scene scene(scenario);
  outcome.warnings = unexpected_warnings(scene);
  if (const std::string fault = platform::fault_on_windows(outcome.source.name); !fault.empty())
    outcome.warnings.push_back({outcome.where, fault + ", so it cannot check this file out; rename it"});
  if (options.depth == Depth::load) return true;

  if (options.run.time_limit) *options.run.time_limit -= std::chrono::steady_clock::now() - began;
  std::optional<ReplayRecorder> recorder;
  if (options.records_replays)
    options.run.observers.emplace_back(std::bind_front(&ReplayRecorder::observe, &recorder.emplace(scene)));
  run_and_compare(scene, options, outcome);
  if (recorder && outcome.run && !outcome.run->timed_out)
    outcome.replay = finish_replay(*recorder, outcome, options.depth);
  return true;
}

/// The size of a golden is the best guess at the length of a run that can be had without loading anything.
std::vector<std::size_t> start_order(const std::vector<Case>& cases, const SuiteOptions& options) {
  if (options.jobs == 1 || options.fail_fast) return {};
  std::vector<std::uintmax_t> sizes;
  for (const Case& found : cases) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(found.golden, missing);
    sizes.push_back(missing ? 0 : size);
  }
  return largest_first(sizes, options.jobs);
}

InputError nothing_selected(const SuiteOptions& options, bool found_any) {
  const std::string place = join(options.paths, ", ");
  return {{},
          found_any ? "no scenario in " + place + " matches the filters"
                    : "no scenario in " + place +
                          "; a scenario is a .yaml or .yml file whose name does not start with '_'"};
}

}  // namespace

std::optional<Outcome> evaluate(const Case& source, const SuiteOptions& options) {
  if (options.delegate) return options.delegate(source, options);
  const auto began = std::chrono::steady_clock::now();
  Outcome outcome{.source = source,
                  .engine = source.engine.value_or(EngineName::bullet),
                  .where = {Location::of(source.file.generic_string()).file, 1, 1}};
  try {
    if (!fill_in(outcome, options)) return std::nullopt;
  } catch (const InputError& error) {
    outcome.errors = error.problems();
    outcome.artifact = {};
  }
  outcome.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  return outcome;
}

std::vector<Outcome> evaluate_on_engines(Case source, const SuiteOptions& options) {
  std::vector<Outcome> outcomes;
  for (std::size_t i = 0; i < std::max<std::size_t>(options.engines.size(), 1); ++i) {
    if (!options.engines.empty()) source.engine = options.engines[i];
    if (std::optional<Outcome> outcome = evaluate(source, options)) outcomes.push_back(std::move(*outcome));
  }
  compare_engines(outcomes);
  return outcomes;
}

SuiteResult run_suite(const SuiteOptions& options, const std::function<void(Outcome&)>& on_outcome) {
  const Selection& selection = options.selection;
  const Discovery discovery = discover(options.paths, options.golden_dir);
  std::vector<Case> cases = discovery.cases;
  std::erase_if(cases, [&](const Case& found) {
    return (!selection.accepts_name(found.name) && !found.is_broken_link) ||
           !selection.shard.contains(found.name);
  });

  SuiteResult result;
  std::vector<std::vector<Outcome>> slots(cases.size());
  std::size_t delivered = 0;
  run_in_order(
      cases.size(), options.jobs, [&](std::size_t i) { slots[i] = evaluate_on_engines(cases[i], options); },
      [&](std::size_t i) {
        ++delivered;
        bool all_passed = true;
        for (Outcome& slot : slots[i]) {
          Outcome& outcome = result.outcomes.emplace_back(std::move(slot));
          on_outcome(outcome);
          if (outcome.run) outcome.run->golden = {};
          outcome.artifact = {};
          outcome.replay.reset();
          all_passed &= outcome.status() == Status::passed;
        }
        return !options.fail_fast || all_passed;
      },
      start_order(cases, options));

  SuiteOptions just_load = options;
  just_load.depth = Depth::load;
  for (; delivered < cases.size(); ++delivered) {
    for (Outcome& outcome : evaluate_on_engines(cases[delivered], just_load))
      result.outcomes.emplace_back(std::move(outcome)).skipped = true;
  }
  // One shard of a matrix may well be empty, as long as some other is not.
  const auto is_selected = [&](const Case& found) {
    return selection.accepts_name(found.name) && evaluate(found, just_load);
  };
  if (result.outcomes.empty() && std::ranges::none_of(discovery.cases, is_selected)) {
    throw nothing_selected(options, !discovery.cases.empty());
  }

  result.is_full = options.depth == Depth::compare && selection.is_everything() &&
                   options.overrides.empty() && !discovery.covered_golden_dirs.empty();
  if (result.is_full) {
    std::vector<std::filesystem::path> in_use;
    std::set<std::filesystem::path> keepers;
    for (const Outcome& outcome : result.outcomes) {
      if (outcome.keeps_golden) keepers.insert(outcome.source.file);
    }
    for (const Case& found : cases) {
      for (const EngineName engine : all_engines) {
        if (keepers.contains(found.file)) in_use.push_back(trace_of(engine, found.golden));
      }
    }
    result.orphans = find_orphans(discovery, in_use);
  }
  return result;
}

}  // namespace carrysim::suite
