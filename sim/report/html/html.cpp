#include "report/html/html.hpp"

#include "core/text.hpp"
#include "report/explain.hpp"
#include "report/html/bundle.hpp"
#include "report/html/replay.hpp"
#include "report/json.hpp"
#include "load/catalog.hpp"
#include "assets/store.hpp"
#include "suite/parallel.hpp"
#include "trace/reader.hpp"
#include "trace/records.hpp"

namespace carrysim {
namespace {

/// How much of a report a kind of scenario may take.
struct Allowance {
  Tick states;             ///< Of one replay: ticks × moving entities.
  std::size_t page_bytes;  ///< Its replay is left out if the page's replays would come to more.
};

constexpr Allowance for_failure{400'000, 40'000'000};
constexpr Allowance for_pass{30'000, 8'000'000};

bool can_replay(const Outcome& outcome) {
  return outcome.run && !outcome.run->timed_out && outcome.run->death.empty();
}

Node remark_node(const std::string& label, const std::string& text) {
  return Node::map().add("label", Node::of(label)).add("text", Node::of(text));
}

Node complaints_node(const Outcome& outcome) {
  Node list = Node::list();
  for (const Complaint& complaint : complaints(outcome)) {
    const bool is_check = std::ranges::find(check_names, complaint.title) != check_names.end();
    const std::string text =
        complaint.title == "error" ? to_string({complaint.where, complaint.text}) : complaint.text;
    list.items.push_back(remark_node(complaint.title, text)
                             .add("in_trace", Node::boolean(is_check || !complaint.details.empty())));
  }
  return list;
}

/// An `Entry` of viewer/src/data/report.ts, without its replay. Of `compared`, only the diff is used.
Node entry_node(const Outcome& outcome, const Outcome& compared, Status status, Node metrics) {
  Node entry = Node::map();
  entry.add("scenario", Node::of(outcome.source.name));
  add_text(entry, "status", name_of(status));
  add_text(entry, "description", outcome.description);
  add_text(entry, "note", aside(outcome));
  Node warnings = Node::list();
  for (const Diagnostic& warning : compared.warnings) warnings.items.push_back(Node::of(to_string(warning)));
  Node remarks = Node::list();
  for (const Remark& remark : explain(compared.diff))
    remarks.items.push_back(remark_node(remark.label, remark.text));
  entry.add("tags", Node::words(outcome.tags)).add("complaints", complaints_node(outcome));
  entry.add("warnings", std::move(warnings)).add("metrics", std::move(metrics));
  entry.add("diff", compared.golden == GoldenState::compared ? to_node(compared.diff) : Node());
  return entry.add("remarks", std::move(remarks));
}

Node entry_node(const Outcome& outcome, const Outcome& compared) {
  return entry_node(outcome, compared, outcome.status(),
                    outcome.run ? to_node(outcome.run->findings.metrics) : Node::map());
}

Node metrics_node(const MetricTable& table) {
  Node node = Node::map();
  for (const auto& [name, metrics] : table) {
    Node row = Node::map();
    for (const auto& [metric, value] : metrics) row.add(metric, Node::number(value));
    node.add(name, std::move(row));
  }
  return node;
}

std::string shell_word(const std::string& word) { return "'" + replaced(word, {{"'", R"('\'')"}}) + "'"; }

std::string replay_command(const Outcome& outcome, const SuiteOptions& options) {
  std::string command = "carrysim run " + shell_word(outcome.source.file.string());
  for (const std::string& change : options.overrides) command += " --set " + shell_word(change);
  if (const auto& models = options.resources.models) {
    for (const std::string& file : models->plugins()) command += " --plugin " + shell_word(file);
  }
  return command + " --html replay.html";
}

/// `run` does not judge by the golden, so one that is damaged costs only the ghost.
Outcome with_golden(Outcome outcome) {
  const std::filesystem::path& file = outcome.source.golden;
  if (std::error_code ignored; !can_replay(outcome) || outcome.run->trace.empty() || !outcome.keeps_golden ||
                               !std::filesystem::exists(file, ignored)) {
    return outcome;
  }
  try {
    outcome.diff = compare(parse_trace(read_trace_text(file), file),
                           parse_trace(outcome.run->trace, outcome.source.file));
    outcome.golden = GoldenState::compared;
  } catch (const InputError& error) {
    outcome.warnings.insert(outcome.warnings.end(), error.problems().begin(), error.problems().end());
  }
  return outcome;
}

std::string page_of_one(Node entry, const std::optional<html::Replay>& replay) {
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

std::string html_report(const SuiteResult& result, const SuiteOptions& options) {
  const std::vector<Outcome>& outcomes = result.outcomes;
  const auto passed = [&](std::size_t i) { return outcomes[i].status() == Status::passed; };
  Node entries = Node::list();
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    entries.items.push_back(entry_node(outcomes[i], outcomes[i]));
    if (can_replay(outcomes[i])) order.push_back(i);
  }
  std::ranges::stable_sort(order, {}, passed);

  html::Page page;
  std::vector<html::Replay> replays(order.size());
  const auto allowance = [&](std::size_t n) { return passed(order[n]) ? for_pass : for_failure; };
  run_in_order(
      order.size(), options.jobs,
      [&](std::size_t n) {
        replays[n] = html::record_replay(outcomes[order[n]], options, allowance(n).states);
      },
      [&](std::size_t n) {
        const html::Replay replay = std::move(replays[n]);
        Node& entry = entries.items[order[n]];
        if (n == 0 || page.attached_bytes() + replay.bytes() <= allowance(n).page_bytes) {
          replay.attach_to(page, entry);
        } else {
          add_text(entry, "command", replay_command(outcomes[order[n]], options));
        }
        return true;
      });
  return page.finish(Node::map().add("tally", Node::of(tally(result))).add("entries", std::move(entries)));
}

std::string html_report(const Outcome& outcome, const SuiteOptions& options) {
  const Outcome compared = with_golden(outcome);
  std::optional<html::Replay> replay;
  if (can_replay(outcome)) replay = html::record_replay(compared, options, for_failure.states);
  return page_of_one(entry_node(outcome, compared), replay);
}

TracePage html_report(const std::filesystem::path& trace, const std::optional<std::filesystem::path>& ghost,
                      const std::optional<std::filesystem::path>& scenario_folder) {
  const Resources resources{.meshes = std::make_shared<MeshStore>()};
  html::Replay replay;
  const auto read = [&](const std::filesystem::path& file, const char* whose) {
    html::StoredRun run = html::StoredRun::read(file);
    html::Folders folders = html::likely_folders(file, run.trace.scenario);
    if (scenario_folder) folders.insert(folders.begin(), *scenario_folder);
    replay.shapes.find(run.trace.settings, folders, resources, whose);
    return run;
  };
  const html::StoredRun actual = read(trace, "the shape in");
  replay.actual = actual.packed(resources);
  const Outcome bare{.source = {.name = actual.trace.scenario}};
  Outcome compared;
  if (ghost) {
    const html::StoredRun golden = read(*ghost, "the ghost's shape in");
    compared = {.golden = GoldenState::compared, .diff = compare(golden.trace, actual.trace)};
    replay.golden = golden.packed(resources);
  }
  Node entry = entry_node(bare, compared, actual.trace.passed ? Status::passed : Status::failed,
                          metrics_node(actual.trace.metrics));
  // Two traces of one name are a run and its golden. Otherwise their files say best what they are.
  if (ghost && ghost->stem() != trace.stem()) entry.add("ghost_name", Node::of(ghost->stem().string()));
  return {page_of_one(std::move(entry), replay), replay.shapes.warnings()};
}

}  // namespace carrysim
