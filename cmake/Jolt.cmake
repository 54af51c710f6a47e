# Jolt, as a module that is loaded on demand. Without it, all else still builds, and `engine: jolt` is refused.

if(NOT CMAKE_CROSSCOMPILING)
  set(fetched ${PROJECT_SOURCE_DIR}/build/tools/jolt)
endif()
set(CARRYSIM_JOLT_ROOT "${fetched}" CACHE PATH "Where Jolt 5.5.0 is installed as a shared library, if it is")
if(WIN32)
  set(carrysim_engines ${PROJECT_BINARY_DIR})
else()
  set(carrysim_engines ${PROJECT_BINARY_DIR}/engines)
endif()
set(carrysim_jolt_library ${CMAKE_SHARED_LIBRARY_PREFIX}Jolt${CMAKE_SHARED_LIBRARY_SUFFIX})
list(APPEND CMAKE_BUILD_RPATH ${carrysim_engines})

function(carrysim_add_jolt)
  if(WIN32)
    set(original ${CARRYSIM_JOLT_ROOT}/bin/${carrysim_jolt_library})
    set(linked ${CARRYSIM_JOLT_ROOT}/lib/${CMAKE_IMPORT_LIBRARY_PREFIX}Jolt${CMAKE_IMPORT_LIBRARY_SUFFIX})
  else()
    set(original ${CARRYSIM_JOLT_ROOT}/lib/${carrysim_jolt_library})
    set(linked ${carrysim_engines}/${carrysim_jolt_library})
  endif()
  if(NOT CARRYSIM_JOLT_ROOT OR NOT EXISTS ${original})
    return()
  endif()
  # A copy, since beside the original lies a libstdc++ that must not take the place of the system's.
  configure_file(${original} ${carrysim_engines}/${carrysim_jolt_library} COPYONLY)

  carrysim_add_library(carrysim_jolt MODULE dynamics/jolt/module)
  target_include_directories(carrysim_jolt PRIVATE . ${PROJECT_SOURCE_DIR}/include)
  target_include_directories(carrysim_jolt SYSTEM PRIVATE ${CARRYSIM_JOLT_ROOT}/include)
  # The library's own settings. The CMake target that comes with it states others, and does not link.
  target_compile_definitions(carrysim_jolt PRIVATE
    NDEBUG JPH_SHARED_LIBRARY JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM)
  if(MSVC)
    target_compile_options(carrysim_jolt PRIVATE /arch:AVX2)
  else()
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
      target_compile_options(carrysim_jolt PRIVATE -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c)
    endif()
    # It has no type information for the sanitizer's check of virtual calls.
    target_compile_options(carrysim_jolt PRIVATE -fno-sanitize=vptr)
    # Nor, therefore, can a class that derives from one of its constraints have any.
    set_source_files_properties(dynamics/jolt/module/drives.cpp PROPERTIES
      COMPILE_OPTIONS -fno-rtti SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
  target_link_libraries(carrysim_jolt PRIVATE ${linked})
  if(LINUX AND NOT CARRYSIM_SANITIZE)
    target_link_options(carrysim_jolt PRIVATE LINKER:--no-undefined)
  endif()
  set_target_properties(carrysim_jolt PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${carrysim_engines} PREFIX lib CXX_VISIBILITY_PRESET hidden INSTALL_RPATH $ORIGIN)
endfunction()
