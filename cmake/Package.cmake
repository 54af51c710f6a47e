include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS carrysim carrysim_library carrysim_libm carrysim_plugin EXPORT carrysim)
install(DIRECTORY include/ DESTINATION include)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/carrysim)
install(EXPORT carrysim NAMESPACE carrysim:: FILE carrysim-config.cmake DESTINATION ${config_dir})
write_basic_package_version_file(carrysim-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/carrysim-config-version.cmake DESTINATION ${config_dir})

# Not among the docs, which slim container images leave out.
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/carrysim)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY scenarios DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The carrysim maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Runs YAML scenarios on Bullet, checks them for tunneling, penetration and\njitter, and diffs their traces against goldens.")
# The dependencies are read from the program itself, so they cannot go stale.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
