#pragma once

#include "load/catalog.hpp"

namespace carrysim {

/// Loads a shared library for good, and appends its models. Loading one again adds nothing.
/// Throws InputError, in words that name the file.
void load_plugin(const std::string& file, CustomModels& models);

}  // namespace carrysim
