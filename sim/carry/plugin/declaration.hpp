#pragma once

#include <carrysim/plugin.h>

#include <functional>
#include <span>

#include "carry/model_type.hpp"

namespace carrysim::carry {

/// A checked copy of what a model declares. `plugin` is empty if the program itself holds it. Throws
/// InputError.
ModelType declare_model(const carrysim_model& declared, const std::string& plugin);

/// A model that was built against `version` of the header, with zeros for what that lacks.
carrysim_model in_full(const carrysim_model* declared, std::uint32_t version);

/// Answers for one grab, and holds that grab's state.
using Drive = std::function<void(const carrysim_input&, carrysim_answer&)>;

/// A model of which each grab gets a copy of `drive`. Throws InputError.
ModelType declare_function(const char* name, std::uint32_t flags, std::span<const carrysim_setting> settings,
                           Drive drive);

/// Loads a shared library for good, and appends its models. Loading one again adds nothing.
/// Throws InputError, in words that name the file.
void load_plugin(const std::string& file, ModelTypes& models);

}  // namespace carrysim::carry
