#pragma once

#include <vector>

#include "scene/contacts.hpp"

namespace carrysim {

/// Given the entities that need no support, also marks all that rest on them or hang from them, however
/// indirectly. Bodies that hold up only each other stay unmarked.
void spread_support(const Frame& frame, const Contacts& contacts, std::vector<bool>& supported);

/// The mass that each entity bears, in kg. Whatever rests on several things shares its load evenly.
std::vector<double> loads(const Scene& scene, const Frame& frame, const Contacts& contacts);

}  // namespace carrysim
