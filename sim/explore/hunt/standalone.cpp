#include "explore/hunt/standalone.hpp"

#include "load/shape_files.hpp"
#include "load/yaml/emit.hpp"
#include "load/yaml/parse.hpp"

namespace carrysim::explore {
namespace {

namespace fs = std::filesystem;

/// A key without a value says nothing, unless it names a player.
void drop_blanks(Node& node, int depth) {
  const auto is_unset = [](const Node& item) { return item.is_null() || item.kind == Node::Kind::blank; };
  if (node.is_map() && !(depth == 1 && node.key == "players")) std::erase_if(node.items, is_unset);
  for (Node& item : node.items) drop_blanks(item, depth + 1);
}

/// A mesh file that is not there, seen from `start`.
std::string missing_file(Node& document, const fs::path& start) {
  std::string missing;
  load::for_each_file_shape(document, [&](Node& shape) {
    const std::string& file = shape.find("file")->text;
    if (std::error_code ignored; !fs::exists(start / file, ignored)) missing = file;
  });
  return missing;
}

}  // namespace

std::string standalone_yaml(Node document, const std::string& description) {
  drop_blanks(document, 0);
  load::rebase_shape_files(document, ".");
  Node whole = Node::map().add("description", Node::of(description));
  // Includes leave the keys in any order.
  for (const char* key :
       {"format", "duration", "world", "bodies", "piles", "joints", "markers", "players", "timeline"}) {
    const auto found = std::ranges::find(document.items, key, &Node::key);
    if (found == document.items.end()) continue;
    whole.items.push_back(std::move(*found));
    document.items.erase(found);
  }
  for (Node& item : document.items) whole.items.push_back(std::move(item));
  return load::to_yaml(whole);
}

std::string moved_to(const std::string& yaml, const fs::path& origin, const fs::path& folder) {
  if (yaml.find("file:") == std::string::npos) return yaml;
  const auto read_in = [&](const fs::path& start) {
    load::ParseBudget budget;
    Diagnostics problems;
    return parse_yaml(yaml, Location::of((start / "finding.yaml").generic_string()), budget, problems);
  };
  // The hunt may have run on another machine, in its own copy of this folder.
  Node document = read_in(origin);
  if (!missing_file(document, origin).empty()) {
    document = read_in({});
    if (const std::string missing = missing_file(document, {}); !missing.empty()) {
      throw InputError(Location::of(missing),
                       "a finding needs this file, which is neither here nor where the hunt ran; merge in a "
                       "copy of the hunt's working folder");
    }
  }
  load::rebase_shape_files(document, folder);
  return load::to_yaml(document);
}

}  // namespace carrysim::explore
