include(GNUInstallDirs)
install(TARGETS carrysim)
install(FILES README.md TYPE DOC)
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
