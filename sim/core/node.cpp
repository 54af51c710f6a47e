#include "core/node.hpp"

#include "core/text.hpp"

namespace carrysim {
namespace {

template <class Map>
auto* find_item(Map& map, std::string_view name) {
  const auto found = std::ranges::find(map.items, name, &Node::key);
  return map.is_map() && found != map.items.end() ? &*found : nullptr;
}

}  // namespace

Node Node::number(double value) { return std::isfinite(value) ? Node{Kind::literal, exact(value)} : Node{}; }

Node Node::words(const std::vector<std::string>& words) {
  Node node = list();
  for (const std::string& word : words) node.items.push_back(of(word));
  return node;
}

const Node* Node::find(std::string_view name) const { return find_item(*this, name); }
Node* Node::find(std::string_view name) { return find_item(*this, name); }

std::vector<std::string> Node::keys() const {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Node& item : items) names.push_back(item.key);
  return names;
}

Node& Node::add(std::string name, Node value) {
  value.key = std::move(name);
  items.push_back(std::move(value));
  return *this;
}

}  // namespace carrysim
