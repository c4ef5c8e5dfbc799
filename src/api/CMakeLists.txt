kaeshi_always_optimise()
kaeshi_add_layer(api kaeshi_runtime kaeshi_human kaeshi_notation)
target_include_directories(kaeshi_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_definitions(kaeshi_api PRIVATE KAESHI_VERSION="${PROJECT_VERSION}")
# The classic interface has a Board of its own, and macros with common names.
set_source_files_properties(board.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The shared libkaeshi, which exports only what include/kaeshi declares.
add_library(kaeshi_library SHARED $<TARGET_OBJECTS:kaeshi_api>)
add_library(kaeshi::kaeshi ALIAS kaeshi_library)
target_link_libraries(kaeshi_library PRIVATE kaeshi_api)
set_target_properties(kaeshi_library PROPERTIES
  EXPORT_NAME kaeshi
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" OR MINGW)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(kaeshi_library PRIVATE LINKER:--version-script,${exports}
    $<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic-functions>)
  set_property(TARGET kaeshi_library PROPERTY LINK_DEPENDS ${exports})
endif()

# The static one: the same objects in one archive.
add_library(kaeshi_static STATIC)
add_library(kaeshi::static ALIAS kaeshi_static)
set_target_properties(kaeshi_static PROPERTIES EXPORT_NAME static)
foreach(layer IN ITEMS base system core eval search runtime human game notation api)
  list(TRANSFORM KAESHI_ISAS PREPEND kaeshi_${layer}_ OUTPUT_VARIABLE parts)
  foreach(part IN LISTS parts ITEMS kaeshi_${layer})
    if(TARGET ${part})
      target_sources(kaeshi_static PRIVATE $<TARGET_OBJECTS:${part}>)
    endif()
  endforeach()
endforeach()

# What a C compiler must be told in order to link the archive.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
list(TRANSFORM runtime PREPEND -l)
list(APPEND runtime ${CMAKE_THREAD_LIBS_INIT})
if(APPLE)
  list(APPEND runtime -liconv)
endif()
target_link_libraries(kaeshi_static INTERFACE ${runtime})
list(JOIN runtime " " runtime_flags)
set(KAESHI_RUNTIME_FLAGS ${runtime_flags} PARENT_SCOPE)

foreach(library IN ITEMS kaeshi_library kaeshi_static)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${library} PROPERTIES
    OUTPUT_NAME kaeshi
    LINKER_LANGUAGE CXX
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
