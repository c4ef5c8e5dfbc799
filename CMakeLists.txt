cmake_minimum_required(VERSION 3.22)
project(kaeshi VERSION 0.1.0 LANGUAGES C CXX)

option(KAESHI_BUILD_APP "Build the kaeshi program" ${PROJECT_IS_TOP_LEVEL})
option(KAESHI_BUILD_TESTS "Build the tests" OFF)
option(KAESHI_BUILD_FUZZERS "Build the libFuzzer targets; needs Clang" OFF)
option(KAESHI_BUILD_BENCHMARKS "Build the benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(Threads REQUIRED)
include(cmake/Layers.cmake)

add_subdirectory(src/system)
add_subdirectory(src/core)
add_subdirectory(src/eval)
add_subdirectory(src/search)
add_subdirectory(src/api)

if(KAESHI_BUILD_APP)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  # Library headers take most of these layers' compile time, so a release parses them once a layer.
  if(CMAKE_BUILD_TYPE STREQUAL "Release")
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  endif()
  add_subdirectory(src/game)
  add_subdirectory(src/study)
  add_subdirectory(src/match)
  add_subdirectory(src/protocol)
  add_subdirectory(src/server)
  add_subdirectory(src/cli)
  # What ./run builds: all that is installed, and no tests.
  add_custom_target(kaeshi_product DEPENDS kaeshi_program kaeshi_library)
endif()

if(KAESHI_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(KAESHI_BUILD_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()

if(KAESHI_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()

include(cmake/Install.cmake)
