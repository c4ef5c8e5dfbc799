find_package(CLI11 REQUIRED)

kaeshi_add_layer(cli
  kaeshi_runtime
  kaeshi_formats
  kaeshi_book
  kaeshi_bulk
  kaeshi_protocol
  kaeshi_shard
  kaeshi_study
  CLI11::CLI11
  fmt::fmt
  nlohmann_json::nlohmann_json)
if(KAESHI_ENGINE_ONLY)
  file(GLOB left_out archive/* match/* practice/* serve/* shard/* train/*)
  set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)
  target_compile_definitions(kaeshi_cli PUBLIC KAESHI_ENGINE_ONLY)
else()
  target_link_libraries(kaeshi_cli PUBLIC
    kaeshi_archive kaeshi_match kaeshi_practice kaeshi_server kaeshi_train)
endif()
# Arguments are parsed once, and optimising CLI11 takes longer than all the commands together.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_source_files_properties(common/command_line.cpp PROPERTIES
    COMPILE_OPTIONS -O0
    SKIP_UNITY_BUILD_INCLUSION ON)
endif()

add_executable(kaeshi_program main.cpp)
set_target_properties(kaeshi_program PROPERTIES
  OUTPUT_NAME kaeshi
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(kaeshi_program PRIVATE KAESHI_VERSION="${PROJECT_VERSION}")
target_link_libraries(kaeshi_program PRIVATE kaeshi_cli)
kaeshi_set_warnings(kaeshi_program)
if(WIN32)
  enable_language(RC)
  configure_file(windows/resources.rc.in resources.rc @ONLY)
  target_sources(kaeshi_program PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resources.rc)
  file(GLOB resources windows/*)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/resources.rc PROPERTIES
    OBJECT_DEPENDS "${resources}")
endif()
