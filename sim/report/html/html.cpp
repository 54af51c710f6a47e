#include "report/html/html.hpp"
#include "platform/system.hpp"

#include "assets/store.hpp"
#include "core/text.hpp"
#include "load/catalog.hpp"
#include "report/explain.hpp"
#include "report/html/page.hpp"
#include "report/html/replay.hpp"
#include "report/json.hpp"
#include "suite/parallel.hpp"
#include "trace/records.hpp"

namespace carrysim::report {
namespace {

// A replay is left out if the page's replays would come to more bytes than this.
constexpr std::size_t page_with_failure = 40'000'000;
constexpr std::size_t page_with_pass = 8'000'000;

Node remark_node(const std::string& label, const std::string& text) {
  return Node::map().add("label", Node::of(label)).add("text", Node::of(text));
}

Node explanations_node(const suite::Outcome& outcome) {
  Node list = Node::list();
  for (const Explanation& explanation : explanations(outcome)) {
    const bool is_check = enum_named<Check>(check_names, explanation.title).has_value();
    const std::string text =
        explanation.title == "error" ? to_string({explanation.where, explanation.text}) : explanation.text;
    list.items.push_back(remark_node(explanation.title, text)
                             .add("in_trace", Node::boolean(is_check || !explanation.details.empty())));
  }
  return list;
}

/// An `Entry` of viewer/src/data/report.ts, without its replay. Of `compared`, only the diff is used.
Node entry_node(const suite::Outcome& outcome, const suite::Outcome& compared, suite::Status status,
                Node metrics) {
  Node entry = Node::map();
  entry.add("scenario", Node::of(outcome.source.title()));
  trace::add_text(entry, "status", name_of(status));
  trace::add_text(entry, "description", outcome.description);
  trace::add_text(entry, "note", aside(outcome));
  Node warnings = Node::list();
  for (const Diagnostic& warning : compared.warnings) warnings.items.push_back(Node::of(to_string(warning)));
  Node remarks = Node::list();
  for (const Remark& remark : explain(compared.diff))
    remarks.items.push_back(remark_node(remark.label, remark.text));
  entry.add("tags", Node::words(outcome.tags)).add("complaints", explanations_node(outcome));
  entry.add("warnings", std::move(warnings)).add("metrics", std::move(metrics));
  entry.add("diff", compared.golden == suite::GoldenState::compared ? to_node(compared.diff) : Node());
  return entry.add("remarks", std::move(remarks));
}

Node entry_node(const suite::Outcome& outcome, const suite::Outcome& compared) {
  return entry_node(outcome, compared, outcome.status(),
                    outcome.run ? to_node(outcome.run->findings.metrics) : Node::map());
}

using platform::shell_word;

std::string replay_command(const suite::Outcome& outcome, const suite::SuiteOptions& options) {
  std::string command = "carrysim run " + shell_word(outcome.source.file.generic_string());
  for (const std::string& change : outcome.source.with_engine(options.overrides))
    command += " --set " + shell_word(change);
  if (const auto& models = options.resources.models) {
    for (const std::string& file : models->plugins()) command += " --plugin " + shell_word(file);
  }
  return command + " --html replay.html";
}

auto key_of(const suite::Outcome& outcome) { return std::pair(outcome.source.file, outcome.engine); }

void add_engine_as_ghost(html::PackedReplay& replay, Node& entry, const html::PackedReplay& ghost,
                         EngineName engine) {
  replay.golden = ghost.actual;
  *entry.find("diff") = {};
  entry.find("remarks")->items.clear();
  entry.add("ghost_name", Node::of(std::string(title_of(engine))));
}

std::string page_of_one(Node entry, const std::optional<html::PackedReplay>& replay) {
  html::Page page;
  if (replay) replay->attach_to(page, entry);
  return page.finish(Node::map().add("entries", Node::list({std::move(entry)})));
}

}  // namespace

bool has_viewer() { return !html::bundle().empty(); }

void require_viewer(const std::string& feature) {
  if (has_viewer()) return;
  throw InputError(
      {}, feature +
              " needs the viewer, which this carrysim was built without; install Node.js 18 or later "
              "and npm, and build again with -DCARRYSIM_VIEWER=ON");
}

void SuitePage::take_replay(suite::Outcome& outcome) {
  if (outcome.replay) replays_.try_emplace(key_of(outcome), std::move(*outcome.replay), options_.resources);
}

std::string SuitePage::finish(const suite::SuiteResult& result) {
  const std::vector<suite::Outcome>& outcomes = result.outcomes;
  const auto passed = [&](std::size_t i) { return outcomes[i].status() == suite::Status::passed; };
  Node entries = Node::list();
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    entries.items.push_back(entry_node(outcomes[i], outcomes[i]));
    if (replays_.contains(key_of(outcomes[i]))) order.push_back(i);
  }
  std::ranges::stable_sort(order, {}, passed);
  // A golden that differs has more to tell than another engine.
  for (const std::size_t i : order) {
    for (const EngineName engine : options_.engines) {
      const auto other = replays_.find({outcomes[i].source.file, engine});
      if (engine != outcomes[i].engine && other != replays_.end() && outcomes[i].diff.passes())
        add_engine_as_ghost(replays_.at(key_of(outcomes[i])), entries.items[i], other->second, engine);
    }
  }

  html::Page page;
  const auto replay_of = [&](std::size_t n) -> auto& { return replays_.at(key_of(outcomes[order[n]])); };
  suite::run_in_order(
      order.size(), options_.jobs,
      [&](std::size_t n) { replay_of(n).add_ghost(outcomes[order[n]], options_.resources); },
      [&](std::size_t n) {
        const html::PackedReplay replay = std::move(replay_of(n));
        Node& entry = entries.items[order[n]];
        if (n == 0 || page.attached_bytes() + replay.bytes() <=
                          (passed(order[n]) ? page_with_pass : page_with_failure)) {
          replay.attach_to(page, entry);
        } else {
          trace::add_text(entry, "command", replay_command(outcomes[order[n]], options_));
        }
        return true;
      });
  return page.finish(Node::map().add("tally", Node::of(tally(result))).add("entries", std::move(entries)));
}

std::string html_report(const std::vector<suite::Outcome>& outcomes, std::vector<suite::Outcome> compared,
                        const load::Resources& resources) {
  // Of two, the one to look at is the one that fails.
  const std::size_t shown = outcomes.back().status() > outcomes.front().status() ? outcomes.size() - 1 : 0;
  suite::Outcome& own = compared[shown];
  suite::Outcome& other = compared[outcomes.size() - 1 - shown];
  Node entry = entry_node(outcomes[shown], own);
  if (!own.replay) return page_of_one(std::move(entry), std::nullopt);
  html::PackedReplay replay(std::move(*own.replay), resources);
  if (&other != &own && other.replay)
    add_engine_as_ghost(replay, entry, {std::move(*other.replay), resources}, other.engine);
  replay.add_ghost(own, resources);
  return page_of_one(std::move(entry), replay);
}

TracePage html_report(const std::filesystem::path& trace, const std::optional<std::filesystem::path>& ghost,
                      const std::optional<std::filesystem::path>& scenario_folder) {
  const load::Resources resources{.meshes = std::make_shared<assets::MeshStore>()};
  html::PackedReplay replay;
  const auto read = [&](const std::filesystem::path& file, const char* whose) {
    html::StoredRun run = html::StoredRun::read(file);
    html::Folders folders = html::likely_folders(file, run.trace.scenario);
    if (scenario_folder) folders.insert(folders.begin(), *scenario_folder);
    replay.shapes.find(run.trace.settings, folders, resources, whose);
    return run;
  };
  const html::StoredRun actual = read(trace, "the shape in");
  replay.actual = actual.packed(resources);
  const suite::Outcome bare{.source = {.name = actual.trace.scenario}};
  suite::Outcome compared;
  if (ghost) {
    const html::StoredRun golden = read(*ghost, "the ghost's shape in");
    compared = {.golden = suite::GoldenState::compared, .diff = compare(golden.trace, actual.trace)};
    replay.golden = golden.packed(resources);
  }
  Node entry = entry_node(bare, compared, actual.trace.passed ? suite::Status::passed : suite::Status::failed,
                          trace::to_node(actual.trace.metrics));
  // Two traces of one name are a run and its golden. Otherwise their files say best what they are.
  if (ghost && ghost->stem() != trace.stem())
    entry.add("ghost_name", Node::of(ghost->stem().generic_string()));
  return {page_of_one(std::move(entry), replay), replay.shapes.warnings()};
}

}  // namespace carrysim::report
