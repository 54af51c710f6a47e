#include "explore/results/results.hpp"

#include <fmt/core.h>

#include "core/random.hpp"
#include "core/text.hpp"
#include "explore/stored.hpp"
#include "trace/records.hpp"

namespace carrysim::explore {
namespace {

constexpr const char* a_result = "the --json output of sweep or hunt";

template <class Whole>
Node whole_node(Whole value) {
  return {Node::Kind::literal, std::to_string(value)};
}

Node provenance_node(const char* command, const Provenance& provenance, suite::Status status) {
  Node shard = Node::map()
                   .add("index", whole_node(provenance.shard.index))
                   .add("count", whole_node(provenance.shard.count));
  return Node::map()
      .add("format", whole_node(result_format))
      .add("command", Node::of(command))
      .add("scenario", Node::of(provenance.scenario))
      .add("status", status_node(status, provenance.interrupted))
      .add("fingerprint", Node::of(provenance.fingerprint))
      .add("shard", std::move(shard))
      .add("interrupted", Node::boolean(provenance.interrupted));
}

Provenance read_provenance(const Stored& root) {
  const suite::Shard shard{static_cast<std::uint64_t>(root["shard"]["index"].count()),
                           static_cast<std::uint64_t>(root["shard"]["count"].count())};
  if (shard.index < 1 || shard.index > shard.count) root.refuse("its shard makes no sense");
  return {root["scenario"].text(), root["fingerprint"].text(), shard, root["interrupted"].flag()};
}

TrialFailure read_failure(const Stored& item) {
  std::vector<EngineName> engines;
  for (const Stored& name : item.has("engines") ? item["engines"].items() : std::vector<Stored>()) {
    const std::optional<EngineName> engine = enum_named<EngineName>(engine_names, name.text());
    if (!engine) name.refuse("it names an unknown engine");
    engines.push_back(*engine);
  }
  return {{item["check"].text(), item.text_or_empty("body"), item.text_or_empty("other"),
           item.text_or_empty("id"), std::move(engines)},
          item["time"].number(),
          item["message"].text()};
}

Node rate_node(Count hits, Count runs) {
  const Rate rate(hits, runs);
  return Node::map()
      .add("count", whole_node(hits))
      .add("rate", Node::number(to_digits(rate.value, 6)))
      .add("interval",
           Node::list({Node::number(to_digits(rate.low, 6)), Node::number(to_digits(rate.high, 6))}));
}

Node skips_node(const Skips& skips) {
  Node node = Node::map().add("count", whole_node(skips.count));
  if (skips.count > 0) node.add("first_run", whole_node(skips.first)).add("reason", Node::of(skips.reason));
  return node;
}

Skips read_skips(const Stored& item) {
  const Count count = item["count"].count();
  return count == 0 ? Skips{} : Skips{count, item["first_run"].count(), item["reason"].text()};
}

Node summary_node(const Summary& summary) {
  if (summary.count == 0) return {};
  return Node::map()
      .add("mean", trace::rounded_node(summary.mean()))
      .add("worst", Node::number(summary.worst))
      .add("worst_run", whole_node(summary.worst_run))
      .add("runs", whole_node(summary.count))
      .add("sum_millionths", whole_node(summary.millionths));
}

Summary read_summary(const Stored& item) {
  const Summary summary{item["runs"].count(), item["sum_millionths"].integer(), item["worst"].number(),
                        item["worst_run"].count()};
  if (summary.count > 0 && std::abs(summary.mean()) > Summary::most_summed) item.refuse("a sum is too large");
  return summary;
}

Node group_node(const Provenance& provenance, const FailureGroup& found) {
  Node node = to_node(found.failure)
                  .add("runs", whole_node(found.runs))
                  .add("steered_runs", whole_node(found.steered_runs))
                  .add("first_run", whole_node(found.first.run))
                  .add("steered_attempt", whole_node(found.first.steered))
                  .add("shrunk", Node::boolean(found.shrunk))
                  .add("file_name", Node::of(file_name_of(provenance, found)))
                  .add("yaml", Node::of(found.yaml));
  if (!found.original_yaml.empty())
    trace::add_text(node, "original_file_name", original_file_name_of(provenance, found));
  trace::add_text(node, "original_yaml", found.original_yaml);
  trace::add_text(node, "folder", found.folder);
  return node;
}

FailureGroup read_group(const Stored& item) {
  return {.runs = item["runs"].count(),
          .steered_runs = item["steered_runs"].count(),
          .first = {item["first_run"].count(), item["steered_attempt"].count()},
          .failure = read_failure(item),
          .yaml = item["yaml"].text(),
          .shrunk = item["shrunk"].flag(),
          .original_yaml = item.text_or_empty("original_yaml"),
          .folder = item.text_or_empty("folder")};
}

HuntResult read_hunt(const Stored& root) {
  Tally tally{.runs = root["runs"].count(),
              .failed = root["failed"]["count"].count(),
              .dropped = root["dropped"]["count"].count(),
              .steered = root["steered"]["runs"].count(),
              .steered_failed = root["steered"]["failed_runs"].count(),
              .invalid = read_skips(root["skipped"]["invalid"]),
              .overlapping = read_skips(root["skipped"]["overlapping"])};
  for (const Stored& item : root["checks"].items()) {
    if (const Count count = item["count"].count(); count > 0) tally.failed_by_check[item.node().key] = count;
  }
  for (const Stored& item : root["findings"].items())
    tally.groups[read_failure(item).signature] = read_group(item);
  for (std::size_t i = 0; i < quantities.size(); ++i) {
    if (root["metrics"].has(quantities[i].name))
      tally.summaries[i] = read_summary(root["metrics"][quantities[i].name]);
  }
  return {read_provenance(root), root["seed"].count(), std::move(tally)};
}

Node cell_node(const SweepResult& result, const Cell& cell) {
  Node settings = Node::map();
  for (Node& value : result.settings(cell))
    settings.add(result.axes[settings.items.size()].path, std::move(value));
  Node failures = Node::list();
  for (const TrialFailure& failure : cell.trial.failures) failures.items.push_back(to_node(failure));
  Node metrics = Node::map();
  for (std::size_t i = 0; i < quantities.size(); ++i)
    metrics.add(quantities[i].name, Node::number(cell.trial.measures[i].value_or(infinity)));

  Node node = Node::map().add("index", whole_node(cell.index)).add("settings", std::move(settings));
  node.add("status", Node::of(std::string(name_of(cell.trial.status()))));
  if (!cell.trial.ran()) node.add("error", Node::of(cell.trial.errors.front().message));
  return node.add("failures", std::move(failures)).add("metrics", std::move(metrics));
}

Cell read_cell(const Stored& item) {
  Cell cell{static_cast<std::uint64_t>(item["index"].count())};
  if (item.has("error")) cell.trial = {Trial::Start::invalid, {{{}, item["error"].text()}}};
  for (const Stored& failure : item["failures"].items()) cell.trial.failures.push_back(read_failure(failure));
  const Stored metrics = item["metrics"];
  for (std::size_t i = 0; i < quantities.size(); ++i) {
    if (metrics.has(quantities[i].name)) cell.trial.measures[i] = metrics[quantities[i].name].number();
  }
  return cell;
}

SweepResult read_sweep(const Stored& root) {
  SweepResult result{read_provenance(root)};
  double size = 1;
  for (const Stored& item : root["axes"].items()) {
    result.axes.push_back({item["path"].text(), item["values"].node().items});
    size *= static_cast<double>(result.axes.back().values.size());
  }
  if (result.axes.empty() || size < 1 || size > most_cells) root.refuse("its axes make no sense");
  for (const Stored& item : root["cells"].items()) result.cells.push_back(read_cell(item));
  return result;
}

}  // namespace

Node status_node(suite::Status status, bool interrupted) {
  return Node::of(
      std::string(interrupted && status == suite::Status::passed ? "interrupted" : name_of(status)));
}

Node to_node(const TrialFailure& failure) {
  Node node = Node::map();
  trace::add_text(node, "check", failure.signature.check);
  trace::add_text(node, "body", failure.signature.body);
  trace::add_text(node, "other", failure.signature.other);
  trace::add_text(node, "id", failure.signature.id);
  trace::add_engines(node, failure.signature.engines);
  return node.add("time", Node::number(failure.time)).add("message", Node::of(failure.message));
}

Node to_node(const HuntResult& result) {
  const Tally& tally = result.tally;
  Node checks = Node::map();
  for (const auto& [check, count] : tally.failed_by_check) checks.add(check, rate_node(count, tally.runs));
  Node metrics = Node::map();
  for (std::size_t i = 0; i < quantities.size(); ++i)
    metrics.add(quantities[i].name, summary_node(tally.summaries[i]));
  Node findings = Node::list();
  for (const FailureGroup* found : result.groups())
    findings.items.push_back(group_node(result.provenance, *found));

  return provenance_node("hunt", result.provenance, result.status())
      .add("seed", whole_node(result.seed))
      .add("draws", whole_node(tally.draws()))
      .add("skipped", Node::map()
                          .add("overlapping", skips_node(tally.overlapping))
                          .add("invalid", skips_node(tally.invalid)))
      .add("runs", whole_node(tally.runs))
      .add("failed", rate_node(tally.failed, tally.runs))
      .add("checks", std::move(checks))
      .add("dropped", rate_node(tally.dropped, tally.runs))
      .add("steered", Node::map()
                          .add("runs", whole_node(tally.steered))
                          .add("failed_runs", whole_node(tally.steered_failed)))
      .add("metrics", std::move(metrics))
      .add("findings", std::move(findings));
}

Node to_node(const SweepResult& result) {
  Node axes = Node::list();
  for (const Axis& axis : result.axes)
    axes.items.push_back(Node::map().add("path", Node::of(axis.path)).add("values", Node::list(axis.values)));
  Node cells = Node::list();
  for (const Cell& cell : result.cells) cells.items.push_back(cell_node(result, cell));
  return provenance_node("sweep", result.provenance, result.status())
      .add("axes", std::move(axes))
      .add("cells", std::move(cells));
}

StoredResult read_result(const std::filesystem::path& file) {
  const Node document = Stored::read(file, a_result);
  const Stored root(document, file, a_result);
  const std::string& command = root["command"].text();
  root.require_format(result_format);
  if (command == "hunt") return read_hunt(root);
  if (command != "sweep") root.refuse("it is from another command");
  return read_sweep(root);
}

std::string file_name_of(const Provenance& provenance, const FailureGroup& found) {
  std::string name = provenance.scenario.substr(provenance.scenario.rfind('/') + 1).substr(0, 100) + "_" +
                     found.failure.signature.check.substr(0, 20);
  const auto is_awkward = [](unsigned char c) { return c > 127 || std::isalnum(c) == 0; };
  std::ranges::replace_if(name, is_awkward, '_');
  name.erase(0, name.find_first_not_of('_'));  // That would make it a fragment.
  return fmt::format("{}_{:08x}.yaml", name, stable_hash(found.yaml) >> 32U);
}

std::string original_file_name_of(const Provenance& provenance, const FailureGroup& found) {
  return "original/" + file_name_of(provenance, found);
}

}  // namespace carrysim::explore
