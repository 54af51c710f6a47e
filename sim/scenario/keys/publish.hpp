#pragma once

#include <string>

#include "core/node.hpp"

// The key tables, for people and for editors.
namespace carrysim::keys {

std::string reference_markdown();
Node json_schema();

}  // namespace carrysim::keys
