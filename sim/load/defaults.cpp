#include "load/defaults.hpp"

#include "load/keys/tables.hpp"

namespace carrysim::load {
namespace {

using keys::Form;

/// `form`, or the one among its alternatives that is of this kind.
const Form* as_kind(const Form* form, Form::Kind kind) {
  if (form == nullptr || form->kind == kind) return form;
  if (form->kind != Form::Kind::either) return nullptr;
  for (const keys::FormPtr& part : form->parts) {
    if (const Form* found = as_kind(part.get(), kind)) return found;
  }
  return nullptr;
}

const keys::KeyForm* key_in(const Form* form, std::string_view name) {
  const Form* record = as_kind(form, Form::Kind::record);
  if (record == nullptr) return nullptr;
  const auto found = std::ranges::find(record->keys, name, &keys::KeyForm::name);
  return found != record->keys.end() ? &*found : nullptr;
}

bool has_default(const keys::KeyForm& key, const Node& map) {
  // The format and the model say how to read the rest, so they always stand.
  return !key.fallback.is_null() && !key.required && !key.exclusive && key.name != "format" &&
         key.name != "model" && applies(key, map);
}

bool is_same_value(const Node& a, const Node& b) {
  const auto is_same_item = [](const Node& x, const Node& y) {
    return x.key == y.key && is_same_value(x, y);
  };
  return a.kind == b.kind && a.text == b.text && std::ranges::equal(a.items, b.items, is_same_item);
}

}  // namespace

Defaults::Defaults() : form_(keys::scenario().form.get()) {}

Defaults Defaults::below(std::string_view key) const {
  if (const Form* names = as_kind(form_, Form::Kind::named)) return Defaults(names->parts.front().get());
  const keys::KeyForm* found = key_in(form_, key);
  return Defaults(found != nullptr ? found->form.get() : nullptr);
}

Defaults Defaults::of_item() const {
  const Form* list = as_kind(form_, Form::Kind::list);
  return Defaults(list != nullptr ? list->parts.front().get() : nullptr);
}

const Node* Defaults::of(std::string_view key, const Node& map) const {
  const keys::KeyForm* found = key_in(form_, key);
  return found != nullptr && has_default(*found, map) ? &found->fallback : nullptr;
}

void Defaults::leave_out(Node& settings) const {
  if (form_ == nullptr) return;
  // Marked first, since a key's default may depend on its neighbors.
  for (Node& item : settings.items) {
    const Node* fallback = settings.is_map() ? of(item.key, settings) : nullptr;
    if (fallback != nullptr && is_same_value(item, *fallback)) {
      item.kind = Node::Kind::blank;
    } else if (!item.items.empty()) {
      (settings.is_map() ? below(item.key) : of_item()).leave_out(item);
    }
  }
  std::erase_if(settings.items, [](const Node& item) { return item.kind == Node::Kind::blank; });
}

void Defaults::fill_in(Node& settings) const {
  for (Node& item : settings.items) (settings.is_map() ? below(item.key) : of_item()).fill_in(item);
  const Form* record = as_kind(form_, Form::Kind::record);
  if (record == nullptr || !settings.is_map()) return;
  for (const keys::KeyForm& key : record->keys) {
    if (settings.find(key.name) == nullptr && has_default(key, settings))
      settings.add(key.name, key.fallback);
  }
}

}  // namespace carrysim::load
