# A parent's flags reach us, and most should: its optimization, sanitizers and standard library. These would change
# our results or break our code. They are dropped in this folder alone, so the parent keeps them.
set(unwelcome
  "-ffast-math|-funsafe-math-optimizations|-ffinite-math-only|-fassociative-math|-freciprocal-math"
  "-fno-signed-zeros|-fno-exceptions|-fno-rtti|-fvisibility=hidden|-Werror(=[a-z-]+)?")
list(JOIN unwelcome "|" unwelcome)

function(carrysim_drop_unwelcome variable)
  string(REGEX REPLACE "${unwelcome}" "" flags "${${variable}}")
  string(REPLACE "-Ofast" "-O3" flags "${flags}")
  set(${variable} "${flags}" PARENT_SCOPE)
endfunction()

carrysim_drop_unwelcome(CMAKE_CXX_FLAGS)
foreach(type IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
  string(TOUPPER ${type} type)
  carrysim_drop_unwelcome(CMAKE_CXX_FLAGS_${type})
endforeach()

get_directory_property(inherited COMPILE_OPTIONS)
carrysim_drop_unwelcome(inherited)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${inherited}")

if(CMAKE_CXX_VISIBILITY_PRESET)
  set(CMAKE_CXX_VISIBILITY_PRESET default)
endif()
