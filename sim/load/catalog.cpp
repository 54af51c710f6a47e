#include "load/catalog.hpp"

#include "core/text.hpp"
#include "load/keys/carry.hpp"
#include "load/keys/tables.hpp"

namespace carrysim::load {
namespace {

void refuse_clashes(const carry::ModelTypes& models) {
  for (auto model = models.begin(); model != models.end(); ++model) {
    const std::string name = lowercase((*model)->name);
    const auto refuse = [&](const std::string& why) { return InputError({}, (*model)->title() + " " + why); };
    if (keys::is_built_in_model(name)) throw refuse("has the name of a built-in model");
    for (auto earlier = models.begin(); earlier != model; ++earlier) {
      if (lowercase((*earlier)->name) == name) throw refuse("has the name of " + (*earlier)->title());
    }
    for (const carry::ModelKey& setting : (*model)->keys) {
      if (keys::is_reserved_carry_key(setting.name))
        throw refuse("declares " + quote(setting.name) + ", a key that every model already has");
    }
  }
}

}  // namespace

ModelCatalog::ModelCatalog(carry::ModelTypes models) : models_(std::move(models)) {
  refuse_clashes(models_);
  format_ = keys::scenario_with(keys::player_with(keys::carry_with(models_)));
}

ModelCatalog ModelCatalog::refusing(std::string why) {
  ModelCatalog catalog(carry::ModelTypes{});
  catalog.refusal_ = std::move(why);
  return catalog;
}

std::vector<std::string> ModelCatalog::plugins() const {
  std::vector<std::string> files;
  for (const auto& model : models_) {
    if (!model->plugin.empty() && (files.empty() || files.back() != model->plugin))
      files.push_back(model->plugin);
  }
  return files;
}

Node without_custom_models(Node settings) {
  Node* players = settings.find("players");
  if (players == nullptr) return settings;
  for (Node& player : players->items) {
    Node* carry = player.find("carry");
    const Node* model = carry != nullptr ? carry->find("model") : nullptr;
    if (model == nullptr || keys::is_built_in_model(model->text)) continue;
    std::erase_if(carry->items, [](const Node& item) {
      return item.key == "model" || !keys::is_reserved_carry_key(item.key);
    });
  }
  return settings;
}

}  // namespace carrysim::load
