# carrysim_embed_viewer(TARGET SOURCE) bundles sim/viewer during the build, and tells SOURCE where the result is.
# Packages and bundle stay in the build folder, so that several builds can share one checkout.
function(carrysim_embed_viewer target source)
  find_program(CARRYSIM_NODE NAMES node nodejs)
  find_program(CARRYSIM_NPM NAMES npm.cmd npm)
  if(NOT CARRYSIM_NODE OR NOT CARRYSIM_NPM)
    message(FATAL_ERROR "The HTML report needs Node.js 18 or later and npm (on Debian: apt install nodejs npm). "
                        "To build without it, pass -DCARRYSIM_VIEWER=OFF.")
  endif()

  set(from ${PROJECT_SOURCE_DIR}/sim/viewer)
  set(to ${PROJECT_BINARY_DIR}/viewer)
  file(MAKE_DIRECTORY ${to})

  set(manifests ${from}/package.json ${from}/package-lock.json)
  add_custom_command(OUTPUT ${to}/installed
    COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
    COMMAND ${CARRYSIM_NPM} ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
    COMMAND ${CMAKE_COMMAND} -E touch installed
    DEPENDS ${manifests}
    WORKING_DIRECTORY ${to}
    COMMENT "Installing the viewer's npm packages"
    VERBATIM)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${from}/src/*.ts ${from}/src/*.css)
  add_custom_command(OUTPUT ${to}/page.inc ${to}/notices.txt
    COMMAND ${CARRYSIM_NODE} ${from}/tools/bundle.js
    DEPENDS ${to}/installed ${from}/tools/bundle.js ${from}/tsconfig.json ${sources}
    WORKING_DIRECTORY ${to}
    COMMENT "Bundling the viewer"
    VERBATIM)

  target_sources(${target} PRIVATE ${to}/page.inc)
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS ${to}/page.inc
    COMPILE_DEFINITIONS CARRYSIM_VIEWER_PAGE="${to}/page.inc")
endfunction()
