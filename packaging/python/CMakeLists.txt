# The Python module. It is a project of its own, which pip builds, so that it needs neither Qt nor Eigen.
cmake_minimum_required(VERSION 3.25)
project(MazewrightPython LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

# The engine is compiled into the module, so that pybind11's link-time optimisation inlines a whole turn.
cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
pybind11_add_module(_engine "${root}/core/public/arguments.cpp")
set_target_properties(_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(folder core/base core/map core/rules core/analysis/states core/analysis/plain core/analysis/floods
               core/analysis/routes core/analysis/proof core/analysis/figures core/edit core/generate
               packaging/python/bindings)
    file(GLOB sources CONFIGURE_DEPENDS "${root}/${folder}/*.cpp")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(_engine PRIVATE ${sources})
endforeach()
target_include_directories(_engine PRIVATE "${root}")
find_path(UTFCPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(_engine SYSTEM PRIVATE "${UTFCPP_HEADERS}")
target_compile_options(_engine PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)

include("${root}/core/map/builtin_levels.cmake")
add_builtin_levels(_engine)

install(TARGETS _engine DESTINATION mazewright)
install(FILES "${root}/LICENSE" DESTINATION "${SKBUILD_METADATA_DIR}/licenses")
