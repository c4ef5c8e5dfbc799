# test_fuzz replays the corpus through this library, and the fuzzer adds to it.
add_library(kaeshi_fuzz STATIC EXCLUDE_FROM_ALL binary_files.cpp messages.cpp parsers.cpp)
target_include_directories(kaeshi_fuzz PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(kaeshi_fuzz PUBLIC kaeshi_app kaeshi_book kaeshi_formats)
target_compile_options(kaeshi_fuzz PRIVATE -O0)
kaeshi_set_warnings(kaeshi_fuzz)

if(KAESHI_BUILD_FUZZERS)
  add_executable(fuzzers main.cpp)
  target_link_libraries(fuzzers PRIVATE kaeshi_fuzz)
  target_link_options(fuzzers PRIVATE -fsanitize=fuzzer)
  kaeshi_set_warnings(fuzzers)
endif()
