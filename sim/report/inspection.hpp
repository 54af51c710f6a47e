#pragma once

#include "load/inspection.hpp"

// What `carrysim inspect` prints.
namespace carrysim::report {

Node to_node(const load::Inspection& found);

std::vector<std::string> lines_of(const load::Inspection& found);

}  // namespace carrysim::report
