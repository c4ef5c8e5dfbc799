target_compile_definitions(sqlite PRIVATE
  SQLITE_OS_OTHER=1 SQLITE_THREADSAFE=0 SQLITE_TEMP_STORE=3 SQLITE_OMIT_WAL)

# One module serves with and without shared memory; see web/src/worker/module.ts.
add_executable(kaeshi_browser charset.cpp entry_points.cpp storage.cpp)
target_link_libraries(kaeshi_browser PRIVATE kaeshi_app)
kaeshi_set_warnings(kaeshi_browser)
set(imports ${CMAKE_CURRENT_SOURCE_DIR}/host.js)
set_target_properties(kaeshi_browser PROPERTIES
  OUTPUT_NAME engine
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/engine
  LINK_DEPENDS ${imports})
target_link_options(kaeshi_browser PRIVATE
  --no-entry
  --js-library=${imports}
  $<$<CONFIG:Release>:-O2>
  -Wno-pthreads-mem-growth
  -sEXPORT_ES6
  -sENVIRONMENT=web,worker
  -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=8MB
  -sSTACK_SIZE=2MB
  -sDEFAULT_PTHREAD_STACK_SIZE=1MB
  # A worker that is searching cannot start another, so its helpers are started beforehand.
  -sPTHREAD_POOL_SIZE=Module.helpers
  -sPTHREAD_POOL_SIZE_STRICT=2)
