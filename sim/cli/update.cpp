#include <fmt/core.h>

#include <iostream>

#include "cli/flags.hpp"
#include "core/text.hpp"
#include "explore/drift/ensemble.hpp"
#include "report/json.hpp"
#include "report/text/terminal.hpp"
#include "trace/reader.hpp"

namespace carrysim::cli {
namespace {

using Tone = report::Terminal::Tone;

enum class Action { unchanged, created, updated, declined, refused };
constexpr std::array<const char*, 5> action_names{"unchanged", "created", "updated", "declined", "refused"};

/// What an outcome calls for. A golden with the same content in another layout is left as it is.
Action plan(const suite::Outcome& outcome) {
  if (!outcome.run || !outcome.run->passed() || outcome.golden == suite::GoldenState::newer)
    return Action::refused;
  if (outcome.golden == suite::GoldenState::missing) return Action::created;
  const trace::Diff& diff = outcome.diff;
  const bool differs = diff.verdict != trace::Verdict::identical || !diff.settings.empty() || diff.builds ||
                       diff.revisions || diff.is_old_format || !diff.renamed.empty();
  return outcome.golden == suite::GoldenState::damaged || differs ? Action::updated : Action::unchanged;
}

/// Empty for a damaged one. One of a newer format is not ours to replace, and throws.
std::optional<explore::Ensemble> replaceable_ensemble(const std::filesystem::path& file) {
  try {
    return explore::read_ensemble(file);
  } catch (const trace::NewerFormatError&) {
    throw;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

class UpdateCommand final : public Command {
 public:
  Usage usage() override {
    Option refused_set = flags_.set_flag();
    refused_set.help = "Refused: a golden records the scenario as it is written";
    return {"update",
            "Regenerate the goldens that differ, and say why",
            flags_.suite_flags(
                {flags_.engine_flag(),
                 flags_.timeout_flag(),
                 {"--review", "", &review_, "Ask about each golden before it is written or removed"},
                 {"--prune", "", &prune_, "Remove goldens that have no scenario; only in a full run"},
                 {"--ensemble", "N", &ensemble_runs_,
                  "Also store the spread of N nudged runs, for check --allow-drift; 20 is a good number"},
                 refused_set}),
            {"scenarios/doorway_carry.yaml", "--review --prune"}};
  }

  Exit run() override {
    suite::SuiteOptions options = flags_.options(suite::Depth::compare);
    options.keeps_new_goldens = true;
    if (!options.overrides.empty())
      throw InputError({}, "update refuses --set: change the scenario's file, so that its golden matches it");
    if (review_ && flags_.json())
      throw InputError({}, "--review shows each change as text, so it cannot go with --json");
    if (ensemble_runs_)
      require_within("--ensemble", *ensemble_runs_, explore::Ensemble::least_runs,
                     explore::Ensemble::most_runs);
    const suite::SuiteResult result =
        run_suite(options, [&](suite::Outcome& outcome) { take(outcome, options); });
    const std::vector<std::string> pruned = prune(result);

    if (flags_.json()) {
      print_json(Node::map()
                     .add("status", Node::of(std::string(name_of(worst_))))
                     .add("scenarios", records_)
                     .add("pruned", Node::words(pruned)));
    } else {
      std::vector<std::string> parts;
      for (std::size_t i = 0; i < counts_.size(); ++i) {
        if (counts_[i] > 0) parts.push_back(fmt::format("{} {}", counts_[i], action_names[i]));
      }
      if (!pruned.empty()) parts.push_back(fmt::format("{} pruned", pruned.size()));
      terminal_.line(parts.empty() ? "no scenario in this shard" : join(parts, ", "));
    }
    return exit_for(worst_);
  }

 private:
  void take(suite::Outcome& outcome, const suite::SuiteOptions& options) {
    Action action = plan(outcome);
    try {
      if (action == Action::created || action == Action::updated) require_own_golden(outcome.source);
    } catch (const InputError& error) {
      outcome.errors = error.problems();
      outcome.diff = {};
      outcome.golden = suite::GoldenState::unused;
      action = Action::refused;
    }
    report::Terminal::warnings(outcome.warnings);
    if (flags_.json()) {
      if (action == Action::refused) report::Terminal::errors(outcome.errors);
    } else {
      announce(outcome, action);
    }
    if (action == Action::created || action == Action::updated) {
      if (approved("Write " + outcome.source.golden.generic_string())) {
        write_golden(outcome.source, outcome.run->golden);
      } else {
        action = Action::declined;
      }
    }
    if (action == Action::refused || action == Action::declined) {
      worst_ = std::max(worst_, action == Action::refused && !outcome.errors.empty() ? suite::Status::error
                                                                                     : suite::Status::failed);
    }
    ++counts_[static_cast<std::size_t>(action)];
    const bool has_new_ensemble = renew_ensemble(outcome, action, options);
    if (!flags_.json()) return;
    records_.items.push_back(report::to_node(outcome, false)
                                 .add("action", Node::of(action_names[static_cast<std::size_t>(action)]))
                                 .add("ensemble_written", Node::boolean(has_new_ensemble)));
  }

  /// An ensemble belongs to its golden, so a new golden renews it unasked.
  bool renew_ensemble(const suite::Outcome& outcome, Action action, const suite::SuiteOptions& options) {
    if (!outcome.keeps_golden || action == Action::refused || action == Action::declined) return false;
    const std::filesystem::path file = explore::ensemble_file(outcome.source.golden);
    const bool exists = std::filesystem::exists(file);
    const std::optional<explore::Ensemble> old = exists ? replaceable_ensemble(file) : std::nullopt;
    if (!ensemble_runs_ && (!exists || (old && old->golden == explore::golden_hash(outcome.source.golden))))
      return false;

    const int runs = ensemble_runs_.value_or(old ? old->runs : explore::Ensemble::usual_runs);
    const explore::Ensemble ensemble = explore::run_ensemble(outcome.source, options, runs);
    if (ensemble == old) return false;
    if (action == Action::unchanged && !approved("Write " + file.generic_string())) return false;
    suite::write_ensemble(file, ensemble_text(ensemble));
    if (!flags_.json())
      terminal_.heading(exists ? "diff" : "new", exists ? Tone::notice : Tone::good, outcome.source.title(),
                        fmt::format("{}, of {} runs", file.generic_string(), runs));
    return true;
  }

  void announce(const suite::Outcome& outcome, Action action) const {
    const std::string name = outcome.source.title();
    if (action == Action::refused) {
      terminal_.heading("FAIL", Tone::bad, name, "its golden is left as it is");
      terminal_.complaints_about(outcome);
    } else if (action == Action::created) {
      terminal_.heading("new", Tone::good, name, outcome.source.golden.generic_string());
    } else if (outcome.golden == suite::GoldenState::damaged) {
      terminal_.heading("diff", Tone::notice, name, outcome.errors.front().message);
    } else if (action == Action::updated) {
      const bool same_motion = outcome.diff.verdict == trace::Verdict::identical;
      terminal_.heading("diff", Tone::notice, name,
                        fmt::format("{}{}", same_motion ? "same motion" : name_of(outcome.diff.verdict),
                                    outcome.diff.is_old_format ? "; now in format 2" : ""));
      terminal_.remarks(report::explain(outcome.diff), 6);
    }
  }

  std::vector<std::string> prune(const suite::SuiteResult& result) {
    std::vector<std::string> pruned;
    for (const std::filesystem::path& orphan : result.orphans) {
      if (!prune_) {
        report::Terminal::warnings(
            {{Location::of(orphan.generic_string()), "no scenario uses this golden; --prune removes it"}});
      } else if (approved("Remove " + orphan.generic_string() + ", which has no scenario")) {
        suite::remove_orphan(orphan, explore::ensemble_file(orphan));
        if (!flags_.json())
          terminal_.heading("gone", Tone::notice, orphan.generic_string(), "it had no scenario");
        pruned.push_back(orphan.generic_string());
      }
    }
    if (prune_ && !result.is_full)
      report::Terminal::warnings(
          {{{},
            "nothing was pruned: that takes a whole scenarios folder, no filter, and goldens "
            "in a folder of their own"}});
    return pruned;
  }

  /// The end of the input counts as quitting, so that a script never accepts by accident.
  bool approved(const std::string& question) {
    while (review_ && !quit_) {
      std::cerr << printable(question) << "? [y]es, [n]o, [a]ll, [q]uit: " << std::flush;
      std::string line;
      const bool answered = static_cast<bool>(std::getline(std::cin, line));
      const std::string answer = replaced(lowercase(line), {{" ", ""}, {"\r", ""}});
      if (answer == "y" || answer == "yes") return true;
      if (answer == "n" || answer == "no") return false;
      quit_ = !answered || answer == "q" || answer == "quit";
      review_ = answer != "a" && answer != "all";
    }
    return !quit_;
  }

  SharedFlags flags_;
  report::Terminal terminal_;
  std::optional<int> ensemble_runs_;
  bool review_ = false;
  bool prune_ = false;
  bool quit_ = false;
  suite::Status worst_ = suite::Status::passed;
  std::array<std::size_t, action_names.size()> counts_{};
  Node records_ = Node::list();
};

}  // namespace

std::unique_ptr<Command> update_command() { return std::make_unique<UpdateCommand>(); }

}  // namespace carrysim::cli
