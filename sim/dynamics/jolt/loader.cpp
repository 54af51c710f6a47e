#include <stdexcept>

#include "core/error.hpp"
#include "dynamics/jolt/entry.hpp"
#include "platform/shared_library.hpp"
#include "platform/system.hpp"

// Jolt needs AVX2, so all that includes it is in a module, which is loaded when a run first asks for it.
namespace carrysim::dynamics {
namespace jolt {
namespace {

struct Module {
  Entry* entry = nullptr;
  std::string obstacle;
};

Module open_module() {
  try {
    return {reinterpret_cast<Entry*>(platform::load_module_symbol("carrysim_jolt", "carrysim_make_jolt"))};
  } catch (const SystemError& error) {
    return {nullptr,
            std::string("Jolt is not installed (") + error.what() +
                "); use a package of carrysim for Linux x86-64, or in a checkout run scripts/install-jolt"};
  }
}

Module find_module() {
  if (platform::lacks_avx2()) return {nullptr, "Jolt needs a processor with AVX2, and this one has none"};
  Module found = open_module();
  // scripts/carrysim sets this, so that only those who use Jolt have to fetch it.
  const std::optional<std::string> installer = platform::environment_variable("CARRYSIM_JOLT_INSTALLER");
  return found.entry == nullptr && installer && platform::run_program(*installer) ? open_module() : found;
}

Entry& entry() {
  static const Module module = find_module();
  if (module.entry == nullptr) throw std::domain_error(module.obstacle);
  return *module.entry;
}

}  // namespace
}  // namespace jolt

EngineType jolt_engine() {
  return {.build = {EngineName::jolt, jolt::version, "float32"},
          .make = [](const WorldDef& world) { return std::unique_ptr<Engine>(jolt::entry()(world)); },
          .require = [] { jolt::entry(); },
          .is_at_hand = [] { return !platform::lacks_avx2() && jolt::open_module().entry != nullptr; }};
}

}  // namespace carrysim::dynamics
