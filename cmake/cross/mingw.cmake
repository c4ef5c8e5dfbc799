# The toolchain for 64-bit Windows: Clang, whose solver is faster than GCC's, with the libraries of
# Debian's g++-mingw-w64-x86-64-posix.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(triple x86_64-w64-mingw32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_CXX_COMPILER_TARGET ${triple})
set(CMAKE_RC_COMPILER ${triple}-windres)

# Clang does not find Debian's folder by itself, and would look in the host's /usr/include.
execute_process(COMMAND ${triple}-g++-posix -print-libgcc-file-name
  OUTPUT_VARIABLE libgcc
  COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc)
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -idirafter /usr/${triple}/include -D_WIN32_WINNT=0x0A00")
# GCC built the C++ library, so thread-local variables and type_info must follow its ways.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -femulated-tls -D__GXX_TYPEINFO_EQUALITY_INLINE=0 \
-isystem ${gcc}/include/c++ -isystem ${gcc}/include/c++/${triple}")

# Static, so that no DLL of MinGW's has to travel with the program or the library.
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static -pthread -L${gcc} -Wno-unused-command-line-argument")
# Threads get as much stack as on Linux. The library keeps GNU's linker, since lld cannot read its
# list of exports.
set(CMAKE_EXE_LINKER_FLAGS_INIT
  "${CMAKE_SHARED_LINKER_FLAGS_INIT} -fuse-ld=lld -Wl,--stack,8388608")
include(${CMAKE_CURRENT_LIST_DIR}/HostLibraries.cmake)
