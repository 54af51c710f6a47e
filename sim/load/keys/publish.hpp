#pragma once

#include <string>

#include "load/keys/tables.hpp"

// The key tables, for people and for editors.
namespace carrysim::load::keys {

std::string reference_markdown(const Form& format = *scenario().form);
Node json_schema(const Form& format = *scenario().form);

}  // namespace carrysim::load::keys
