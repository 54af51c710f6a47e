#pragma once

#include <carrysim/plugin.h>

#include <span>

#include "scenario/custom_model.hpp"

namespace carrysim {

/// A checked copy of what a model declares, still without its code. Throws InputError.
CustomModel declare_model(const char* name, std::uint32_t flags, std::span<const carrysim_setting> settings,
                          const std::string& plugin);

/// The same for a model in C, with its code. `plugin` is empty if the program itself holds it.
CustomModel declare_model(const carrysim_model& declared, const std::string& plugin);

}  // namespace carrysim
