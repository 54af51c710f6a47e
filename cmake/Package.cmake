include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS ${carrysim_published} EXPORT carrysim)

# The libraries that only we load. Windows looks for them beside the program.
if(WIN32)
  set(own_libraries ${CMAKE_INSTALL_BINDIR})
else()
  set(own_libraries ${CMAKE_INSTALL_LIBDIR}/carrysim)
  file(RELATIVE_PATH to_own ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/carrysim)
  set_target_properties(carrysim PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_own})
endif()
if(TARGET carrysim_jolt)
  install(TARGETS carrysim_jolt DESTINATION ${own_libraries})
  install(FILES ${carrysim_engines}/${carrysim_jolt_library} DESTINATION ${own_libraries})
endif()
if(CARRYSIM_SOURCES)
  install(FILES $<TARGET_FILE:pinned_csv> $<TARGET_FILE:nlopt> DESTINATION ${own_libraries})
  install(FILES include/carrysim/plugin.h DESTINATION include/carrysim)
else()
  set_target_properties(carrysim_library PROPERTIES INSTALL_RPATH $ORIGIN/carrysim)
  install(DIRECTORY include/ DESTINATION include)
endif()

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/carrysim)
install(EXPORT carrysim NAMESPACE carrysim:: FILE carrysim-config.cmake DESTINATION ${config_dir})
write_basic_package_version_file(carrysim-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/carrysim-config-version.cmake DESTINATION ${config_dir})

# Not among the docs, which slim container images leave out.
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/carrysim)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY scenarios DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

include(cmake/Notices.cmake)

# The program prints these from its table of commands.
set(CARRYSIM_HOST_PROGRAM $<TARGET_FILE:carrysim> CACHE STRING "A carrysim that runs here, for a cross build")
function(carrysim_install_printed file)
  set(printed ${PROJECT_BINARY_DIR}/printed/${file})
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/printed/${folder})
  install(CODE "execute_process(COMMAND [[${CARRYSIM_HOST_PROGRAM}]] ${ARGN} OUTPUT_FILE [[${printed}]]
    COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${printed} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder})
endfunction()
carrysim_install_printed(man/man1/carrysim.1 manual)
carrysim_install_printed(bash-completion/completions/carrysim completions bash)
carrysim_install_printed(zsh/vendor-completions/_carrysim completions zsh)
carrysim_install_printed(fish/vendor_completions.d/carrysim.fish completions fish)
carrysim_install_printed(carrysim/completions.ps1 completions powershell)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The carrysim maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Runs YAML scenarios on Bullet or Jolt, checks them for tunneling, penetration\nand jitter, and diffs their traces against goldens.")
# The dependencies are read from the program itself, so they cannot go stale.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${carrysim_engines})
include(CPack)
