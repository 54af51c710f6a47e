cmake_minimum_required(VERSION 3.25)
project(my_game_tests LANGUAGES CXX)

set(CARRYSIM_GIT "" CACHE STRING "Build carrysim from this git URL, instead of finding it installed")
if(CARRYSIM_GIT)
  include(FetchContent)
  FetchContent_Declare(carrysim GIT_REPOSITORY ${CARRYSIM_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(carrysim)
else()
  find_package(carrysim REQUIRED)
endif()
find_package(GTest REQUIRED)

add_executable(carry_test carry_test.cpp)
target_link_libraries(carry_test PRIVATE carrysim::carrysim carrysim::portable_math GTest::gtest_main)

enable_testing()
add_test(NAME carry_test COMMAND carry_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
