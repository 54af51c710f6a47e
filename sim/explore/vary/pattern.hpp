#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/node.hpp"
#include "explore/vary/dice.hpp"
#include "explore/vary/interval.hpp"

namespace carrysim::explore {

/// A YAML value in which ranges and `{one_of: [...]}` stand for draws, at any depth.
class Pattern {
 public:
  /// `path` is where the value goes, and names its dice. Throws InputError.
  Pattern(const Node& node, const std::string& path, const load::Resources& resources);

  /// Drawn numbers are of the kind `literal`, which sets them apart from typed ones.
  Node draw(const Dice& dice) const;

  /// A branch is one value of a `one_of`. Appends the names of those that a draw takes.
  void list_branches(const Dice& dice, std::vector<std::string>& taken) const;
  std::size_t branch_count() const;

  /// False if `drawn` is from a range of this pattern, which could not have given `value`.
  bool admits(const Node& drawn, double value) const;

 private:
  Pattern(const Node& node, const std::string& path, std::string_view key, const load::Resources& resources);

  std::string die_;
  Node shell_;  ///< The node without its items.
  std::optional<Interval> interval_;
  bool is_choice_ = false;
  std::vector<Pattern> parts_;
};

/// YAML scalars are all text. This makes numbers and booleans of those that are, for the sake of JSON.
void type_scalars(Node& node);

/// A number as a draw gives it.
Node drawn_number(double value, const Location& where);

/// Appends random steps to a player's script, as its `input` asks. Throws InputError.
void generate_input(Node& player, const Node& input, const Dice& dice);

}  // namespace carrysim::explore
