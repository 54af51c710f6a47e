# Compiles each top folder of a target as one unit. Most of a file's compile time goes to the same standard headers,
# so this makes cold builds and clang-tidy several times faster. File-local names must be unique in a namespace.
function(carrysim_unity_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CARRYSIM_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(RELATIVE_PATH path)
    string(REGEX MATCH "^[^/]+" group "${path}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()
