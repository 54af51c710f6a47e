#pragma once

#include "checks/findings.hpp"
#include "trace/trace.hpp"

// The JSON of a run's results, the same in a trace and in `--json`. Numbers are rounded to 1e-6.
namespace carrysim::trace {

NamedEvent named(const Scene& scene, const Event& event);

Node rounded_node(double value);
Node to_node(const Diagnostic& diagnostic);
Node to_node(const NamedEvent& event);
Node to_node(const Failure& failure);
Node to_node(const Motion& motion);
Node to_node(const std::vector<checks::Metrics>& metrics);
Node to_node(const MetricTable& table);

template <class T>
Node list_node(const std::vector<T>& items) {
  Node list = Node::list();
  for (const T& item : items) list.items.push_back(to_node(item));
  return list;
}

/// Adds a text field, unless it is empty.
void add_text(Node& map, std::string key, std::string_view text);

/// Adds `file`, `line` and `column`, as far as they are known.
void add_place(Node& node, const Location& where);
void add_engines(Node& node, const std::vector<EngineName>& engines);

}  // namespace carrysim::trace
