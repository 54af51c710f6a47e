#include "report/json.hpp"

#include "report/explain.hpp"
#include "trace/records.hpp"

namespace carrysim::report {
namespace {

Node difference_node(const std::optional<trace::Difference>& d) {
  if (!d) return {};
  Node node = Node::map();
  node.add("tick", Node::number(static_cast<double>(d->tick)))
      .add("body", Node::of(d->body))
      .add("field", Node::of(d->field));
  node.add("golden", d->golden).add("actual", d->actual);
  if (d->measure != trace::Measure::exact)
    node.add("size", trace::rounded_node(d->size)).add("tolerance", trace::rounded_node(d->tolerance));
  return node;
}

Node before_and_after(Node node, Node golden, Node actual) {
  node.add("golden", std::move(golden)).add("actual", std::move(actual));
  return node;
}

Node changes_node(const std::vector<trace::SettingChange>& changes) {
  Node list = Node::list();
  for (const trace::SettingChange& change : changes) {
    list.items.push_back(
        before_and_after(Node::map().add("path", Node::of(change.path)), change.golden, change.actual));
  }
  return list;
}

Node revisions_node(const trace::Diff& diff) {
  if (!diff.revisions) return {};
  return before_and_after(
             Node::map().add("message", Node::of("carrysim changed: " + describe_revisions(diff))),
             Node::number(diff.revisions->first), Node::number(diff.revisions->second))
      .add("defaults", changes_node(diff.defaults));
}

/// The checks' metrics, joined by those of feel for each body that was held.
Node metrics_node(const checks::Findings& findings) {
  Node table = to_node(findings.metrics);
  for (const checks::Feel& feel : findings.feel) {
    Node* row = table.find(feel.name);
    if (row == nullptr) continue;
    for (const checks::FeelField& field : checks::feel_fields)
      row->add(field.name, feel.*field.value ? trace::rounded_node(*(feel.*field.value)) : Node());
  }
  return table;
}

Node drift_node(const suite::Drift& drift) {
  const auto spread = [](const suite::Spread& s) {
    return Node::map()
        .add("low", trace::rounded_node(s.low))
        .add("median", trace::rounded_node(s.median))
        .add("high", trace::rounded_node(s.high));
  };
  Node departures = Node::list();
  for (const suite::Departure& d : drift.departures)
    departures.items.push_back(
        before_and_after(Node::map().add("metric", Node::of(d.metric)), spread(d.golden), spread(d.actual)));
  Node node = Node::map().add("harmless", Node::boolean(drift.is_harmless()));
  trace::add_text(node, "obstacle", drift.obstacle);
  return node.add("departures", std::move(departures));
}

Node golden_node(const suite::Outcome& outcome) {
  if (outcome.golden == suite::GoldenState::unused) return {};
  Node node = outcome.golden == suite::GoldenState::compared
                  ? to_node(outcome.diff)
                  : Node::map().add(
                        "verdict",
                        Node::of(outcome.golden == suite::GoldenState::missing ? "missing" : "unreadable"));
  trace::add_text(node, "file", outcome.source.golden.generic_string());
  if (outcome.drift) node.add("drift", drift_node(*outcome.drift));
  return node;
}

}  // namespace

Node to_node(const trace::Diff& diff) {
  const auto build = [](const dynamics::EngineBuild& b) { return Node::of(b.version + " " + b.precision); };
  const auto event = [](const std::optional<trace::NamedEvent>& e) { return e ? to_node(*e) : Node(); };
  Node metrics = Node::list();
  for (const trace::MetricChange& change : diff.metrics) {
    Node row = Node::map();
    row.add("body", Node::of(change.body))
        .add("metric", Node::of(change.metric))
        .add("regressed", Node::boolean(change.regressed));
    metrics.items.push_back(
        before_and_after(std::move(row), Node::number(change.golden), Node::number(change.actual)));
  }
  Node node = Node::map().add("revision", revisions_node(diff));
  trace::add_text(node, "verdict", name_of(diff.verdict));
  node.add("build", diff.builds
                        ? before_and_after(Node::map(), build(diff.builds->first), build(diff.builds->second))
                        : Node());
  node.add("settings", changes_node(diff.settings)).add("layout", Node::words(diff.structure));
  Node renamed = Node::map();
  for (const auto& [was, now] : diff.renamed) renamed.add(was, Node::of(now));
  node.add("renamed", std::move(renamed))
      .add("added", Node::words(diff.added))
      .add("removed", Node::words(diff.removed));
  node.add("first", difference_node(diff.first)).add("worst", difference_node(diff.worst));
  node.add("event", diff.event
                        ? before_and_after(Node::map(), event(diff.event->golden), event(diff.event->actual))
                        : Node());
  node.add("metrics", std::move(metrics));
  return node;
}

Node to_node(const suite::Outcome& outcome, bool whole_run) {
  const judge::Run none;
  const judge::Run& run = outcome.run ? *outcome.run : none;
  Node failures = trace::list_node(run.findings.failures);
  for (std::size_t i = 0; i < failures.items.size(); ++i) {
    trace::add_place(failures.items[i], run.findings.failures[i].where);
    trace::add_engines(failures.items[i], run.findings.failures[i].engines);
  }

  Node node = Node::map();
  node.add("scenario", Node::of(outcome.source.name))
      .add("file", Node::of(outcome.source.file.generic_string()));
  trace::add_text(node, "engine", name_of(outcome.engine));
  trace::add_text(node, "status", name_of(outcome.status()));
  node.add("errors", trace::list_node(outcome.errors)).add("warnings", trace::list_node(outcome.warnings));
  node.add("timed_out", Node::boolean(run.timed_out));
  node.add("failures", std::move(failures)).add("metrics", metrics_node(run.findings));
  if (!whole_run) return node.add("golden", golden_node(outcome));

  Node final = Node::map();
  for (const auto& [name, motion] : run.final) final.add(name, to_node(motion));
  return node.add("events", list_node(run.events)).add("final", std::move(final));
}

Node to_node(const suite::SuiteResult& result) {
  Node counts = Node::map();
  for (std::size_t i = 0; i < suite::status_names.size(); ++i) {
    counts.add(std::string(suite::status_names[i]),
               Node::number(static_cast<double>(result.count(static_cast<suite::Status>(i)))));
  }
  Node scenarios = Node::list();
  for (const suite::Outcome& outcome : result.outcomes) scenarios.items.push_back(to_node(outcome, false));
  Node node = Node::map();
  trace::add_text(node, "status", name_of(result.status()));
  node.add("counts", std::move(counts)).add("scenarios", std::move(scenarios));
  Node orphans = Node::list();
  for (const auto& orphan : result.orphans) orphans.items.push_back(Node::of(orphan.generic_string()));
  return node.add("orphans", std::move(orphans));
}

}  // namespace carrysim::report
