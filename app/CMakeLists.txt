# Drawing and the commands link no widgets, so they cannot come to need a display.
add_library(mazewright_picture STATIC
    picture/art.cpp
    picture/caption_painter.cpp
    picture/export.cpp
    picture/map_painter.cpp
    picture/marks_painter.cpp
    picture/paper_map.cpp
    picture/policy_painter.cpp
    picture/ruler_painter.cpp
    picture/theme.cpp
    picture/thumbnail.cpp
    picture/tile.cpp
    picture/token_painter.cpp
    picture/worksheet.cpp
)
target_link_libraries(mazewright_picture PUBLIC mazewright_core Qt6::Gui Qt6::Svg)
file(GLOB_RECURSE art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/art/*.svg")
qt_add_resources(mazewright_picture art BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${art})

add_library(mazewright_cli STATIC
    cli/check.cpp
    cli/command_line.cpp
    cli/commands.cpp
    cli/convert.cpp
    cli/generate.cpp
    cli/play.cpp
    cli/run.cpp
    cli/solve.cpp
    cli/stats.cpp
    cli/train.cpp
    cli/verdict.cpp
    cli/worksheet.cpp
)
target_link_libraries(mazewright_cli PUBLIC mazewright_picture)

add_library(mazewright_window STATIC
    activity.cpp
    board/board.cpp
    board/layer.cpp
    board/player_motion.cpp
    board/zoom_view.cpp
    classroom/classroom_actions.cpp
    classroom/compare_view.cpp
    classroom/history_table.cpp
    classroom/layers_view.cpp
    classroom/lesson_activity.cpp
    classroom/lesson_panel.cpp
    classroom/observation_view.cpp
    classroom/rule_inspector.cpp
    classroom/symbol_grid.cpp
    classroom/validator_activity.cpp
    edit/edit_actions.cpp
    edit/edit_activity.cpp
    edit/edit_panel.cpp
    edit/map_actions.cpp
    files/check_folder_dialog.cpp
    files/export_actions.cpp
    files/file_actions.cpp
    files/file_dialogs.cpp
    files/importer.cpp
    files/legend_dialog.cpp
    files/notes_bar.cpp
    files/reading_dialog.cpp
    files/worksheet_dialog.cpp
    gallery/card_delegate.cpp
    gallery/card_model.cpp
    gallery/gallery_actions.cpp
    gallery/gallery_dialog.cpp
    gallery/generate_dialog.cpp
    gallery/map_card.cpp
    play/explain_tabs.cpp
    play/game_choices.cpp
    play/play_activity.cpp
    play/play_panel.cpp
    play/play_status.cpp
    play/score_card.cpp
    train/curve_chart.cpp
    train/program_activity.cpp
    train/setup_form.cpp
    train/train_activity.cpp
    train/train_panel.cpp
    window/activity_bars.cpp
    window/appearance.cpp
    window/board_link.cpp
    window/board_splitter.cpp
    window/keys_dialog.cpp
    window/main_window.cpp
    window/mode_actions.cpp
    window/presentation.cpp
    window/safeguards.cpp
    window/stage.cpp
    window/view_actions.cpp
    workspace.cpp
)
target_link_libraries(mazewright_window PUBLIC mazewright_editor mazewright_picture Qt6::PrintSupport)
qt_add_resources(mazewright_window style BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX /
                 FILES "${PROJECT_SOURCE_DIR}/resources/style.qss")

add_executable(mazewright main.cpp)
target_compile_definitions(mazewright PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazewright PRIVATE mazewright_cli mazewright_window)
