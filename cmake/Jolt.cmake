# Jolt, as a module that is loaded on demand. Without it, all else still builds, and `engine: jolt` is refused.

set(CARRYSIM_JOLT_ROOT ${PROJECT_SOURCE_DIR}/build/tools/jolt CACHE PATH
  "Where conda-forge's jolt-physics 5.5.0 is installed, if it is")
set(carrysim_engines ${PROJECT_BINARY_DIR}/engines)
list(APPEND CMAKE_BUILD_RPATH ${carrysim_engines})

function(carrysim_add_jolt)
  if(NOT EXISTS ${CARRYSIM_JOLT_ROOT}/lib/libJolt.so)
    return()
  endif()
  # A copy, since beside the original lies a libstdc++ that must not take the place of the system's.
  configure_file(${CARRYSIM_JOLT_ROOT}/lib/libJolt.so ${carrysim_engines}/libJolt.so COPYONLY)

  carrysim_add_library(carrysim_jolt MODULE dynamics/jolt/module)
  target_include_directories(carrysim_jolt PRIVATE .)
  target_include_directories(carrysim_jolt SYSTEM PRIVATE ${CARRYSIM_JOLT_ROOT}/include)
  # The library's own settings. The CMake target that comes with it states others, and does not link.
  target_compile_definitions(carrysim_jolt PRIVATE
    NDEBUG JPH_SHARED_LIBRARY JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM)
  # It has no type information for the sanitizer's check of virtual calls.
  target_compile_options(carrysim_jolt PRIVATE -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c -fno-sanitize=vptr)
  # Nor, therefore, can a class that derives from one of its constraints have any.
  set_source_files_properties(dynamics/jolt/module/drives.cpp PROPERTIES
    COMPILE_OPTIONS -fno-rtti SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(carrysim_jolt PRIVATE ${carrysim_engines}/libJolt.so)
  if(NOT CARRYSIM_SANITIZE)
    target_link_options(carrysim_jolt PRIVATE LINKER:--no-undefined)
  endif()
  set_target_properties(carrysim_jolt PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${carrysim_engines} CXX_VISIBILITY_PRESET hidden INSTALL_RPATH $ORIGIN)
endfunction()
