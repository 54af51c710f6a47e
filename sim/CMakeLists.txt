# Not recursive, or every build would search viewer/node_modules.
file(GLOB library_sources CONFIGURE_DEPENDS */*.cpp */*/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/sim/(api/[^/]*|cli/[^/]*|core/libm_override\\.cpp|report/html[^/]*)$")
list(FILTER library_sources EXCLUDE REGEX "(_keys\\.cpp|/sim/(report/)?explore/[^/]*)$")

# The key tables are many small templates that run once per file. Optimizing them fully takes over a minute.
file(GLOB table_sources CONFIGURE_DEPENDS scenario/keys/*_keys.cpp)
add_library(carrysim_tables OBJECT ${table_sources})
carrysim_unity_by_folder(carrysim_tables)
target_include_directories(carrysim_tables PRIVATE .)
target_link_libraries(carrysim_tables PRIVATE fmt::fmt)
target_compile_options(carrysim_tables PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Og>)

add_library(carrysim_sim STATIC ${library_sources} $<TARGET_OBJECTS:carrysim_tables>)
carrysim_unity_by_folder(carrysim_sim)
target_include_directories(carrysim_sim PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(carrysim_sim
  PUBLIC fmt::fmt
  PRIVATE PkgConfig::bullet PkgConfig::sleef PkgConfig::base64 PkgConfig::jsoncpp ${CARRYSIM_LIBCSV}
    pugixml::pugixml yaml-cpp nlohmann_json::nlohmann_json Threads::Threads)

# Replaces libm's sin, cos and the like in the whole program that links it, so it is not part of the library.
add_library(carrysim_portable_math OBJECT core/libm_override.cpp)
target_link_libraries(carrysim_portable_math PRIVATE carrysim_sim)

add_library(carrysim_api OBJECT api/carrysim.cpp)
target_link_libraries(carrysim_api PRIVATE carrysim_sim)

if(NOT CARRYSIM_CLI)
  return()
endif()

# Only the program writes HTML, so the library needs neither zlib nor the bundle.
find_package(ZLIB REQUIRED)
file(GLOB html_sources CONFIGURE_DEPENDS report/html*.cpp)
add_library(carrysim_html STATIC ${html_sources})
carrysim_unity_by_folder(carrysim_html)
set_source_files_properties(report/html_bundle.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(carrysim_html PRIVATE carrysim_sim ZLIB::ZLIB PkgConfig::base64)
if(CARRYSIM_VIEWER)
  carrysim_embed_viewer(carrysim_html report/html_bundle.cpp)
endif()

# Likewise for many runs of one scenario, and NLopt.
pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)
file(GLOB explore_sources CONFIGURE_DEPENDS explore/*.cpp report/explore/*.cpp)
add_library(carrysim_explore STATIC ${explore_sources})
carrysim_unity_by_folder(carrysim_explore)
target_link_libraries(carrysim_explore PUBLIC carrysim_sim PRIVATE PkgConfig::nlopt pugixml::pugixml nlohmann_json::nlohmann_json)
carrysim_embed(carrysim_explore heat_map_style ${CMAKE_CURRENT_SOURCE_DIR}/report/explore/heat_map.css)
file(GLOB explore_reports CONFIGURE_DEPENDS report/explore/*.cpp)
set_source_files_properties(${explore_reports} PROPERTIES UNITY_GROUP reports)

find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(carrysim_cli OBJECT ${cli_sources})
carrysim_unity_by_folder(carrysim_cli)
set_source_files_properties(cli/main.cpp cli/isolation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(carrysim_cli PUBLIC carrysim_sim PRIVATE carrysim_explore carrysim_html cereal::cereal CLI11::CLI11)
target_compile_definitions(carrysim_cli PRIVATE CARRYSIM_VERSION="${PROJECT_VERSION}")
carrysim_embed(carrysim_cli starter_scenario ${CMAKE_CURRENT_SOURCE_DIR}/cli/starter/first_carry.yaml)
carrysim_embed(carrysim_cli starter_workflow ${CMAKE_CURRENT_SOURCE_DIR}/cli/starter/workflow.yml)

add_executable(carrysim)
target_link_libraries(carrysim PRIVATE carrysim_cli carrysim_portable_math)
set_target_properties(carrysim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
