cmake_minimum_required(VERSION 3.25)
project(guarded_games LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)

find_package(carrysim REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet IMPORTED_TARGET bullet)
if(bullet_FOUND)
  add_executable(bullet_game bullet_game.cpp)
  target_link_libraries(bullet_game PRIVATE carrysim::guarded PkgConfig::bullet)
endif()

set(JOLT_ROOT "" CACHE PATH "Where conda-forge's jolt-physics is installed")
if(JOLT_ROOT)
  add_executable(jolt_game jolt_game.cpp)
  target_include_directories(jolt_game SYSTEM PRIVATE ${JOLT_ROOT}/include)
  # These must be the settings that Jolt was built with.
  target_compile_definitions(jolt_game PRIVATE NDEBUG JPH_SHARED_LIBRARY JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM)
  target_compile_options(jolt_game PRIVATE -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c -fno-rtti)
  target_link_libraries(jolt_game PRIVATE carrysim::guarded ${JOLT_ROOT}/lib/libJolt.so)
endif()
