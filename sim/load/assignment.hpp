#pragma once

#include <string>
#include <vector>

#include "core/node.hpp"

// Changing a scenario's document before it is loaded, as includes, `--set` and `--vary` do.
namespace carrysim::load {

/// A value for the key at a dotted path. A number is an index of a list, and `*` is every item.
struct Assignment {
  std::string path;
  Node value;
  Location where;
};

/// Parses `PATH=VALUE` as it follows `flag`. Throws InputError.
Assignment parse_assignment(const std::string& flag, const std::string& text);

/// Parses `PATH=A,B,C`. The value is the list of them.
Assignment parse_alternatives(const std::string& flag, const std::string& text);

/// Later values win key by key. A null stays until drop_deleted(), so that it deletes from any earlier layer.
void overlay(Node& base, Node later);
void drop_deleted(Node& node);
bool has_deleted(const Node& node);  ///< Whether it is a null that took a value's place.

/// Whether a key of a body gives it its shape.
bool is_shape_key(const Node& key);

/// What `path` names in `root`, with missing keys created blank. Throws InputError if it can name nothing.
/// With `creates_names`, it may end in a new body, player, joint or pile.
std::vector<Node*> reach(Node& root, const std::string& path, const Location& where, bool creates_names);

void assign(Node& root, const Assignment& assignment);

}  // namespace carrysim::load
