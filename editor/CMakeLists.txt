add_library(mazewright_editor STATIC
    autosave.cpp
    clipboard.cpp
    document.cpp
    edit_command.cpp
    editor.cpp
    file_watch.cpp
    panels/check_table.cpp
    panels/insight_panel.cpp
    panels/new_map_dialog.cpp
    panels/problem_list.cpp
    panels/resize_dialog.cpp
    panels/size_dialog.cpp
    panels/text_pane.cpp
    selection.cpp
    tools.cpp
    widgets/banner.cpp
    widgets/controls.cpp
    widgets/icons.cpp
    widgets/progress.cpp
    widgets/tone_delegate.cpp
    widgets/transport.cpp
)
target_link_libraries(mazewright_editor PUBLIC mazewright_core Qt6::Svg Qt6::Widgets)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(mazewright_editor icons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${icons})
