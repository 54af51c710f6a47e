# Installs the notices of all third-party code that is compiled in or lies beside the program. Each is the file
# that came with its package.

set(notices ${CMAKE_INSTALL_DOCDIR}/notices)

if(CARRYSIM_SOURCES)
  install(DIRECTORY ${CARRYSIM_SOURCES}/notices/ DESTINATION ${notices})
  # The compiler's runtime.
  if(MINGW)
    set(debian_packages gcc-mingw-w64-base mingw-w64-common)
  elseif(LINUX)
    set(debian_packages libstdc++6)
  endif()
else()
  # The other libraries are linked, and their packages bring their notices.
  set(debian_packages libbullet-dev libcereal-dev libcli11-dev libfast-float-dev libfmt-dev nlohmann-json3-dev)
endif()
foreach(package IN LISTS debian_packages)
  string(REGEX REPLACE "-dev$" "" name ${package})
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${notices} RENAME ${name}.txt OPTIONAL)
endforeach()

if(TARGET carrysim_jolt)
  install(DIRECTORY ${CARRYSIM_JOLT_ROOT}/licenses/ DESTINATION ${notices}/jolt OPTIONAL)
endif()
if(CARRYSIM_VIEWER)
  install(FILES ${PROJECT_BINARY_DIR}/viewer/notices.txt DESTINATION ${notices} RENAME html-report.txt)
endif()
