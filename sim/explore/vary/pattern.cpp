#include "explore/vary/pattern.hpp"

#include "core/text.hpp"

namespace carrysim::explore {
namespace {

constexpr int drawn_digits = 5;

}  // namespace

Pattern::Pattern(const Node& node, const std::string& path, const load::Resources& resources)
    : Pattern(node, path, key_at(path), resources) {}

Pattern::Pattern(const Node& node, const std::string& path, std::string_view key,
                 const load::Resources& resources)
    : die_(path), shell_(node), interval_(Interval::parse(node, takes_whole_numbers(path, key, resources))) {
  shell_.items.clear();
  const Node* choices = node.find("one_of");
  is_choice_ = choices != nullptr;
  if (is_choice_ && (node.items.size() > 1 || !choices->is_list() || choices->items.empty()))
    throw InputError(choices->where, "'one_of' takes a list of values, and no other key beside it");

  const Node& whole = is_choice_ ? *choices : node;
  for (const Node& item : whole.items) {
    std::string inner = path + (is_choice_ ? "|" : ".");
    inner += whole.is_map() ? item.key : std::to_string(parts_.size());
    parts_.push_back(Pattern(item, inner, whole.is_map() ? item.key : key, resources));
  }
}

Node Pattern::draw(const Dice& dice) const {
  Node node = is_choice_  ? parts_[dice.pick(die_, parts_.size())].draw(dice)
              : interval_ ? drawn_number(interval_->at(dice.roll(die_), drawn_digits), shell_.where)
                          : shell_;
  node.key = shell_.key;
  node.key_where = shell_.key_where;
  if (is_choice_) return node;
  node.items.reserve(parts_.size());
  for (const Pattern& part : parts_) node.items.push_back(part.draw(dice));
  return node;
}

void Pattern::list_branches(const Dice& dice, std::vector<std::string>& taken) const {
  if (is_choice_) {
    const Pattern& branch = parts_[dice.pick(die_, parts_.size())];
    taken.push_back(branch.die_);
    return branch.list_branches(dice, taken);
  }
  for (const Pattern& part : parts_) part.list_branches(dice, taken);
}

std::size_t Pattern::branch_count() const {
  std::size_t count = is_choice_ ? parts_.size() : 0;
  for (const Pattern& part : parts_) count += part.branch_count();
  return count;
}

bool Pattern::admits(const Node& drawn, double value) const {
  // A drawn number keeps the place of its range. The ranges of one flag share a place.
  const auto holds = [&](double number) { return number >= interval_->low && number <= interval_->high; };
  if (interval_ && to_string(drawn.where) == to_string(shell_.where) &&
      holds(parse_number(drawn.text).value_or(infinity)))
    return interval_->step == 0 && holds(value);
  return std::ranges::all_of(parts_, [&](const Pattern& part) { return part.admits(drawn, value); });
}

void type_scalars(Node& node) {
  for (Node& item : node.items) type_scalars(item);
  if (node.kind != Node::Kind::text) return;
  const std::optional<double> number = parse_number(node.text);
  // "007" may be a name, so it stays as typed.
  if (number && (exact(*number) == node.text || node.text.find_first_of(".eE") != std::string::npos))
    node.text = exact(*number);
  if ((number && exact(*number) == node.text) || node.text == "true" || node.text == "false")
    node.kind = Node::Kind::literal;
}

Node drawn_number(double value, const Location& where) {
  Node node = Node::number(value);
  node.where = node.key_where = where;
  return node;
}

}  // namespace carrysim::explore
