# A cross toolchain comes with no libraries. The Find modules in this folder take those that need
# only headers or sources from the host, and fetch SQLite's source.
include_guard()
list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(KAESHI_ENGINE_ONLY ON CACHE BOOL "")

# Makes TARGET from the host's headers in FOLDER. Only that folder is put on the include path, since
# the host's C library lies beside it.
function(kaeshi_borrow_headers target folder)
  if(TARGET ${target})
    return()
  endif()
  find_path(KAESHI_HOST_${folder} ${folder} PATHS /usr/local/include /usr/include
    NO_DEFAULT_PATH REQUIRED)
  set(borrowed ${CMAKE_BINARY_DIR}/host-headers)
  file(MAKE_DIRECTORY ${borrowed})
  file(CREATE_LINK ${KAESHI_HOST_${folder}}/${folder} ${borrowed}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${borrowed})
endfunction()
