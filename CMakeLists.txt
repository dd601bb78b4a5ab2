cmake_minimum_required(VERSION 3.25)

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these two allowances, ccache does not cache what uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

project(Mazewright VERSION 0.2.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
# So that a library is compiled without waiting for those that it links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui PrintSupport Svg Widgets)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wfloat-conversion -Wno-missing-field-initializers)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)

option(MAZEWRIGHT_FUZZ "Build the fuzzers, which needs Clang" OFF)
if(MAZEWRIGHT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Larger units make a first build quicker, and every later one slower, so only the sanitizers' preset asks for them.
option(MAZEWRIGHT_LARGE_UNITS "In a unity build, compile each library as one file" OFF)

# Adds every source file in the folders, which are relative to the caller's, to a target. In a unity build each
# folder is compiled as one file, so Qt's headers are parsed once for it.
function(add_source_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        if(MAZEWRIGHT_LARGE_UNITS)
            set(group all)
        endif()
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# Code that spends its time inside Qt, or waiting for the user, gains nothing from -O2 but a longer build.
set(light_optimisation $<$<NOT:$<CONFIG:Debug>>:-O1>)

# These only make the build quicker. Each file still includes what it uses, and `dev.sh lint` checks that.
set(standard_headers <algorithm> <deque> <functional> <map> <memory> <optional> <set> <span> <stop_token> <string>
                     <unordered_map>)
set(common_headers ${standard_headers} <QCoreApplication> <QDir> <QFutureWatcher> <QImage> <QJsonArray>
                   <QJsonDocument> <QJsonObject> <QRegularExpression> <QTimer> <QtConcurrentRun>)

add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
