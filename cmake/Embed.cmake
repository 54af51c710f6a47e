# carrysim_embed(TARGET NAME FILE) makes a text file available as carrysim::embedded::NAME, a string_view
# declared in "embedded/NAME.hpp".
function(carrysim_embed target name file)
  file(READ ${file} content)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(CONFIGURE OUTPUT generated/embedded/${name}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace carrysim::embedded {
inline constexpr std::string_view @name@ = R"embedded(@content@)embedded";
}
]])
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()
