#include "load/yaml/emit.hpp"

#include <yaml-cpp/emitter.h>

namespace carrysim::load {
namespace {

constexpr std::size_t widest_line = 120;

bool holds_no_map(const Node& node) {
  return !node.is_map() && std::ranges::all_of(node.items, holds_no_map);
}

bool suits_one_line(const Node& node, std::size_t depth) {
  if (node.items.empty() || holds_no_map(node)) return true;
  const auto is_plain = [](const Node& item) { return holds_no_map(item); };
  if (depth == 0 || ((depth == 1 || node.is_list()) && !std::ranges::all_of(node.items, is_plain)))
    return false;
  return 2 * depth + node.key.size() + to_flow_yaml(node).size() <= widest_line;
}

void emit(YAML::Emitter& out, const Node& node, std::size_t depth, bool flow) {
  if (node.is_scalar()) {
    out << node.text;
  } else if (node.is_null()) {
    out << YAML::Null;
  } else {
    flow = flow || suits_one_line(node, depth);
    out << (flow ? YAML::Flow : YAML::Block) << (node.is_list() ? YAML::BeginSeq : YAML::BeginMap);
    for (const Node& item : node.items) {
      if (node.is_map()) out << YAML::Key << item.key << YAML::Value;
      emit(out, item, depth + 1, flow);
    }
    out << (node.is_list() ? YAML::EndSeq : YAML::EndMap);
  }
}

std::string emitted(const Node& node, bool flow) {
  YAML::Emitter out;
  emit(out, node, 0, flow);
  return out.c_str();
}

}  // namespace

std::string to_yaml(const Node& document) { return emitted(document, false) + "\n"; }
std::string to_flow_yaml(const Node& value) { return emitted(value, true); }

}  // namespace carrysim::load
