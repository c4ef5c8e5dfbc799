#pragma once

// KAESHI_EMBED_FILE(name, "path") builds a file into the program and defines
// kaeshi::impl::embedded::name(), which returns its content. The assembler reads the file, which is
// far quicker than compiling an array; see kaeshi_embed_file in cmake/Layers.cmake.

#include <string_view>

#if defined(__APPLE__)
#define KAESHI_EMBED_BEGIN ".pushsection __TEXT,__const\n"
#define KAESHI_EMBED_END ".popsection\n"
#elif defined(_WIN32)
#define KAESHI_EMBED_BEGIN ".section .rdata,\"dr\"\n"
#define KAESHI_EMBED_END ".text\n"
#else
#define KAESHI_EMBED_BEGIN ".pushsection .rodata\n"
#define KAESHI_EMBED_END ".popsection\n"
#endif

// clang-format off
#define KAESHI_EMBED_FILE(name, path)                                                   \
  asm(KAESHI_EMBED_BEGIN ".balign 64\n"                                                 \
      "kaeshi_" #name "_begin: .incbin \"" path "\"\n"                                  \
      "kaeshi_" #name "_end: .byte 0\n" KAESHI_EMBED_END);                              \
  namespace kaeshi::impl::embedded {                                                    \
  [[gnu::visibility("hidden")]] extern const char name##Begin[] asm("kaeshi_" #name "_begin"); \
  [[gnu::visibility("hidden")]] extern const char name##End[] asm("kaeshi_" #name "_end");     \
  static std::string_view name() { return {name##Begin, name##End}; }                   \
  }
// clang-format on
