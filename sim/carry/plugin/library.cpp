#include <fmt/core.h>

#include <filesystem>

#include "carry/plugin/declaration.hpp"
#include "platform/plugin_call.hpp"
#include "platform/shared_library.hpp"

namespace carrysim::carry {

void load_plugin(const std::string& file, ModelTypes& models) {
  const auto refuse = [&](const std::string& why) {
    return InputError({}, fmt::format("the plugin {} {}", file, why));
  };
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) throw refuse("is not a file");
  for (const auto& model : models) {
    if (std::filesystem::equivalent(model->plugin, file, ignored)) return;
  }

  const platform::PluginCall call("the plugin " + file);
  decltype(&carrysim_plugin_entry) entry = nullptr;
  try {
    entry = reinterpret_cast<decltype(entry)>(platform::load_symbol(file, "carrysim_plugin_entry"));
  } catch (const SystemError& error) {
    throw refuse(std::string("cannot be loaded: ") + error.what());
  }
  if (entry == nullptr)
    throw refuse("lacks the symbol carrysim_plugin_entry; CARRYSIM_PLUGIN(&model) defines it");

  const carrysim_plugin* const plugin = entry();
  if (plugin == nullptr) throw refuse("returned NULL from carrysim_plugin_entry");
  if (plugin->version < 1 || plugin->version > CARRYSIM_PLUGIN_VERSION) {
    throw refuse(
        fmt::format("is for version {} of the plugin interface, and this carrysim has version {}; build it "
                    "against this carrysim's header, or upgrade carrysim",
                    plugin->version, CARRYSIM_PLUGIN_VERSION));
  }
  if (plugin->models == nullptr || *plugin->models == nullptr) throw refuse("declares no model");
  for (const carrysim_model* const* model = plugin->models; *model != nullptr; ++model)
    models.push_back(
        std::make_shared<const ModelType>(declare_model(in_full(*model, plugin->version), file)));
}

}  // namespace carrysim::carry
