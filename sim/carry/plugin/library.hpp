#pragma once

#include "carry/model_type.hpp"

namespace carrysim::carry {

/// Loads a shared library for good, and appends its models. Loading one again adds nothing.
/// Throws InputError, in words that name the file.
void load_plugin(const std::string& file, ModelTypes& models);

}  // namespace carrysim::carry
