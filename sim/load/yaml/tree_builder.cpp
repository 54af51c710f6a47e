#include "load/yaml/tree_builder.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "scenario/caps.hpp"

namespace carrysim::load {

std::string with_question_marks(std::string text) {
  std::ranges::replace(text, hidden_question_mark, '?');
  return text;
}

TreeBuilder::TreeBuilder(std::string_view text, Location file, ParseBudget& budget, Diagnostics& problems)
    : text_(text), file_(std::move(file)), budget_(budget), problems_(problems) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((static_cast<unsigned char>(text[i]) & 0xC0U) == 0x80)
      continuation_bytes_.push_back(static_cast<int>(i));
  }
}

Node TreeBuilder::take_document() {
  anchors_.clear();
  return std::exchange(document_, {});
}

Location TreeBuilder::place(const YAML::Mark& mark) const {
  if (mark.is_null()) return file_;
  // yaml-cpp counts columns in bytes.
  const auto extra_bytes = std::ranges::lower_bound(continuation_bytes_, mark.pos) -
                           std::ranges::lower_bound(continuation_bytes_, mark.pos - mark.column);
  return {file_.file, mark.line + 1, mark.column + 1 - static_cast<int>(extra_bytes)};
}

std::string_view TreeBuilder::source_at(const YAML::Mark& mark) const {
  return text_.substr(std::min(static_cast<std::size_t>(mark.pos), text_.size()));
}

void TreeBuilder::OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) {
  const std::string source = lowercase(source_at(mark).substr(0, 5));
  const bool spelled = source.starts_with('~') || (source.starts_with("null") && !source.ends_with('_'));
  Node node{.kind = spelled ? Node::Kind::null : Node::Kind::blank, .where = place(mark)};
  charge(node, open_.size(), node.where);
  finish(std::move(node), anchor);
}

void TreeBuilder::OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) {
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end())
    throw InputError(place(mark), "this alias is inside the value that it refers to");
  charge(found->second, open_.size(), place(mark));
  finish(found->second, 0);
}

void TreeBuilder::OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                           const std::string& value) {
  const std::string_view source = source_at(mark);
  if (!open_quote_ && (source.starts_with('"') || source.starts_with('\''))) {
    const std::size_t end = source.find_first_of(std::string{source.front(), '\n'}, 1);
    if (end == std::string_view::npos || source[end] == '\n') open_quote_ = place(mark);
  }
  Node node{.kind = Node::Kind::text, .text = with_question_marks(value), .where = place(mark)};
  charge(node, open_.size(), node.where);
  finish(std::move(node), anchor);
}

void TreeBuilder::OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                                  YAML::EmitterStyle::value /*style*/) {
  open(Node::Kind::list, mark, anchor);
}

void TreeBuilder::OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                             YAML::EmitterStyle::value /*style*/) {
  open(Node::Kind::map, mark, anchor);
}

void TreeBuilder::open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
  Node node{.kind = kind, .where = place(mark)};
  charge(node, open_.size(), node.where);
  open_.push_back({std::move(node), anchor});
}

void TreeBuilder::close() {
  OpenNode closed = std::move(open_.back());
  open_.pop_back();
  // YAML's merge rule: the map's own keys win, then the earlier of the merged maps.
  for (Node& merged_map : closed.merges) {
    if (!merged_map.is_map()) {
      problems_.add(merged_map.where, "'<<' takes a map or a list of maps");
      continue;
    }
    for (Node& item : merged_map.items) {
      if (closed.key_lines.emplace(item.key, 0).second) closed.node.items.push_back(std::move(item));
    }
  }
  finish(std::move(closed.node), closed.anchor);
}

void TreeBuilder::finish(Node node, YAML::anchor_t anchor) {
  if (anchor != 0) {
    charge(node, open_.size(), node.where);
    anchors_[anchor] = node;
  }
  if (open_.empty()) {
    document_ = std::move(node);
  } else if (OpenNode& parent = open_.back(); parent.node.is_list()) {
    parent.node.items.push_back(std::move(node));
  } else if (!parent.key) {
    parent.key = std::move(node);
  } else {
    add_entry(parent, *std::exchange(parent.key, std::nullopt), std::move(node));
  }
}

void TreeBuilder::add_entry(OpenNode& map, Node key, Node value) {
  if (!key.is_scalar()) return problems_.add(key.where, "a key must be a plain name");
  if (key.text == "<<") {
    if (!value.is_list()) return map.merges.push_back(std::move(value));
    for (Node& item : value.items) map.merges.push_back(std::move(item));
    return;
  }
  if (const auto [first, is_new] = map.key_lines.emplace(key.text, key.where.line); !is_new) {
    return problems_.add(
        key.where, fmt::format("duplicate key {}, first set on line {}", quote(key.text), first->second));
  }
  // yaml-cpp marks a missing value at the next token, which may be lines away.
  if (value.kind == Node::Kind::blank) value.where = key.where;
  value.key_where = key.where;
  map.node.add(std::move(key.text), std::move(value));
}

void TreeBuilder::charge(const Node& node, std::size_t depth, const Location& where) {
  if (depth > caps::nesting) {
    throw InputError(where, fmt::format("nested deeper than the limit of {} levels", caps::nesting));
  }
  if (++budget_.values > caps::values) {
    throw InputError(where,
                     fmt::format("more than the limit of {} values, with aliases expanded", caps::values));
  }
  if ((budget_.text_bytes += node.text.size() + node.key.size()) > caps::text_bytes) {
    throw InputError(where, fmt::format("more than the limit of {} KiB of text, with aliases expanded",
                                        caps::text_bytes / 1024));
  }
  for (const Node& item : node.items) charge(item, depth + 1, where);
}

}  // namespace carrysim::load
