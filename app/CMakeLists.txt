# Drawing and the commands link no widgets, so they cannot come to need a display.
add_library(mazewright_picture STATIC)
add_source_folders(mazewright_picture picture picture/web)
target_link_libraries(mazewright_picture PUBLIC mazewright_core Qt6::Gui Qt6::Svg)
target_precompile_headers(mazewright_picture REUSE_FROM mazewright_formats)
file(GLOB_RECURSE art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/art/*.svg")
qt_add_resources(mazewright_picture art BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${art})
file(GLOB_RECURSE web CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/web/*")
qt_add_resources(mazewright_picture web BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${web})

add_library(mazewright_cli STATIC)
add_source_folders(mazewright_cli cli)
target_link_libraries(mazewright_cli PUBLIC mazewright_picture)
target_compile_options(mazewright_cli PRIVATE ${light_optimisation})
target_precompile_headers(mazewright_cli REUSE_FROM mazewright_formats)

add_library(mazewright_window STATIC)
add_source_folders(mazewright_window widgets session board files explain
                   modes/play modes/edit modes/rewards modes/code modes/classroom marking gallery window)
target_link_libraries(mazewright_window PUBLIC mazewright_editor mazewright_picture Qt6::PrintSupport Qt6::Widgets)
target_compile_options(mazewright_window PRIVATE ${light_optimisation})
target_precompile_headers(mazewright_window PRIVATE ${common_headers} <QAction> <QApplication> <QBoxLayout> <QComboBox>
                          <QDialog> <QLabel> <QPainter> <QToolButton> <QTreeView>)
file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(mazewright_window icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${icons})
qt_add_resources(mazewright_window style BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX /
                 FILES "${PROJECT_SOURCE_DIR}/resources/style.qss")

add_executable(mazewright main.cpp)
target_compile_definitions(mazewright PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazewright PRIVATE mazewright_cli mazewright_window)
target_compile_options(mazewright PRIVATE ${light_optimisation})
target_precompile_headers(mazewright REUSE_FROM mazewright_window)
