kaeshi_add_layer(base Threads::Threads)
if(WIN32)
  # The macros of windows.h must not reach the other files.
  set_source_files_properties(nap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
