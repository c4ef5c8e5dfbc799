# The manual, the shells' completions, and what CPack makes of all that is installed.

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC OPTIONAL)

# The program writes these itself, as it is installed, so they cannot fall behind it.
if(UNIX AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  set(described ${PROJECT_BINARY_DIR}/described)
  file(MAKE_DIRECTORY ${described})
  install(CODE "
    set(program ${CMAKE_CROSSCOMPILING_EMULATOR} \"$<TARGET_FILE:kaeshi_program>\")
    set(folder \"${described}\")
    include(\"${PROJECT_SOURCE_DIR}/cmake/Describe.cmake\")")
  install(FILES ${described}/man.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME kaeshi.1.gz)
  install(FILES ${described}/bash RENAME kaeshi
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${described}/zsh RENAME _kaeshi
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
string(TOLOWER kaeshi-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "Kaeshi maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Othello engine and study app")
set(CPACK_PACKAGE_DESCRIPTION "Kaeshi solves and analyses Othello positions, reviews games, and
serves a web app for study. The package includes the C and C++ library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xdg-utils)
include(CPack)
