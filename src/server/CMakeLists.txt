if(CMAKE_CROSSCOMPILING)
  find_package(Boost 1.74 REQUIRED)
else()
  find_package(Boost 1.74 REQUIRED CONFIG)
endif()
find_program(KAESHI_NODE NAMES node nodejs REQUIRED)
find_program(KAESHI_NPM npm REQUIRED)

kaeshi_add_layer(server kaeshi_app Boost::headers)
if(WIN32)
  target_link_libraries(kaeshi_server PRIVATE ws2_32 mswsock)
endif()
# Beast carries a few messages a second, and optimising it takes longer than the rest of the layer.
set_source_files_properties(http_server.cpp PROPERTIES
  COMPILE_OPTIONS -O0
  SKIP_UNITY_BUILD_INCLUSION ON)

set(web ${PROJECT_SOURCE_DIR}/web)
set(page ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/*)
# The page takes its English for each code from these.
file(GLOB codes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*/*codes.hpp)
add_custom_command(
  OUTPUT ${page}
  COMMAND ${CMAKE_COMMAND} -DNPM=${KAESHI_NPM} -DFOLDER=${web}
          -P ${PROJECT_SOURCE_DIR}/cmake/InstallNodePackages.cmake
  COMMAND ${KAESHI_NODE} ${web}/build.js ${page}
  DEPENDS ${page_sources} ${codes} ${web}/build.js ${web}/bundle.js ${web}/codes.js
          ${web}/package-lock.json ${web}/tsconfig.json
  COMMENT "Building the web page"
  VERBATIM)
target_sources(kaeshi_server PRIVATE ${page})
set_source_files_properties(${page} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
