# A library of the .cpp files in some folders. `folder/**` takes in those of its subfolders too.
function(carrysim_add_library target type)
  set(sources)
  foreach(folder IN LISTS ARGN)
    if(folder MATCHES "^(.*)/\\*\\*$")
      file(GLOB_RECURSE found CONFIGURE_DEPENDS ${CMAKE_MATCH_1}/*.cpp)
    else()
      file(GLOB found CONFIGURE_DEPENDS ${folder}/*.cpp)
    endif()
    list(APPEND sources ${found})
  endforeach()
  add_library(${target} ${type} ${sources})
  carrysim_unity_by_folder(${target})
endfunction()

# The key tables are many small templates that run once per file. Optimizing them fully takes over a minute.
carrysim_add_library(carrysim_tables OBJECT load/tables)
target_include_directories(carrysim_tables PRIVATE . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(carrysim_tables PRIVATE dependency::fmt)
target_compile_options(carrysim_tables PRIVATE $<$<AND:$<NOT:$<CONFIG:Debug>>,$<NOT:$<BOOL:${MSVC}>>>:-Og>)

add_subdirectory(guarded)

# Apart, since a test also links them into a plugin.
carrysim_add_library(carrysim_models OBJECT models)
target_link_libraries(carrysim_models PUBLIC carrysim_guarded)
target_include_directories(carrysim_models PUBLIC . ${PROJECT_SOURCE_DIR}/include)

if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

carrysim_add_library(carrysim_sim STATIC
  core platform platform/${system}
  scenario geometry assets/** load load/keys load/yaml dynamics dynamics/bullet dynamics/jolt
  scene props carry/** route player simulation recording checks trace judge suite report report/text report/ci)
target_sources(carrysim_sim PRIVATE $<TARGET_OBJECTS:carrysim_tables> $<TARGET_OBJECTS:carrysim_models>)
target_include_directories(carrysim_sim PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(carrysim_sim
  PUBLIC dependency::fmt
  PRIVATE carrysim_guarded dependency::base64 dependency::bullet dependency::csv dependency::fast_float dependency::json
    dependency::jsoncpp dependency::pugixml dependency::recast dependency::sleef dependency::yaml Threads::Threads)

carrysim_add_jolt()

# Replaces libm's sin, cos and the like in the whole program that links it, so it is not part of the library. That
# reaches plugins, and the system's Bullet. Only Linux links this way.
if(LINUX)
  carrysim_add_library(carrysim_portable_math OBJECT api/libm)
  target_link_libraries(carrysim_portable_math PRIVATE carrysim_sim)
endif()

if(NOT CARRYSIM_SOURCES)
  carrysim_add_library(carrysim_api OBJECT api)
  target_link_libraries(carrysim_api PRIVATE carrysim_sim)
endif()

if(NOT CARRYSIM_CLI)
  return()
endif()

# Only the program writes HTML, so the library needs neither zlib nor the bundle.
carrysim_add_library(carrysim_html STATIC report/html)
set_source_files_properties(report/html/bundle.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(carrysim_html PRIVATE carrysim_sim dependency::zlib dependency::base64)
if(CARRYSIM_VIEWER)
  carrysim_embed_viewer(carrysim_html report/html/bundle.cpp)
endif()

# Likewise for many runs of one scenario, and NLopt.
carrysim_add_library(carrysim_explore STATIC explore/** report/explore)
target_link_libraries(carrysim_explore PUBLIC carrysim_sim PRIVATE dependency::nlopt dependency::pugixml dependency::json)
carrysim_embed(carrysim_explore heat_map_style ${CMAKE_CURRENT_SOURCE_DIR}/report/explore/heat_map.css)

carrysim_add_library(carrysim_cli OBJECT cli platform/processes platform/processes/${system})
set_source_files_properties(cli/main.cpp cli/isolation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(carrysim_cli PUBLIC carrysim_sim PRIVATE carrysim_explore carrysim_html dependency::cereal dependency::cli11)
target_compile_definitions(carrysim_cli PRIVATE CARRYSIM_VERSION="${PROJECT_VERSION}")
carrysim_embed(carrysim_cli starter_scenario ${CMAKE_CURRENT_SOURCE_DIR}/cli/starter/first_carry.yaml)
carrysim_embed(carrysim_cli starter_gitattributes ${CMAKE_CURRENT_SOURCE_DIR}/cli/starter/gitattributes)
carrysim_embed(carrysim_cli starter_project ${CMAKE_CURRENT_SOURCE_DIR}/cli/starter/project.yaml)
carrysim_embed(carrysim_cli starter_workflow ${CMAKE_CURRENT_SOURCE_DIR}/cli/starter/workflow.yml)

add_executable(carrysim)
target_link_libraries(carrysim PRIVATE carrysim_cli $<TARGET_NAME_IF_EXISTS:carrysim_portable_math>)
set_target_properties(carrysim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(LINUX)
  target_link_options(carrysim PRIVATE ${carrysim_shown_math})
endif()
# Linux gives each thread a stack of 8 MiB, and the limits on nesting count on that.
if(MSVC)
  target_sources(carrysim PRIVATE platform/windows/carrysim.manifest)
  target_link_options(carrysim PRIVATE /STACK:8388608)
elseif(MINGW)
  enable_language(RC)
  target_sources(carrysim PRIVATE platform/windows/carrysim.rc)
  target_link_options(carrysim PRIVATE LINKER:--stack,8388608 LINKER:--wrap=mbrtowc)
elseif(LINUX AND CARRYSIM_SOURCES)
  # Hidden, so that a plugin in C++ keeps its own standard library. An unused part of it would need glibc 2.36.
  target_link_options(carrysim PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()
