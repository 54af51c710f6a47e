#pragma once

#include "load/keys/types.hpp"

// The key `not`, which wraps all the keys of a record but those that name it or say when it is tested.
namespace carrysim::load::keys {

/// `record` with the key. `title` names what stands under it.
FormPtr form_with_not(const Form& record, const std::string& title);

/// `node`, which has the key, with what is under it moved up. Empty if that is at fault.
std::optional<Node> lift_from_not(const Form& with_not, const Node& node, Diagnostics& problems);

/// The reverse.
Node put_under_not(Node flat);

/// What `not` would deny of `flat`, but for its subject: "{touching: wall}".
std::string wording_of(const Node& flat);

/// `type` with the key. `condition_of` gives the Condition in a T.
template <class T, class ConditionOf>
Type<T> negatable(const Type<T>& type, const std::string& title, ConditionOf condition_of) {
  const FormPtr form = form_with_not(*type.form, title);
  return {form,
          [=](const Node& node, T& value, Diagnostics& problems) {
            if (node.find("not") == nullptr) return type.read(node, value, problems);
            const std::optional<Node> flat = lift_from_not(*form, node, problems);
            if (!flat) return;
            type.read(*flat, value, problems);
            condition_of(value).negated = true;
            condition_of(value).wording = wording_of(type.write(value));
          },
          [=](const T& value) {
            return condition_of(value).negated ? put_under_not(type.write(value)) : type.write(value);
          }};
}

}  // namespace carrysim::load::keys
