include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Whoever has built the program can install: the library is one more file to compile.
add_dependencies(muster muster_library)

install(TARGETS muster)
set(generated ${PROJECT_BINARY_DIR}/apps/cli)
install(FILES ${generated}/muster.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/muster.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME muster)
install(FILES ${generated}/muster.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in the first under /usr, and every zsh in the second.
install(CODE "set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL \"/usr\" AND EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
  endif()")
install(FILES ${generated}/muster.zsh DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder}" RENAME _muster)

if(MUSTER_SERVER)
  install(FILES apps/server/muster.service DESTINATION lib/systemd/system)
endif()

set(shared ${CMAKE_INSTALL_DATADIR}/muster)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/muster)
install(DIRECTORY schemas examples DESTINATION ${shared})
install(DIRECTORY rules/examples DESTINATION ${shared}/rules)
install(DIRECTORY docs/ DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Muster)
install(TARGETS muster_library EXPORT Muster FILE_SET HEADERS)
install(EXPORT Muster NAMESPACE Muster:: FILE MusterConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(MusterConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/MusterConfigVersion.cmake DESTINATION ${package_folder})

set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
if(MUSTER_SERVER)
  add_custom_target(app_archive
    COMMAND ${CMAKE_COMMAND} -E make_directory ${CPACK_PACKAGE_DIRECTORY}
    COMMAND ${CMAKE_COMMAND} -E chdir ${MUSTER_APP_DIR}
            ${CMAKE_COMMAND} -E tar cf ${CPACK_PACKAGE_DIRECTORY}/muster-app-${PROJECT_VERSION}.zip --format=zip .
    VERBATIM)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME muster)
set(CPACK_PACKAGE_CONTACT "The Muster project")
set(CPACK_PACKAGE_DESCRIPTION "Builds and checks characters for Song of Swords and The Elder Scrolls: Arena,
on the command line, in a browser app, and as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
