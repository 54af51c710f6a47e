# What other projects use. The targets have the same names whether they are installed or fetched.

set(headers $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)

set(carrysim_published)
macro(carrysim_publish target name)
  add_library(carrysim::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  list(APPEND carrysim_published ${target})
endmacro()

if(CARRYSIM_CLI)
  add_executable(carrysim::cli ALIAS carrysim)
  set_target_properties(carrysim PROPERTIES EXPORT_NAME cli)
  list(APPEND carrysim_published carrysim)
  if(TARGET carrysim_jolt)
    add_dependencies(carrysim carrysim_jolt)
  endif()
endif()

# carrysim::plugin: the C header, and arithmetic that is the same on every CPU, which MSVC has by default.
add_library(carrysim_plugin INTERFACE)
target_include_directories(carrysim_plugin INTERFACE ${headers})
target_compile_options(carrysim_plugin INTERFACE
  $<$<NOT:$<OR:$<COMPILE_LANG_AND_ID:C,MSVC>,$<COMPILE_LANG_AND_ID:CXX,MSVC>>>:-ffp-contract=off>)
carrysim_publish(carrysim_plugin plugin)

# A C++ library holds for one compiler's standard library, so a self-contained release has none.
if(CARRYSIM_SOURCES)
  return()
endif()
list(APPEND carrysim_published carrysim_guarded)

# carrysim::carrysim: shared, so that its users need none of our dependencies' headers and meet none of our symbols.
set(exports ${PROJECT_SOURCE_DIR}/sim/api/exports.map)
add_library(carrysim_library SHARED)
target_link_libraries(carrysim_library PRIVATE carrysim_api carrysim_sim)
target_include_directories(carrysim_library INTERFACE ${headers})
target_compile_features(carrysim_library INTERFACE cxx_std_17)
target_link_options(carrysim_library PRIVATE LINKER:--version-script=${exports})
set_target_properties(carrysim_library PROPERTIES OUTPUT_NAME carrysim SOVERSION 2 LINK_DEPENDS ${exports})
if(TARGET carrysim_jolt)
  add_dependencies(carrysim_library carrysim_jolt)
endif()
carrysim_publish(carrysim_library carrysim)

# carrysim::portable_math: an archive, so that it also arrives through another library. Nothing in a program names
# its functions, so the linker is told to take them.
add_library(carrysim_libm STATIC $<TARGET_OBJECTS:carrysim_portable_math>)
target_link_libraries(carrysim_libm INTERFACE carrysim_library)
target_link_options(carrysim_libm INTERFACE LINKER:--undefined=carrysim_portable_math ${carrysim_shown_math})
set_target_properties(carrysim_libm PROPERTIES OUTPUT_NAME carrysim_portable_math)
carrysim_publish(carrysim_libm portable_math)
