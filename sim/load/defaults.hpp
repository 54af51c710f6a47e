#pragma once

#include <string_view>

#include "core/node.hpp"

namespace carrysim::load {

namespace keys {
struct Form;
}

/// A place in a scenario's settings, and the defaults that the key tables give below it.
class Defaults {
 public:
  /// The top of a scenario.
  Defaults();

  /// Below a key of a map, or an item of a list.
  Defaults below(std::string_view key) const;
  Defaults of_item() const;

  /// What a key that `map` leaves out stands for. Null if it stands for nothing.
  const Node* of(std::string_view key, const Node& map) const;

  /// Each undoes the other, except that filling in also adds the keys of carry models that are not in use.
  void leave_out(Node& settings) const;
  void fill_in(Node& settings) const;

 private:
  explicit Defaults(const keys::Form* form) : form_(form) {}

  const keys::Form* form_;  ///< Null where the tables have no say.
};

}  // namespace carrysim::load
