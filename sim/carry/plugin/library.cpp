#include "carry/plugin/library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <filesystem>

#include "core/text.hpp"
#include "carry/plugin/call.hpp"
#include "carry/plugin/declaration.hpp"

namespace carrysim {

void load_plugin(const std::string& file, CustomModels& models) {
  const auto refuse = [&](const std::string& why) {
    return InputError({}, fmt::format("the plugin {} {}", file, why));
  };
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) throw refuse("is not a file");
  for (const auto& model : models) {
    if (std::filesystem::equivalent(model->plugin, file, ignored)) return;
  }

  // A name with no slash would be looked for among the system's libraries.
  const std::string path = std::filesystem::absolute(file).string();
  const PluginCall call("the plugin " + file);
  void* const library = ::dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    const char* const why = ::dlerror();  // NOLINT(concurrency-mt-unsafe): glibc keeps one for each thread
    throw refuse("cannot be loaded: " + replaced(why, {{path + ": ", ""}}));
  }
  const auto entry =
      reinterpret_cast<decltype(&carrysim_plugin_entry)>(::dlsym(library, "carrysim_plugin_entry"));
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
    models.push_back(std::make_shared<const CustomModel>(declare_model(**model, file)));
}

}  // namespace carrysim
