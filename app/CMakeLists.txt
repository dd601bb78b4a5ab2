# Drawing and the commands link no widgets, so they cannot come to need a display.
add_library(mazewright_picture STATIC)
add_source_folders(mazewright_picture picture)
target_link_libraries(mazewright_picture PUBLIC mazewright_core Qt6::Gui Qt6::Svg)
file(GLOB_RECURSE art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/art/*.svg")
qt_add_resources(mazewright_picture art BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${art})
file(GLOB web CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/web/*")
qt_add_resources(mazewright_picture web BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${web})

add_library(mazewright_cli STATIC)
add_source_folders(mazewright_cli cli)
target_link_libraries(mazewright_cli PUBLIC mazewright_picture)

add_library(mazewright_window STATIC)
add_source_folders(mazewright_window widgets session board files explain
                   modes/play modes/edit modes/train modes/code modes/classroom gallery window)
target_link_libraries(mazewright_window PUBLIC mazewright_editor mazewright_picture Qt6::PrintSupport Qt6::Widgets)
file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(mazewright_window icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${icons})
qt_add_resources(mazewright_window style BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX /
                 FILES "${PROJECT_SOURCE_DIR}/resources/style.qss")

add_executable(mazewright main.cpp)
target_compile_definitions(mazewright PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazewright PRIVATE mazewright_cli mazewright_window)
