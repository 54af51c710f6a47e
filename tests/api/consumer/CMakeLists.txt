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

add_library(main OBJECT consumer.cpp)
target_link_libraries(main PUBLIC carrysim::carrysim)
set_target_properties(main PROPERTIES CXX_STANDARD 17)

add_executable(system_math)
target_link_libraries(system_math PRIVATE main)

# The portable math arrives through a library in between.
add_library(engine INTERFACE)
target_link_libraries(engine INTERFACE carrysim::portable_math)
add_executable(portable_math)
target_link_libraries(portable_math PRIVATE main engine)

add_executable(own_bullet)
target_link_libraries(own_bullet PRIVATE main -Wl,--no-as-needed LinearMath)
