#pragma once

#include <string>

#include "core/node.hpp"

namespace carrysim::load {

/// A document as a person would lay it out: one line for each body or step, where that fits.
std::string to_yaml(const Node& document);

/// A value on one line.
std::string to_flow_yaml(const Node& value);

}  // namespace carrysim::load
