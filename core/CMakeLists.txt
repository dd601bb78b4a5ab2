# The engine is standard C++. It links no Qt, so it cannot come to depend on it.
add_library(mazewright_engine STATIC)
add_source_folders(mazewright_engine base map rules analysis/states analysis/plain analysis/floods analysis/routes
                   analysis/proof analysis/figures edit generate public)
set_target_properties(mazewright_engine PROPERTIES AUTOMOC OFF AUTORCC OFF EXPORT_NAME engine)
target_include_directories(mazewright_engine PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
find_path(UTFCPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(mazewright_engine SYSTEM PRIVATE "${UTFCPP_HEADERS}")
target_precompile_headers(mazewright_engine PRIVATE ${standard_headers})
target_compile_features(mazewright_engine INTERFACE cxx_std_17)
# GCC 12 does not vectorise the loops over a map's bytes at -O2.
target_compile_options(mazewright_engine PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
# The sanitizers' preset sets this, as unoptimised searches make its tests take over a third longer.
option(MAZEWRIGHT_OPTIMISE_ENGINE "Optimise the engine lightly in a debug build" OFF)
if(MAZEWRIGHT_OPTIMISE_ENGINE)
    target_compile_options(mazewright_engine PRIVATE $<$<CONFIG:Debug>:-O1>)
endif()

include(map/builtin_levels.cmake)
add_builtin_levels(mazewright_engine)

# Eigen is built for the compiler's baseline: objects for two instruction sets would be mixed silently by the linker.
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
add_library(mazewright_agents STATIC)
add_source_folders(mazewright_agents agents)
set_target_properties(mazewright_agents PROPERTIES AUTOMOC OFF AUTORCC OFF)
target_link_libraries(mazewright_agents PUBLIC mazewright_engine PRIVATE Eigen3::Eigen)
# In every preset, as unoptimised Eigen is a hundred times slower. Its products then work on the stack alone.
target_compile_options(mazewright_agents PRIVATE -O3 -fno-math-errno -fno-trapping-math)
target_compile_definitions(mazewright_agents PRIVATE EIGEN_STACK_ALLOCATION_LIMIT=1048576 EIGEN_NO_DEBUG)

# The readers and writers go through every cell of a map, so they are optimised more than the rest of the library.
find_package(ZLIB REQUIRED)
add_library(mazewright_formats OBJECT)
add_source_folders(mazewright_formats formats formats/picture formats/text formats/tiled)
set_target_properties(mazewright_formats PROPERTIES AUTOMOC OFF AUTORCC OFF)
target_link_libraries(mazewright_formats PRIVATE mazewright_engine Qt6::Concurrent Qt6::Gui ZLIB::ZLIB)
target_precompile_headers(mazewright_formats PRIVATE ${common_headers})

add_library(mazewright_core STATIC)
add_source_folders(mazewright_core platform text files store runner models lessons grading)
target_link_libraries(mazewright_core PUBLIC mazewright_agents Qt6::Core Qt6::Concurrent Qt6::Gui
                                      PRIVATE mazewright_formats)
target_compile_options(mazewright_core PRIVATE ${light_optimisation})
target_precompile_headers(mazewright_core REUSE_FROM mazewright_formats)

file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/lessons/*.lesson")
qt_add_resources(mazewright_core lessons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${lessons})
file(GLOB python CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/python/*.py"
                                   "${PROJECT_SOURCE_DIR}/resources/starters/*.py")
qt_add_resources(mazewright_core python BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${python})

# Debian has lrelease in qt6-l10n-tools, but its CMake package only in the much larger qt6-tools-dev.
find_program(LRELEASE NAMES lrelease lrelease-qt6 lrelease6 HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
set(plurals_source "${PROJECT_SOURCE_DIR}/resources/translations/mazewright_en.ts")
set(plurals "${CMAKE_CURRENT_BINARY_DIR}/mazewright_en.qm")
add_custom_command(OUTPUT "${plurals}" DEPENDS "${plurals_source}" VERBATIM
                   COMMAND "${LRELEASE}" -silent "${plurals_source}" -qm "${plurals}")
qt_add_resources(mazewright_core translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /translations FILES "${plurals}")
