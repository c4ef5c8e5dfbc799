# Clang's solver is faster than GCC's (docs/performance.md), so a release of this project uses it
# when it is installed and nobody has named a compiler.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR
   AND CMAKE_BUILD_TYPE STREQUAL "Release"
   AND NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX} AND NOT CMAKE_TOOLCHAIN_FILE)
  find_program(KAESHI_CLANG clang++)
  if(KAESHI_CLANG)
    set(CMAKE_CXX_COMPILER ${KAESHI_CLANG} CACHE FILEPATH "The C++ compiler")
  endif()
endif()
