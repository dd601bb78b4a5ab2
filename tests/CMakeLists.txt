find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(test_support STATIC)
add_source_folders(test_support support)
target_link_libraries(test_support PUBLIC mazewright_core Qt6::Test)
target_compile_definitions(test_support PUBLIC MAZEWRIGHT_SOURCE="${PROJECT_SOURCE_DIR}")

# Linking is slow, so there are few executables. Each *_test.cpp is one class, and one test for CTest.
function(add_test_program program folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(${program} ${sources})
    if(MAZEWRIGHT_LARGE_UNITS)
        set_target_properties(${program} PROPERTIES UNITY_BUILD_BATCH_SIZE 32)
    endif()
    target_compile_options(${program} PRIVATE ${light_optimisation})
    target_link_libraries(${program} PRIVATE test_support)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
    endforeach()
endfunction()

add_test_program(core_tests core)

add_test_program(app_tests app)
target_link_libraries(app_tests PRIVATE mazewright_window)
target_precompile_headers(app_tests REUSE_FROM mazewright_window)
target_compile_definitions(app_tests PRIVATE MAZEWRIGHT_PROGRAM="$<TARGET_FILE:mazewright>")
add_dependencies(app_tests mazewright)

# The longest start first, so that no core is idle at the end.
set_tests_properties(code_test window_test tools_test gallery_test released_test PROPERTIES COST 100)

foreach(scale 1.25 1.5)
    add_test(NAME board_test_at_${scale} COMMAND app_tests board_test wallsHaveNoSeamsAtAnyScale)
    set_tests_properties(board_test_at_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
add_test(NAME install_test
         COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
                 "-DFLAGS=${CMAKE_CXX_FLAGS_${build_type}}" -P "${CMAKE_CURRENT_SOURCE_DIR}/package/install_test.cmake")
# Compiled here too, so that it gets the project's warnings and the linter knows its flags.
add_library(outside_objects OBJECT package/outside.cpp)
target_include_directories(outside_objects PRIVATE "${PROJECT_SOURCE_DIR}/core/public")
set_target_properties(outside_objects PROPERTIES UNITY_BUILD OFF) # the linter looks it up by name

# The timings of a debug build would mean nothing, so there the benchmarks are only known to the linters.
if(build_type STREQUAL "DEBUG")
    add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
else()
    add_subdirectory(benchmarks)
endif()
add_subdirectory(fuzz)
