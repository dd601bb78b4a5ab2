# The engine is standard C++. It links no Qt, so it cannot come to depend on it.
add_library(mazewright_engine STATIC
    generate/generator.cpp
    generate/plot.cpp
    generate/rooms.cpp
    generate/treasure.cpp
    map/cell_set.cpp
    map/distances.cpp
    map/draft.cpp
    map/edits.cpp
    map/fixes.cpp
    map/insight.cpp
    map/patch.cpp
    map/problem.cpp
    map/reference_maps.cpp
    map/regions.cpp
    map/repair.cpp
    map/reshape.cpp
    map/search.cpp
    map/solution.cpp
    map/utf8.cpp
    map/validation.cpp
    rules/environment.cpp
    rules/game.cpp
    rules/rival.cpp
    rules/route.cpp
    rules/rulebook.cpp
    rules/runs.cpp
)
set_target_properties(mazewright_engine PROPERTIES AUTOMOC OFF AUTORCC OFF)
target_include_directories(mazewright_engine PUBLIC "${PROJECT_SOURCE_DIR}")

add_library(mazewright_core STATIC
    formats/checked_map.cpp
    formats/decode.cpp
    formats/detect.cpp
    formats/fields.cpp
    formats/grid.cpp
    formats/image.cpp
    formats/legend.cpp
    formats/lists.cpp
    formats/map_file.cpp
    formats/map_set.cpp
    formats/markers.cpp
    formats/matrix.cpp
    formats/native.cpp
    formats/read_error.cpp
    formats/read_map.cpp
    formats/sheet.cpp
    formats/symbol_grid.cpp
    formats/table.cpp
    formats/thin_walls.cpp
    formats/write_map.cpp
    models/check_list_model.cpp
    models/game_model.cpp
    models/history_model.cpp
    models/insight_model.cpp
    models/map_model.cpp
    models/problem_list_model.cpp
    models/race_model.cpp
    models/record_keeper.cpp
    models/report_marks.cpp
    models/table_model.cpp
    store/personal_bests.cpp
    store/recent_files.cpp
    store/recovery_slot.cpp
    text/problem_text.cpp
    text/recipe_text.cpp
    text/score_text.cpp
    text/statistics_text.cpp
    text/text_table.cpp
    text/turn_text.cpp
    text/words.cpp
)
target_link_libraries(mazewright_core PUBLIC mazewright_engine Qt6::Core Qt6::Concurrent Qt6::Gui)

file(GLOB levels CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/maps/*.maze")
qt_add_resources(mazewright_core levels BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${levels})
