find_package(GTest REQUIRED)

# Each folder that mirrors a layer of src/ becomes one test program, test_LAYER.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(layer IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
  if(NOT sources OR NOT TARGET kaeshi_${layer})
    continue()
  endif()
  add_executable(test_${layer} ${sources})
  # GoogleTest's headers take longer to compile than the tests, so each program parses them once.
  set_target_properties(test_${layer} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(test_${layer} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(test_${layer} PRIVATE kaeshi_${layer} kaeshi_runtime GTest::gtest_main)
  # Optimising a test takes far longer than running it.
  target_compile_options(test_${layer} PRIVATE -O0)
  kaeshi_set_warnings(test_${layer})
  add_test(NAME ${layer} COMMAND test_${layer} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  list(APPEND programs test_${layer})
endforeach()

# The plain solver is the exception: unoptimised, it would take minutes.
add_library(plain_solver OBJECT support/plain_solver.cpp)
target_include_directories(plain_solver PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(plain_solver PRIVATE kaeshi_core)
target_compile_options(plain_solver PRIVATE -O2)
kaeshi_set_warnings(plain_solver)
foreach(program IN LISTS programs)
  target_link_libraries(${program} PRIVATE plain_solver)
endforeach()

if(TARGET kaeshi_headers)
  add_executable(test_headers EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/nothing.cpp)
  target_precompile_headers(test_headers PRIVATE <gtest/gtest.h>)
  target_link_libraries(test_headers PRIVATE GTest::gtest_main)
  target_compile_options(test_headers PRIVATE -O0)
  kaeshi_share_headers(test_headers ${programs})
endif()

# Compiled here as well, so that the compiler's warnings and the linter cover the C side.
add_library(c_example OBJECT api/example.c)
set_target_properties(c_example PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(c_example PRIVATE kaeshi::kaeshi)
kaeshi_set_warnings(c_example)

# So are the programs that tests/cli builds against the installed libraries.
file(GLOB old_programs releases/*/*.c releases/*/*.cpp)
add_library(old_programs OBJECT EXCLUDE_FROM_ALL ${old_programs})
set_target_properties(old_programs PROPERTIES UNITY_BUILD OFF)
target_link_libraries(old_programs PRIVATE kaeshi::kaeshi)
