#include <utility>

#include "core/json_text.hpp"
#include "core/text.hpp"
#include "explore/hunt/hunt.hpp"
#include "explore/likeness.hpp"
#include "load/load.hpp"
#include "load/passes.hpp"

namespace carrysim::explore {
namespace {

constexpr int most_attempts = 3000;

/// The way from the root to a node, as indices.
using Address = std::vector<std::size_t>;

template <class Tree>
Tree& node_at(Tree& root, const Address& address) {
  Tree* node = &root;
  for (const std::size_t index : address) node = &node->items[index];
  return *node;
}

bool is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

/// Whether its items are things of which there can be fewer.
bool is_collection(const Node& node, const Address& address) {
  if (address.size() == 1 && is_among(node.key, {"bodies", "piles", "joints", "markers", "players"}))
    return true;
  return node.is_list() && is_among(node.key, {"script", "steps", "timeline", "expect", "allow_failure",
                                               "compound", "hull", "path"});
}

/// Whether leaving it out only moves something, changes timing or looks, or makes a check stricter.
bool is_incidental(const Node& node) {
  return is_among(node.key, {"rotation", "velocity", "angular_velocity", "yaw", "pitch", "hold_offset", "at",
                             "over", "background", "may_fail", "timeout", "line", "has_glow", "glow_color",
                             "glow_energy", "hum_volume_db"});
}

class Shrinker {
 public:
  Shrinker(Node& document, TrialFailure& failure, const Variation& variation, const StopRequest& stop)
      : document_(document),
        failure_(failure),
        variation_(variation),
        runner_(variation.base(), {.skips_overlaps = true, .records_likeness = true}),
        stop_(stop),
        best_(runner_.run(document, "a finding")) {}

  void run() {
    const TrialFailure* original = best_.find(failure_.signature);
    if (original == nullptr) return;  // A plugin that does not repeat itself.
    original_ = *original;
    do {
      improved_ = false;
      shorten();
      visit({}, &Shrinker::thin_out);
      visit({}, &Shrinker::drop_incidentals);
      visit({}, &Shrinker::round_off);
    } while (improved_);
    if (goes_on()) visit({}, &Shrinker::drop_defaults);
  }

 private:
  using Pass = void (Shrinker::*)(const Address&);

  /// A pass may remove items of the node that it is given, and nothing else.
  void visit(const Address& address, Pass pass) {
    (this->*pass)(address);
    Address inner = address;
    for (inner.push_back(0); inner.back() < at(address).items.size(); ++inner.back()) visit(inner, pass);
  }

  void shorten() {
    const Node* duration = document_.find("duration");
    const Address address{static_cast<std::size_t>(duration - document_.items.data())};
    const double now = parse_number(duration->text).value_or(0);
    for (const double spare : {0.1, 0.5, 1.0}) {
      const double seconds = std::ceil((failure_.time + spare) * 10) / 10;
      if (seconds >= now || try_number(address, seconds, Change::removal)) return;
    }
  }

  /// Tries to do without all of a collection, then without halves, quarters and so on.
  void thin_out(const Address& address) {
    if (address.size() == 3 && at(address).key == "count") return count_down(address);
    if (!is_collection(at(address), address)) return;
    for (std::size_t size = at(address).items.size(); size > 0; size /= 2) {
      for (std::size_t end = at(address).items.size(); end >= size; end -= size)
        try_without(address, end - size, end);
    }
  }

  /// The pieces of a pile.
  void count_down(const Address& address) {
    double count = parse_number(at(address).text).value_or(0);
    for (double fewer = std::floor(count / 2); fewer >= 1;) {
      if (fewer < count && try_number(address, count - fewer, Change::removal)) {
        count -= fewer;
      } else {
        fewer = std::floor(fewer / 2);
      }
    }
  }

  void drop_incidentals(const Address& address) {
    if (address.size() < 2 || states_a_demand(address)) return;
    for (std::size_t end = at(address).items.size(); end > 0; --end) {
      if (const Node& item = at(address).items[end - 1]; is_incidental(item) && admits_zero(item))
        try_without(address, end - 1, end);
    }
  }

  bool admits_zero(const Node& node) const {
    return (node.kind != Node::Kind::literal || variation_.admits(node, 0)) &&
           std::ranges::all_of(node.items, [&](const Node& item) { return admits_zero(item); });
  }

  /// Only drawn numbers: typed ones are as round as their author wanted them.
  void round_off(const Address& address) {
    const std::optional<double> value = parse_number(at(address).text);
    if (at(address).kind != Node::Kind::literal || !value || *value == 0 || at(address).key == "duration")
      return;
    const bool may_vanish = at(address).key.empty() || is_incidental(at(address));
    if (may_vanish && try_number(address, 0, Change::rounding)) return;
    for (int digits = 1; to_digits(*value, digits) != *value; ++digits) {
      if (!goes_on() || try_number(address, to_digits(*value, digits), Change::rounding)) return;
    }
  }

  /// Needs no run, since the scenario stays the same. The model is named even if it is the default, and
  /// without `use_defaults` a project would fill the gaps.
  void drop_defaults(const Address& address) {
    if (!at(address).is_map() || (address.size() == 1 && is_collection(at(address), address))) return;
    const std::string settings = settings_text(document_);
    for (std::size_t end = at(address).items.size(); end > 0 && goes_on(); --end) {
      if (is_among(at(address).items[end - 1].key, {"model", "carry", "use_defaults"})) continue;
      if (Node smaller = without(address, end - 1, end); settings_text(smaller) == settings)
        document_ = std::move(smaller);
    }
  }

  std::string settings_text(const Node& document) {
    ++attempts_;
    try {
      return to_json(load::settings_of(variation_.base().load(document)));
    } catch (const InputError&) {
      return "";
    }
  }

  enum class Change { removal, rounding };

  bool try_number(const Address& address, double value, Change change) {
    if (!goes_on() || (change == Change::rounding && !variation_.admits(at(address), value))) return false;
    Node candidate = document_;
    Node& number = node_at(candidate, address);
    number.text = exact(value);
    return adopt(std::move(candidate), change);
  }

  void try_without(const Address& address, std::size_t begin, std::size_t end) {
    if (goes_on()) adopt(without(address, begin, end), Change::removal);
  }

  Node without(const Address& address, std::size_t begin, std::size_t end) const {
    Node candidate = document_;
    std::vector<Node>& items = node_at(candidate, address).items;
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(begin),
                items.begin() + static_cast<std::ptrdiff_t>(end));
    return candidate;
  }

  bool adopt(Node candidate, Change change) {
    ++attempts_;
    Trial trial = runner_.run(candidate, "a shrunk finding");
    const TrialFailure* same = trial.find(failure_.signature);
    const auto is_known = [&](const TrialFailure& other) { return best_.find(other.signature) != nullptr; };
    if (same == nullptr || !is_alike(*same, original_) || !std::ranges::all_of(trial.failures, is_known))
      return false;
    // Take the script away, and no crate arrives. So a failed demand must go on failing exactly as it did.
    const bool is_demand = is_among(failure_.signature.check, {"expect", "script"});
    if (is_demand && change == Change::removal &&
        (same->time != failure_.time || same->message != failure_.message))
      return false;
    if (!load::find_idle_rules(variation_.base().load(candidate)).empty()) return false;
    failure_ = *same;
    document_ = std::move(candidate);
    best_ = std::move(trial);
    return improved_ = true;
  }

  bool states_a_demand(const Address& address) const {
    return document_.items[address.front()].key == "expect";
  }
  const Node& at(const Address& address) const { return node_at(std::as_const(document_), address); }
  bool goes_on() const { return attempts_ < most_attempts && !(stop_ && stop_()); }

  Node& document_;
  TrialFailure& failure_;
  const Variation& variation_;
  TrialRunner runner_;  ///< Counts every check, whichever the hunt does, so that no new failure slips in.
  const StopRequest& stop_;
  Trial best_;
  TrialFailure
      original_;  ///< Each change is held against this, or small ones would add up to another failure.
  int attempts_ = 0;
  bool improved_ = false;
};

}  // namespace

void shrink(Node& document, TrialFailure& failure, const Variation& variation, const StopRequest& stop) {
  Shrinker(document, failure, variation, stop).run();
}

}  // namespace carrysim::explore
