#include "load/keys/tables.hpp"

namespace carrysim::load::keys {

Type<Place> place(bool may_be_flat) {
  const Type<Ref> name = ref();
  const Type<double> coordinate = number(coordinates);
  const FormPtr point = share({.kind = Form::Kind::list,
                               .title = may_be_flat ? "[x, z] or [x, y, z]" : "[x, y, z]",
                               .parts = {coordinate.form},
                               .min_items = may_be_flat ? 2U : 3U,
                               .max_items = 3});
  return {share({.kind = Form::Kind::either, .parts = {name.form, point}}),
          [name, coordinate, point](const Node& node, Place& value, Diagnostics& problems) {
            if (node.is_scalar()) return name.read(node, value.name, problems);
            if (!node.is_list()) return mismatch(node, "a name or " + point->title, problems);
            if (!check_items(*point, node, problems)) return;
            value.has_height = node.items.size() == 3;
            coordinate.read(node.items.front(), value.point.x, problems);
            if (value.has_height) coordinate.read(node.items[1], value.point.y, problems);
            coordinate.read(node.items.back(), value.point.z, problems);
            value.name.where = node.where;
          },
          [](const Place& value) {
            if (value.name) return Node::of(value.name.name);
            if (value.has_height) return Node::vector(value.point);
            return Node::list({Node::number(value.point.x), Node::number(value.point.z)});
          }};
}

Type<std::optional<Place>> below() {
  return unless([](const std::optional<Place>&) { return true; }, maybe(place()));
}

void check_below(const Node& node, Diagnostics& problems) {
  if (const Node* key = given(node, "below"); key != nullptr && given(node, "position") != nullptr) {
    problems.add(key->key_where,
                 "'below' and 'position' cannot stand together; 'position: null' deletes an included one");
  }
}

}  // namespace carrysim::load::keys
