#pragma once

#include <string_view>

namespace carrysim::report::html {

/// The page that sim/viewer builds, up to where the data goes. Empty in a build without the viewer.
std::string_view bundle();

}  // namespace carrysim::report::html
