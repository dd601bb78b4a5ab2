find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(test_support STATIC support/maps.cpp support/test_main.cpp)
target_link_libraries(test_support PUBLIC mazewright_core Qt6::Test)

# Linking is slow, so there are few executables. Each *_test.cpp is one class, and one test for CTest.
function(add_test_program program)
    add_executable(${program} ${ARGN})
    target_link_libraries(${program} PRIVATE test_support)
    list(FILTER ARGN INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
    endforeach()
endfunction()

add_test_program(core_tests
    core/agents_test.cpp
    core/classroom_test.cpp
    core/edits_test.cpp
    core/families_test.cpp
    core/files_test.cpp
    core/generators_test.cpp
    core/insight_test.cpp
    core/main.cpp
    core/models_test.cpp
    core/progress_test.cpp
    core/rules_test.cpp
    core/validation_test.cpp
)

add_test_program(app_tests
    app/board_test.cpp
    app/command_line_test.cpp
    app/edit_test.cpp
    app/file_actions_test.cpp
    app/gallery_test.cpp
    app/import_test.cpp
    app/insight_window_test.cpp
    app/main.cpp
    app/play_test.cpp
    app/safeguards_test.cpp
    app/teaching_test.cpp
    app/tools_test.cpp
    app/train_test.cpp
    app/treasure_test.cpp
    app/window_driver.cpp
    app/window_test.cpp
)
target_link_libraries(app_tests PRIVATE mazewright_window)
target_compile_definitions(app_tests PRIVATE MAZEWRIGHT_PROGRAM="$<TARGET_FILE:mazewright>"
                                             MAZEWRIGHT_EXAMPLE="${PROJECT_SOURCE_DIR}/docs/examples/solver.py")
add_dependencies(app_tests mazewright)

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

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
