// Offers each built-in model under the name `plugged_NAME`.

#include <deque>
#include <string>

#include "models/table.hpp"

namespace {

struct Renamed {
  Renamed() {
    for (carrysim_model& model : models) {
      model.name = names.emplace_back(std::string("plugged_") + model.name).c_str();
      list.push_back(&model);
    }
    list.push_back(nullptr);
    plugin.models = list.data();
  }

  std::vector<carrysim_model> models = carrysim::models::all_models();
  std::deque<std::string> names;
  std::vector<const carrysim_model*> list;
  carrysim_plugin plugin{CARRYSIM_PLUGIN_VERSION};
};

}  // namespace

const carrysim_plugin* carrysim_plugin_entry() {
  static const Renamed renamed;
  return &renamed.plugin;
}
