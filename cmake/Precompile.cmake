# Library headers take much of the compile time, so a unity build parses them once for all the
# layers and once for all the tests.

# kaeshi_share_headers(HOST TARGET...) precompiles libraries.hpp for HOST, and lends it to each
# target that has the same compile options, as a precompiled header demands.
function(kaeshi_share_headers host)
  target_precompile_headers(${host} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/libraries.hpp)
  target_link_libraries(${host} PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
  kaeshi_set_warnings(${host})
  get_target_property(host_options ${host} COMPILE_OPTIONS)
  foreach(target IN LISTS ARGN)
    get_target_property(options ${target} COMPILE_OPTIONS)
    if(NOT CMAKE_BUILD_TYPE STREQUAL "Dev")
      list(FILTER options EXCLUDE REGEX "CONFIG:Dev")
    endif()
    if(NOT options STREQUAL host_options)
      continue()
    endif()
    target_precompile_headers(${target} REUSE_FROM ${host})
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
      get_source_file_property(own_options ${source} TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
      if(own_options)
        set_source_files_properties(${source} TARGET_DIRECTORY ${target}
          PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
      endif()
    endforeach()
  endforeach()
  # Without this, a compiler cache hands back a header that Clang then finds stale.
  target_compile_options(${host} PRIVATE
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/nothing.cpp CONTENT "")
add_library(kaeshi_headers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/nothing.cpp)
get_directory_property(folders SUBDIRECTORIES)
list(FILTER folders INCLUDE REGEX "/src/[a-z]+$")
set(layers kaeshi_notation)
foreach(folder IN LISTS folders)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  list(APPEND layers ${targets})
endforeach()
# Code for a program is compiled differently from code for a library.
list(REMOVE_ITEM layers kaeshi_program)
kaeshi_share_headers(kaeshi_headers ${layers})
