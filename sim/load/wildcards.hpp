#pragma once

#include "load/assignment.hpp"
#include "load/keys/form.hpp"

// `*` where a name would stand.
namespace carrysim::load {

/// Whether `assignment` is for every entry of a section, such as `players`, of which `root` has none.
bool matches_nothing(const Node& root, const Assignment& assignment);

/// Throws InputError if the path of `assignment` holds a key that `format` does not have.
void check_path(const keys::Form& format, const Assignment& assignment);

/// Reports each entry that is called `*`, which no path could name.
void refuse_star_names(const Node& root, Diagnostics& problems);

}  // namespace carrysim::load
