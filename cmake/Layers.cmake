include(${PROJECT_SOURCE_DIR}/src/core/isa/Sets.cmake)

# The tables computed at compile time pass Clang's default limit.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,Clang,AppleClang>:-fconstexpr-steps=100000000>)

# GCC cannot align the stack of 64-bit Windows to 32 bytes, yet it spills AVX2 registers with
# instructions that need that (GCC bug 54412).
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
endif()

function(kaeshi_set_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # These fire falsely inside the standard library's string and optional, and AVX-512 intrinsics.
    target_compile_options(${target} PRIVATE
      -Wno-restrict -Wno-maybe-uninitialized -Wno-uninitialized)
  endif()
endfunction()

# Keeps the current folder optimised in the Dev build, where an unoptimised search would make
# every test slow.
set(KAESHI_DEV_OPTIMISATION -O2 CACHE STRING "How the Dev build optimises the engine")
macro(kaeshi_always_optimise)
  add_compile_options($<$<CONFIG:Dev>:${KAESHI_DEV_OPTIMISATION}>)
endmacro()

# kaeshi_add_layer(NAME [LIBRARY...]) makes the static library kaeshi_NAME from the current
# folder. Files named *.isa.cpp are compiled once for each instruction set.
function(kaeshi_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  set(isa_sources ${sources})
  list(FILTER isa_sources INCLUDE REGEX "\\.isa\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "(\\.isa|/main)\\.cpp$")
  if(CMAKE_BUILD_TYPE STREQUAL "Release")
    # Joining these would change what is inlined into the search's hottest loops.
    set_source_files_properties(${isa_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()

  add_library(kaeshi_${name} STATIC ${sources})
  target_include_directories(kaeshi_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_link_libraries(kaeshi_${name} PUBLIC ${ARGN})
  kaeshi_set_warnings(kaeshi_${name})

  if(isa_sources)
    foreach(isa IN LISTS KAESHI_ISAS)
      set(objects kaeshi_${name}_${isa})
      add_library(${objects} OBJECT ${isa_sources})
      target_include_directories(${objects} PRIVATE ${PROJECT_SOURCE_DIR}/src)
      target_compile_definitions(${objects} PRIVATE KAESHI_ISA_HEADER="core/isa/${isa}.hpp")
      kaeshi_set_warnings(${objects})
      target_sources(kaeshi_${name} PRIVATE $<TARGET_OBJECTS:${objects}>)
    endforeach()
  endif()
endfunction()

# Gives SOURCE the path of FILE as the macro NAME, for KAESHI_EMBED_FILE. The file's hash goes on
# the command line too, since a compiler cache cannot see what the assembler reads.
function(kaeshi_embed_file source name file)
  file(SHA1 ${file} hash)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  set_source_files_properties(${source} PROPERTIES
    COMPILE_DEFINITIONS "${name}=\"${file}\""
    COMPILE_OPTIONS "-frandom-seed=${hash};-fno-lto"
    SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
