find_package(benchmark REQUIRED)

# Each NAME_bench.cpp becomes the program bench/bench_NAME, which may use any layer. The C
# interface comes from libkaeshi, as it does for its users.
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/(.*)_bench\\.cpp" "bench_\\1" program ${source})
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE kaeshi::kaeshi benchmark::benchmark_main)
  if(NOT program STREQUAL "bench_board")
    target_link_libraries(${program} PRIVATE kaeshi_cli)
  endif()
  kaeshi_set_warnings(${program})
endforeach()
