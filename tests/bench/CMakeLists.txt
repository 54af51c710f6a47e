find_package(benchmark REQUIRED)

include_directories(..)

add_executable(bench_carrysim bench_carrysim.cpp)
target_link_libraries(bench_carrysim PRIVATE carrysim_sim carrysim_portable_math benchmark::benchmark)

add_executable(bench_guarded bench_guarded.cpp)
target_link_libraries(bench_guarded PRIVATE carrysim_explore carrysim_portable_math)

# Without the portable math, which would slow stock Bullet down.
add_executable(bench_bullet bench_bullet.cpp)
target_link_libraries(bench_bullet PRIVATE carrysim_sim dependency::bullet benchmark::benchmark)

add_test(NAME Bench.BareBulletDoesTheSameWork
  COMMAND bench_bullet --verify doorway.yaml boxes_36.yaml
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/scenes)
