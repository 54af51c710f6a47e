#pragma once

#include "dynamics/engine.hpp"

// What the program and the module of Jolt agree on. They are built together.
namespace carrysim::dynamics::jolt {

inline constexpr const char* version = "5.5.0";

/// The caller owns the engine.
using Entry = Engine*(const WorldDef&);

}  // namespace carrysim::dynamics::jolt
