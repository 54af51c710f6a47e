set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# As part of another project, these choices are the parent's.
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()

  find_program(CCACHE ccache)
  if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The base directory lets checkouts in different places share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
  endif()
endif()

# Determinism. A fused multiply-add rounds differently from the two steps that it replaces, and an inline
# function that we exported would replace Bullet's own copy with one built by our compiler.
add_compile_options(-ffp-contract=off)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# The same objects go into the program and into the shared library. The option keeps calls between them direct.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Settings are aggregates with defaults, so an initializer that names only some fields is the intent.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 raises these falsely inside std::string and std::optional when it optimizes.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # In a unity build it takes a source file for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(CARRYSIM_WERROR)
  add_compile_options(-Werror)
endif()

if(CARRYSIM_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
