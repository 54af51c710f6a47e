#pragma once

#include <carrysim/plugin.h>

#include <span>

#include "carry/model_type.hpp"

namespace carrysim::carry {

/// A checked copy of what a model declares, still without its code. Throws InputError.
ModelType declare_model(const char* name, std::uint32_t flags, std::span<const carrysim_setting> settings,
                        const std::string& plugin);

/// Answers for one grab, and owns that grab's state.
using Drive = std::function<void(const carrysim_input&, carrysim_answer&)>;
using BeginGrab = std::function<Drive()>;

std::shared_ptr<const ModelType> with_code(ModelType declared, BeginGrab begin_grab);

/// Both steps for a model in C. `plugin` is empty if the program itself holds it.
std::shared_ptr<const ModelType> model_in_c(const carrysim_model& declared, const std::string& plugin);

/// Loads a shared library for good, and appends its models. Loading one again adds nothing.
/// Throws InputError, in words that name the file.
void load_plugin(const std::string& file, ModelTypes& models);

}  // namespace carrysim::carry
