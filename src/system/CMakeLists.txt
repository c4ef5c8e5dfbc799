kaeshi_add_layer(system kaeshi_base)
if(WIN32)
  # Only the parts that KAESHI_ENGINE_ONLY leaves out use these, and they have no Windows form.
  set_source_files_properties(browser.cpp child_process.cpp data_folder.cpp PROPERTIES
    HEADER_FILE_ONLY ON)
  target_compile_definitions(kaeshi_system PRIVATE _FILE_OFFSET_BITS=64 WIN32_LEAN_AND_MEAN)
endif()
