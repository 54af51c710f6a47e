cmake_minimum_required(VERSION 3.25)
project(my_spring LANGUAGES C)

find_package(carrysim REQUIRED)

add_library(spring MODULE spring.c)
target_link_libraries(spring PRIVATE carrysim::plugin $<$<BOOL:${UNIX}>:m>)

enable_testing()
add_test(NAME carrying COMMAND carrysim::cli check --plugin $<TARGET_FILE:spring>
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
