#include "explore/standalone.hpp"

#include "core/text.hpp"
#include "scenario/yaml/emit.hpp"
#include "scenario/yaml/parse.hpp"

namespace carrysim {
namespace {

namespace fs = std::filesystem;

/// Calls `visit` with each value that names a file.
template <class Visit>
void visit_files(Node& node, Visit visit) {
  for (Node& item : node.items) {
    if (item.key == "file" && item.is_scalar()) visit(item);
    visit_files(item, visit);
  }
}

/// Where the file is that `name` gives. One from the command line is found from the working folder.
fs::path resolved(const Node& name) {
  const fs::path folder = name.where.line > 0 ? fs::path(*name.where.file).parent_path() : fs::path();
  return fs::absolute(folder / replaced(name.text, {{"\\", "/"}}));
}

/// A key without a value says nothing, unless it names a player.
void drop_blanks(Node& node, int depth) {
  const auto is_unset = [](const Node& item) { return item.is_null() || item.kind == Node::Kind::blank; };
  if (node.is_map() && !(depth == 1 && node.key == "players")) std::erase_if(node.items, is_unset);
  for (Node& item : node.items) drop_blanks(item, depth + 1);
}

}  // namespace

std::string standalone_yaml(Node document, const std::string& description) {
  drop_blanks(document, 0);
  visit_files(document, [](Node& name) { name.text = fs::relative(resolved(name)).generic_string(); });
  Node whole = Node::map().add("description", Node::of(description));
  // Includes leave the keys in any order.
  for (const char* key :
       {"format", "duration", "world", "bodies", "piles", "joints", "players", "timeline"}) {
    const auto found = std::ranges::find(document.items, key, &Node::key);
    if (found == document.items.end()) continue;
    whole.items.push_back(std::move(*found));
    document.items.erase(found);
  }
  for (Node& item : document.items) whole.items.push_back(std::move(item));
  return to_yaml(whole);
}

std::string moved_to(const std::string& yaml, const fs::path& folder) {
  if (yaml.find("file:") == std::string::npos) return yaml;
  ParseBudget budget;
  Problems problems;
  Node document = parse_yaml(yaml, {}, budget, problems);
  visit_files(document, [&](Node& name) {
    name.text = fs::relative(fs::absolute(name.text), fs::absolute(folder)).generic_string();
  });
  return to_yaml(document);
}

}  // namespace carrysim
