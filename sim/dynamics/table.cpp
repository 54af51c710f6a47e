#include <fmt/core.h>

#include "dynamics/engine.hpp"

namespace carrysim::dynamics {

EngineType bullet_engine();
EngineType jolt_engine();

const EngineType& engine_type(EngineName name) {
  static const std::array<EngineType, engine_names.size()> table{bullet_engine(), jolt_engine()};
  return table[static_cast<std::size_t>(name)];
}

std::string to_string(const EngineBuild& build) {
  return fmt::format("{} {} {}", title_of(build.name), build.version, build.precision);
}

}  // namespace carrysim::dynamics
