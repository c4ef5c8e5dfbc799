kaeshi_always_optimise()
kaeshi_add_layer(api kaeshi_core)
target_include_directories(kaeshi_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

# libkaeshi, which exports only what include/kaeshi declares.
add_library(kaeshi_library SHARED $<TARGET_OBJECTS:kaeshi_api>)
add_library(kaeshi::kaeshi ALIAS kaeshi_library)
target_link_libraries(kaeshi_library PRIVATE kaeshi_api)
target_include_directories(kaeshi_library INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(kaeshi_library PROPERTIES
  OUTPUT_NAME kaeshi
  EXPORT_NAME kaeshi
  LINKER_LANGUAGE CXX
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(kaeshi_library PRIVATE LINKER:--exclude-libs,ALL LINKER:-Bsymbolic-functions)
endif()
