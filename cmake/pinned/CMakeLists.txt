# Builds the libraries from the folder that scripts/fetch-sources fills, for a program that needs nothing installed.

enable_language(C)
set(from ${CARRYSIM_SOURCES})
# Their warnings are not ours to mend.
get_directory_property(options COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX "^[-/]W")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options};-w")

# pinned_library(NAME TYPE INCLUDE_DIR [GLOB...])
function(pinned_library name type include_dir)
  list(TRANSFORM ARGN PREPEND ${from}/ OUTPUT_VARIABLE globs)
  file(GLOB sources ${globs})
  add_library(pinned_${name} ${type} ${sources})
  target_include_directories(pinned_${name} SYSTEM PUBLIC ${from}/${include_dir})
  carrysim_dependency(${name} pinned_${name})
endfunction()

add_library(pinned_headers INTERFACE)
target_include_directories(pinned_headers SYSTEM INTERFACE ${from}/headers)
foreach(name cereal cli11 fast_float json)
  carrysim_dependency(${name} pinned_headers)
endforeach()

pinned_library(bullet STATIC bullet/src
  bullet/src/btLinearMathAll.cpp bullet/src/btBulletCollisionAll.cpp bullet/src/btBulletDynamicsAll.cpp)
target_compile_definitions(pinned_bullet PUBLIC BT_USE_DOUBLE_PRECISION)
target_include_directories(pinned_bullet PRIVATE ${PROJECT_SOURCE_DIR}/sim)

# SLEEF compiles one file twice: `pow` is reproducible as it is, and the rest only in their second form.
pinned_library(sleef STATIC sleef/src/libm sleef/src/libm/sleefsimddp.c sleef/src/libm/rempitab.c)
add_library(pinned_sleef_reproducible OBJECT ${from}/sleef/src/libm/sleefsimddp.c)
target_compile_definitions(pinned_sleef_reproducible PRIVATE DETERMINISTIC)
target_sources(pinned_sleef PRIVATE $<TARGET_OBJECTS:pinned_sleef_reproducible>)
foreach(target pinned_sleef pinned_sleef_reproducible)
  target_compile_definitions(${target} PRIVATE ENABLE_PUREC_SCALAR DORENAME SLEEF_STATIC_LIBS)
  target_include_directories(${target} PRIVATE ${from}/sleef/src/arch ${from}/sleef/src/common ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
file(CONFIGURE OUTPUT sleef-config.h CONTENT "")

pinned_library(base64 STATIC stringencoders/src stringencoders/src/modp_b64.c)
pinned_library(fmt STATIC fmtlib/include fmtlib/src/format.cc)
pinned_library(jsoncpp STATIC libjsoncpp/include libjsoncpp/src/lib_json/*.cpp)
pinned_library(pugixml STATIC pugixml/src pugixml/src/pugixml.cpp)
pinned_library(zlib STATIC zlib zlib/adler32.c zlib/crc32.c zlib/deflate.c zlib/trees.c zlib/zutil.c)

pinned_library(recast STATIC headers recastnavigation/Recast/Source/*.cpp recastnavigation/Detour/Source/*.cpp)
target_include_directories(pinned_recast PRIVATE ${from}/headers/recastnavigation)

pinned_library(yaml STATIC yaml-cpp/include yaml-cpp/src/*.cpp)
target_compile_definitions(pinned_yaml PUBLIC YAML_CPP_STATIC_DEFINE)
set_target_properties(pinned_yaml PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# These two are under the LGPL, which has users be able to replace them. So they lie beside the program.
pinned_library(csv SHARED libcsv libcsv/libcsv.c)
set_target_properties(pinned_csv PROPERTIES OUTPUT_NAME csv WINDOWS_EXPORT_ALL_SYMBOLS ON)

foreach(part CXX GUILE MATLAB OCTAVE PYTHON SWIG)
  set(NLOPT_${part} OFF CACHE INTERNAL "")
endforeach()
set(BUILD_SHARED_LIBS ON CACHE INTERNAL "")
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
add_subdirectory(${from}/nlopt nlopt EXCLUDE_FROM_ALL)
set_property(TARGET nlopt PROPERTY VERSION)
set_property(TARGET nlopt PROPERTY SOVERSION)
carrysim_dependency(nlopt nlopt)

set_target_properties(pinned_csv nlopt PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
