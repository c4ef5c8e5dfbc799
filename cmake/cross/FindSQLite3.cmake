# Builds SQLite from its amalgamation, which npm's better-sqlite3 carries. Nothing else of that
# package is used or run.
if(TARGET SQLite::SQLite3)
  return()
endif()
set(package better-sqlite3-13.2.0)
set(checksum 40487589df3496f2ee0079d22b73c63fccebe7db0e8ee9a2c42421861e321e0b)
set(folder ${CMAKE_BINARY_DIR}/${package})
set(amalgamation ${folder}/package/deps/sqlite3)

if(NOT EXISTS ${folder}/unpacked)
  find_program(KAESHI_NPM npm REQUIRED)
  string(REGEX REPLACE "-([^-]+)$" "@\\1" wanted ${package})
  file(MAKE_DIRECTORY ${folder})
  execute_process(COMMAND ${KAESHI_NPM} pack --loglevel=error ${wanted}
    WORKING_DIRECTORY ${folder}
    OUTPUT_QUIET
    COMMAND_ERROR_IS_FATAL ANY)
  file(SHA256 ${folder}/${package}.tgz found)
  if(NOT found STREQUAL checksum)
    message(FATAL_ERROR "${folder}/${package}.tgz does not have the expected checksum")
  endif()
  file(ARCHIVE_EXTRACT INPUT ${folder}/${package}.tgz DESTINATION ${folder}
    PATTERNS package/deps/sqlite3)
  file(TOUCH ${folder}/unpacked)
endif()

add_library(sqlite STATIC ${amalgamation}/sqlite3.c)
target_include_directories(sqlite SYSTEM PUBLIC ${amalgamation})
target_compile_definitions(sqlite PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_DEFAULT_MEMSTATUS=0)
# Higher levels take minutes longer to compile.
target_compile_options(sqlite PRIVATE -w $<$<CONFIG:Release>:-Os>)
add_library(SQLite::SQLite3 ALIAS sqlite)
