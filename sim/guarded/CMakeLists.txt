# carrysim::guarded. It needs nothing else of this project but its header, so a game can add just this folder.
cmake_minimum_required(VERSION 3.25)
project(carrysim_guarded LANGUAGES CXX)

add_library(carrysim_guarded STATIC
  guard.cpp load.cpp nearest_move.cpp obstacle.cpp planner.cpp steering.cpp step_review.cpp wish.cpp)
add_library(carrysim::guarded ALIAS carrysim_guarded)
cmake_path(SET headers NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../include)
target_include_directories(carrysim_guarded PUBLIC $<BUILD_INTERFACE:${headers}> $<INSTALL_INTERFACE:include> PRIVATE ..)
target_compile_features(carrysim_guarded PRIVATE cxx_std_20)
set_target_properties(carrysim_guarded PROPERTIES EXPORT_NAME guarded POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)
if(NOT MSVC)
  # Without errno, a square root is an instruction and no call.
  target_compile_options(carrysim_guarded PRIVATE -fno-exceptions -fno-rtti -fno-math-errno -ffp-contract=off)
endif()
