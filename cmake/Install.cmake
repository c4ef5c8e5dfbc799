include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS kaeshi_library kaeshi_static EXPORT kaeshi
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/kaeshi TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
if(TARGET kaeshi_program)
  install(TARGETS kaeshi_program)
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/kaeshi)
install(EXPORT kaeshi NAMESPACE kaeshi:: FILE kaeshi-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(kaeshi-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/kaeshi-config-version.cmake DESTINATION ${package_dir})

# The prefix may be chosen as late as `cmake --install`, so kaeshi.pc finds things from its own place.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/kaeshi.pc.in kaeshi.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/kaeshi.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
