# Each library is dependency::NAME, whether it is the system's or built from pinned sources.
function(carrysim_dependency name)
  add_library(dependency::${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(dependency::${name} INTERFACE ${ARGN})
endfunction()

find_package(Threads REQUIRED)

if(CARRYSIM_SOURCES)
  add_subdirectory(cmake/pinned)
  return()
endif()

find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(yaml-cpp REQUIRED)
carrysim_dependency(fast_float FastFloat::fast_float)
carrysim_dependency(fmt fmt::fmt)
carrysim_dependency(json nlohmann_json::nlohmann_json)
carrysim_dependency(pugixml pugixml::pugixml)
carrysim_dependency(yaml yaml-cpp)

find_package(PkgConfig REQUIRED)
macro(carrysim_pkg_config name module)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${module})
  carrysim_dependency(${name} PkgConfig::${name})
endmacro()
# Debian's CMake files for Bullet give relative paths and name a library that it does not ship.
carrysim_pkg_config(bullet bullet-float64)
carrysim_pkg_config(sleef sleef)
carrysim_pkg_config(base64 stringencoders)
# Of the JSON libraries, this one reads the NaN that engines write into recordings.
carrysim_pkg_config(jsoncpp jsoncpp)

# These come with no file for either tool.
find_library(CARRYSIM_LIBCSV csv REQUIRED)
find_library(CARRYSIM_RECAST Recast REQUIRED)
find_library(CARRYSIM_DETOUR Detour REQUIRED)
carrysim_dependency(csv ${CARRYSIM_LIBCSV})
carrysim_dependency(recast ${CARRYSIM_RECAST} ${CARRYSIM_DETOUR})

if(CARRYSIM_CLI)
  find_package(cereal REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(ZLIB REQUIRED)
  carrysim_dependency(cereal cereal::cereal)
  carrysim_dependency(cli11 CLI11::CLI11)
  carrysim_dependency(zlib ZLIB::ZLIB)
  carrysim_pkg_config(nlopt nlopt)
endif()
