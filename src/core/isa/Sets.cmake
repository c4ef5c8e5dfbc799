# The instruction sets that the hot code is compiled for, each after those that it beats. A new set
# is a header in this folder, like portable.hpp, and a line here: its name and its processors.
set(known_sets
  "portable .*"
  "avx2 x86_64|AMD64|amd64"
  "avx512 x86_64|AMD64|amd64"
  "neon aarch64|arm64|ARM64"
  "simd128 wasm32")

set(KAESHI_ISAS "")
set(KAESHI_WIDEST_VECTOR 0)
foreach(line IN LISTS known_sets)
  string(REGEX MATCH "([^ ]+) (.*)" line "${line}")
  set(isa ${CMAKE_MATCH_1})
  set(processors ${CMAKE_MATCH_2})
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "${processors}")
    list(APPEND KAESHI_ISAS ${isa})
    file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/${isa}.hpp width REGEX "kVectorBytes = ")
    string(REGEX MATCH "[0-9]+" width "${width}")
    if(width GREATER KAESHI_WIDEST_VECTOR)
      set(KAESHI_WIDEST_VECTOR ${width})
    endif()
  endif()
endforeach()

list(TRANSFORM KAESHI_ISAS REPLACE ".+" "Each(\\0, __VA_ARGS__)" OUTPUT_VARIABLE each)
list(JOIN each " " each)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/core/isa/sets.hpp CONTENT [[
#pragma once
#define KAESHI_FOR_EACH_ISA(Each, ...) @each@
#define KAESHI_WIDEST_VECTOR @KAESHI_WIDEST_VECTOR@
]] @ONLY)
include_directories(${PROJECT_BINARY_DIR}/generated)
