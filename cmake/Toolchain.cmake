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
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
  endif()
endif()

# Determinism. A fused multiply-add rounds differently from the two steps that it replaces, and an inline
# function that we exported would replace Bullet's own copy with one built by our compiler.
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(MSVC)
  set(carrysim_exact_arithmetic /fp:precise)
else()
  set(carrysim_exact_arithmetic -ffp-contract=off)
endif()
add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:${carrysim_exact_arithmetic}>)

# Has the linker show the portable math to Bullet and to plugins.
set(carrysim_shown_math carrysim_portable_math sin cos sincos asin acos atan2 pow)
list(TRANSFORM carrysim_shown_math PREPEND LINKER:--export-dynamic-symbol=)

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()
if(MSVC)
  set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded$<$<CONFIG:Debug>:Debug>)
  add_compile_options(/W3 /utf-8 /bigobj /permissive- /Zc:preprocessor /Zc:__cplusplus)
  return()
endif()
if(MINGW)
  # Its own sqrt, which sets errno, rounds twice.
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-fno-math-errno> $<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  add_link_options(-static)
elseif(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options(-fsigned-char $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
endif()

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
