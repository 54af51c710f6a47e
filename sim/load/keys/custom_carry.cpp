#include "load/keys/custom_carry.hpp"

#include "core/text.hpp"
#include "load/keys/tables.hpp"

namespace carrysim::keys {
namespace {

/// `type`, for a value that is held as a number.
template <class T>
Type<double> held_as_number(const Type<T>& type) {
  return {type.form,
          [read = type.read](const Node& node, double& value, Problems& problems) {
            auto own = static_cast<T>(value);
            read(node, own, problems);
            value = static_cast<double>(own);
          },
          [write = type.write](double value) { return write(static_cast<T>(value)); }};
}

/// Unlike our own words, a user's may hold capitals, or be one that YAML takes for a boolean.
Type<double> custom_choice(const std::vector<std::string>& words) {
  return {share({.kind = Form::Kind::word, .words = words}),
          [words](const Node& node, double& value, Problems& problems) {
            const auto found = std::ranges::find(words, lowercase(node.text), lowercase);
            if (found != words.end()) {
              value = static_cast<double>(found - words.begin());
            } else if (const auto index = read_word(node, words, problems)) {
              value = static_cast<double>(*index);
            }
          },
          [words](double value) { return Node::of(words[static_cast<std::size_t>(value)]); }};
}

Type<double> type_of(const CustomSetting& setting) {
  switch (setting.kind) {
    case CustomSetting::Kind::integer: return held_as_number(integer({setting.min, setting.max}));
    case CustomSetting::Kind::boolean: return held_as_number(boolean());
    case CustomSetting::Kind::choice: return custom_choice(setting.words);
    case CustomSetting::Kind::number: break;
  }
  return number({setting.min, setting.max});
}

bool has_key(const Form& record, const std::string& name) {
  return std::ranges::find(record.keys, name, &KeyForm::name) != record.keys.end();
}

/// The form of `carry` with the keys of all models, of which each ignores the others'.
Form joint_form(const CustomModels& models) {
  Form form = *built_in_carry().form;
  Form names = *form.keys.front().form;
  for (const auto& model : models) {
    names.words.push_back(model->name);
    for (const CustomSetting& setting : model->settings) {
      const Type<double> type = type_of(setting);
      const std::string doc = "`" + model->name + "`" + (setting.doc.empty() ? "." : ": " + setting.doc);
      const auto known = std::ranges::find(form.keys, setting.name, &KeyForm::name);
      if (known == form.keys.end()) {
        form.keys.push_back({setting.name, doc, type.form, type.write(setting.fallback)});
      } else {
        known->doc += " " + doc;
        known->form = share({.kind = Form::Kind::either, .parts = {known->form, type.form}});
      }
    }
  }
  form.keys.front().form = share(std::move(names));
  return form;
}

/// Reads the model's own keys, and takes them and `model` out of `node`.
void take_custom_keys(Node& node, CarrySettings& carry, Problems& problems) {
  const auto take_out = [&](const std::string& key) {
    std::erase_if(node.items, [&](const Node& item) { return item.key == key; });
  };
  for (const CustomSetting& setting : carry.custom->settings) {
    double& value = carry.custom_values.emplace_back(setting.fallback);
    if (const Node* item = given(node, setting.name)) type_of(setting).read(*item, value, problems);
    take_out(setting.name);
  }
  take_out("model");
}

void read_carry(const CustomModels& models, const Form& form, const Node& node, CarrySettings& carry,
                Problems& problems) {
  const Node* name = given(node, "model");
  const std::string wanted = name != nullptr ? lowercase(name->text) : "";
  const auto custom =
      std::ranges::find_if(models, [&](const auto& model) { return lowercase(model->name) == wanted; });
  if (name != nullptr && custom == models.end() && !is_built_in_model(wanted)) {
    // Nothing is known of this model's keys, so they are not worth reporting.
    const std::vector<std::string>& names = form.keys.front().form->words;
    const std::string hint = suggestion(name->text, names);
    return mismatch(*name, either_of(names), problems,
                    hint.empty() ? "; a model of your own needs its plugin, given with --plugin" : hint);
  }
  if (models.empty()) return built_in_carry().read(node, carry, problems);
  if (!check_keys(form, node, problems)) return;

  Node rest = node;
  if (custom != models.end()) {
    carry.model = Model::custom;
    carry.custom = *custom;
    take_custom_keys(rest, carry, problems);
  }
  std::erase_if(rest.items, [](const Node& item) { return !has_key(*built_in_carry().form, item.key); });
  built_in_carry().read(rest, carry, problems);
}

Node write_carry(const CarrySettings& carry) {
  if (!carry.custom) return built_in_carry().write(carry);
  CarrySettings common = carry;
  common.model = Model::force_spring;
  Node node = built_in_carry().write(common);
  std::erase_if(node.items, [](const Node& item) { return !is_common_carry_key(item.key); });
  node.find("model")->text = carry.custom->name;
  for (std::size_t i = 0; i < carry.custom_values.size(); ++i) {
    const CustomSetting& setting = carry.custom->settings[i];
    node.add(setting.name, type_of(setting).write(carry.custom_values[i]));
  }
  return node;
}

}  // namespace

Type<CarrySettings> carry_with(const CustomModels& models) {
  const FormPtr form = share(joint_form(models));
  return {form,
          [models, form](const Node& node, CarrySettings& carry, Problems& problems) {
            read_carry(models, *form, node, carry, problems);
          },
          write_carry};
}

bool is_built_in_model(std::string_view name) {
  const std::vector<std::string>& names = built_in_carry().form->keys.front().form->words;
  return std::ranges::find(names, name) != names.end();
}

bool is_common_carry_key(std::string_view key) {
  // Nothing may be added here: a plugin may already declare that name.
  constexpr std::array<std::string_view, 6> common{"model", "collide_with_carrier", "orientation",
                                                   "grip",  "damping_frame",        "max_release_speed"};
  return std::ranges::find(common, key) != common.end();
}

}  // namespace carrysim::keys
