cmake_minimum_required(VERSION 3.25)
project(carrysim VERSION 0.1.0 DESCRIPTION "Simulation and regression harness for carrying objects in games" LANGUAGES CXX)

option(CARRYSIM_VIEWER "Build the HTML report, which needs Node.js and npm" ON)
option(CARRYSIM_TESTS "Build the tests" OFF)
option(CARRYSIM_WERROR "Treat compiler warnings as errors" OFF)
option(CARRYSIM_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CARRYSIM_UNITY "Compile each folder as one unit; OFF gives editors a command for every file" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Unity.cmake)
include(cmake/Viewer.cmake)

add_subdirectory(sim)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()

if(CARRYSIM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
