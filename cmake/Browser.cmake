# All that a build for the browser consists of: the app, and the layers below it.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

foreach(layer IN ITEMS core eval search human)
  add_subdirectory(src/${layer})
endforeach()

# The rest takes longer to download than to run.
add_compile_options($<$<CONFIG:Release>:-Os>)
# There is no operating system. src/browser has the one function of this layer that the app needs.
add_library(kaeshi_system INTERFACE)
include(src/formats/Notation.cmake)
foreach(layer IN ITEMS base game formats book study archive practice app browser)
  add_subdirectory(src/${layer})
endforeach()
set_source_files_properties(src/book/built_in.cpp src/book/book_file.cpp
  TARGET_DIRECTORY kaeshi_book PROPERTIES HEADER_FILE_ONLY ON)
