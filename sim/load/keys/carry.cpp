#include "load/keys/carry.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "load/keys/tables.hpp"

namespace carrysim::load::keys {
namespace {

/// `type`, for a value that is held as a number.
template <class T>
Type<double> held_as_number(const Type<T>& type) {
  return {type.form,
          [read = type.read](const Node& node, double& value, Diagnostics& problems) {
            auto own = static_cast<T>(value);
            read(node, own, problems);
            value = static_cast<double>(own);
          },
          [write = type.write](double value) { return write(static_cast<T>(value)); }};
}

/// Unlike our own words, a user's may hold capitals, or be one that YAML takes for a boolean.
Type<double> custom_choice(const std::vector<std::string>& words) {
  return {share({.kind = Form::Kind::word, .words = words}),
          [words](const Node& node, double& value, Diagnostics& problems) {
            const auto found = std::ranges::find(words, lowercase(node.text), lowercase);
            if (found != words.end()) {
              value = static_cast<double>(found - words.begin());
            } else if (const auto index = read_word(node, words, problems)) {
              value = static_cast<double>(*index);
            }
          },
          [words](double value) { return Node::of(words[static_cast<std::size_t>(value)]); }};
}

Type<double> type_of(const carry::ModelKey& setting) {
  switch (setting.kind) {
    case carry::ModelKey::Kind::integer: return held_as_number(integer({setting.min, setting.max}));
    case carry::ModelKey::Kind::boolean: return held_as_number(boolean());
    case carry::ModelKey::Kind::choice: return custom_choice(setting.words);
    case carry::ModelKey::Kind::limit: return number_or("off", {setting.min, setting.max});
    case carry::ModelKey::Kind::number: break;
  }
  return number({setting.min, setting.max});
}

bool has_key(const Form& record, const std::string& name) {
  return std::ranges::find(record.keys, name, &KeyForm::name) != record.keys.end();
}

/// Says in the text of a shared key which built-in models use it.
void name_users(KeyForm& key) {
  std::vector<std::string> users;
  for (const auto& model : carry::built_in_models()) {
    if (std::ranges::count(model->shared_keys, key.name) > 0) users.push_back("`" + model->name + "`");
    if (key.name == "max_release_speed" && std::isfinite(model->max_release_speed))
      key.doc += fmt::format(" If left out, {} for `{}`.", model->max_release_speed, model->name);
  }
  if (!users.empty()) key.doc = join(users, ", ") + ": " + key.doc;
}

/// The form of `carry` with the keys of all models, of which each ignores the others'.
Form joint_form(const carry::ModelTypes& models) {
  Form form = *shared_carry().form;
  std::ranges::for_each(form.keys, name_users);
  Form names{.kind = Form::Kind::word};
  for (const auto& model : models) {
    names.words.push_back(model->name);
    for (const carry::ModelKey& key : model->keys) {
      const Type<double> type = type_of(key);
      const std::string doc = "`" + model->name + "`" + (key.doc.empty() ? "." : ": " + key.doc);
      const auto known = std::ranges::find(form.keys, key.name, &KeyForm::name);
      if (known == form.keys.end()) {
        form.keys.push_back({key.name, doc, type.form, type.write(key.fallback)});
      } else {
        known->doc += " " + doc;
        known->form = share({.kind = Form::Kind::either, .parts = {known->form, type.form}});
      }
    }
  }
  form.keys.insert(form.keys.begin(), {"model",
                                       "How the body follows the hold point; a [plugin](plugins.md) adds "
                                       "more. A key of another model is ignored, with a warning.",
                                       share(std::move(names)), Node::of(models.front()->name)});
  return form;
}

/// The declared keys that are read and written beside a model: its own, and then those of the built-in ones.
std::vector<const carry::ModelKey*> declared_keys(const carry::ModelType& chosen) {
  std::vector<const carry::ModelKey*> keys;
  const auto add = [&](const carry::ModelType& model) {
    for (const carry::ModelKey& key : model.keys) {
      if (std::ranges::count(keys, key.name, &carry::ModelKey::name) == 0) keys.push_back(&key);
    }
  };
  add(chosen);
  for (const auto& model : carry::built_in_models()) add(*model);
  return keys;
}

void read_carry(const carry::ModelTypes& models, const Form& form, const Node& node, CarrySettings& carry,
                Diagnostics& problems) {
  const Node* name = given(node, "model");
  const auto chosen = std::ranges::find_if(models, [&](const auto& model) {
    return name == nullptr || lowercase(model->name) == lowercase(name->text);
  });
  if (chosen == models.end()) {
    // Nothing is known of this model's keys, so they are not worth reporting.
    const std::vector<std::string>& names = form.keys.front().form->words;
    const std::string hint = suggestion(name->text, names);
    return mismatch(*name, either_of(names), problems,
                    hint.empty() ? "; a model of your own needs its plugin, given with --plugin" : hint);
  }
  if (!check_keys(form, node, problems)) return;
  carry.model = *chosen;
  carry.max_release_speed = carry.model->max_release_speed;
  for (const carry::ModelKey& key : carry.model->keys) carry.values[key.name] = key.fallback;
  Node shared = node;
  std::erase_if(shared.items, [&](const Node& item) {
    return carry.values.contains(item.key) || !has_key(*shared_carry().form, item.key);
  });
  shared_carry().read(shared, carry, problems);
  for (const carry::ModelKey* key : declared_keys(*carry.model)) {
    if (const Node* item = given(node, key->name))
      type_of(*key).read(*item, carry.values[key->name], problems);
  }
}

Node write_carry(const CarrySettings& carry) {
  const carry::ModelType& model = carry.model ? *carry.model : *carry::built_in_models().front();
  Node node = Node::map().add("model", Node::of(model.name));
  for (Node& item : shared_carry().write(carry).items) {
    if (is_common_carry_key(item.key) ||
        (!carry.values.contains(item.key) && (!model.is_custom || reads(model, item.key))))
      node.items.push_back(std::move(item));
  }
  for (const carry::ModelKey* key : declared_keys(model)) {
    if (carry.values.contains(key->name) && (!model.is_custom || reads(model, key->name)))
      node.add(key->name, type_of(*key).write(carry.values.at(key->name)));
  }
  return node;
}

}  // namespace

Type<CarrySettings> carry_with(const carry::ModelTypes& custom) {
  carry::ModelTypes models = carry::built_in_models();
  models.insert(models.end(), custom.begin(), custom.end());
  const FormPtr form = share(joint_form(models));
  return {form,
          [models, form](const Node& node, CarrySettings& carry, Diagnostics& problems) {
            read_carry(models, *form, node, carry, problems);
          },
          write_carry};
}

bool reads(const carry::ModelType& model, std::string_view key) {
  return std::ranges::count(model.shared_keys, key) +
             std::ranges::count(model.keys, key, &carry::ModelKey::name) >
         0;
}

bool is_built_in_model(std::string_view name) {
  return std::ranges::count(carry::built_in_models(), name, &carry::ModelType::name) > 0;
}

bool is_common_carry_key(std::string_view key) { return key == "update" || is_reserved_carry_key(key); }

bool is_reserved_carry_key(std::string_view key) {
  // Nothing may be added here: a plugin may already declare that name.
  constexpr std::array<std::string_view, 6> common{"model", "collide_with_carrier", "orientation",
                                                   "grip",  "damping_frame",        "max_release_speed"};
  return std::ranges::find(common, key) != common.end();
}

}  // namespace carrysim::load::keys
