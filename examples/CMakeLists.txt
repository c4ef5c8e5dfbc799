# The examples as a project of their own, and as a part of Kaeshi's tests.
cmake_minimum_required(VERSION 3.22)
project(kaeshi_examples C CXX)

if(NOT TARGET kaeshi::kaeshi)
  find_package(kaeshi 0.1 REQUIRED)
endif()

add_executable(example_classic_player classic_player.c)
add_executable(example_solve_c solve.c)
add_executable(example_solve solve.cpp)
target_compile_features(example_solve PRIVATE cxx_std_17)

foreach(example IN ITEMS example_classic_player example_solve_c example_solve)
  target_link_libraries(${example} PRIVATE kaeshi::kaeshi)
endforeach()
