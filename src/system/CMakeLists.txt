kaeshi_add_layer(system kaeshi_base)
if(WIN32)
  file(GLOB left_out posix/*)
  target_compile_definitions(kaeshi_system PRIVATE _FILE_OFFSET_BITS=64 WIN32_LEAN_AND_MEAN NOMINMAX)
  # See windows/utf8_paths.cpp.
  target_link_options(kaeshi_system INTERFACE LINKER:--wrap=mbrtowc)
else()
  file(GLOB left_out windows/*)
  # macOS keeps it outside the C library.
  target_link_libraries(kaeshi_system PRIVATE $<$<PLATFORM_ID:Darwin>:iconv>)
endif()
set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)
