# A project that is as unlike ours as a game may be. scripts/test-users builds it against an installed carrysim, and
# with FETCH_EXAMPLE against one that the library example fetches.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

string(APPEND CMAKE_CXX_FLAGS " -ffast-math")
add_compile_options(-fno-rtti -fvisibility=hidden)

if(FETCH_EXAMPLE)
  add_subdirectory(${FETCH_EXAMPLE} example)
else()
  find_package(carrysim 0.1 REQUIRED)
endif()

add_executable(system_math consumer.cpp)
target_link_libraries(system_math PRIVATE carrysim::carrysim)

# The portable math arrives through a library in between.
add_library(engine INTERFACE)
target_link_libraries(engine INTERFACE carrysim::portable_math)
add_executable(portable_math consumer.cpp)
target_link_libraries(portable_math PRIVATE engine)
set_target_properties(system_math portable_math PROPERTIES CXX_STANDARD 17)
