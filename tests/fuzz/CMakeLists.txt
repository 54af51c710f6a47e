option(CARRYSIM_FUZZ "Link the fuzz targets with libFuzzer, which needs Clang" OFF)

foreach(name scenario trace mesh recording scene)
  if(CARRYSIM_FUZZ)
    add_executable(fuzz_${name} ${name}_fuzzer.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Compiled all the same, so that they keep up with the library.
    add_library(fuzz_${name} OBJECT ${name}_fuzzer.cpp)
  endif()
  target_include_directories(fuzz_${name} PRIVATE ..)
  target_link_libraries(fuzz_${name} PRIVATE carrysim_sim)
endforeach()
