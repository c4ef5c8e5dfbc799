# Leaves an importable package in the build folder: PYTHONPATH=build/python.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

set(package ${CMAKE_CURRENT_BINARY_DIR}/kaeshi)
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
pybind11_add_module(kaeshi_python NO_EXTRAS ${sources})
target_link_libraries(kaeshi_python PRIVATE kaeshi_api kaeshi_bulk kaeshi_match kaeshi_study)
kaeshi_set_warnings(kaeshi_python)
set_target_properties(kaeshi_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(kaeshi_python PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)
endif()
# Optimising pybind11 takes longer than the rest, and only the loops in batch.cpp are hot.
target_compile_options(kaeshi_python PRIVATE -O0)
set_source_files_properties(native/batch.cpp PROPERTIES
  COMPILE_OPTIONS $<IF:$<CONFIG:Debug>,-O0,-O3>
  SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB modules CONFIGURE_DEPENDS kaeshi/*.py kaeshi/*.pyi kaeshi/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(module IN LISTS modules)
  get_filename_component(name ${module} NAME)
  file(CREATE_LINK ${module} ${package}/${name} SYMBOLIC COPY_ON_ERROR)
endforeach()
