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
    map/reach.cpp
    map/reference_maps.cpp
    map/regions.cpp
    map/repair.cpp
    map/reshape.cpp
    map/search.cpp
    map/search_walk.cpp
    map/solution.cpp
    map/utf8.cpp
    map/validation.cpp
    public/environment.cpp
    rules/agent_game.cpp
    rules/game.cpp
    rules/rival.cpp
    rules/route.cpp
    rules/rulebook.cpp
    rules/runs.cpp
)
set_target_properties(mazewright_engine PROPERTIES AUTOMOC OFF AUTORCC OFF EXPORT_NAME engine)
target_include_directories(mazewright_engine PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_compile_features(mazewright_engine INTERFACE cxx_std_17)
# GCC 12 does not vectorise the loops over a map's bytes at -O2.
target_compile_options(mazewright_engine PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)

# Eigen is built for the compiler's baseline: objects for two instruction sets would be mixed silently by the linker.
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
add_library(mazewright_agents STATIC
    agents/deep_q.cpp
    agents/network.cpp
    agents/policy.cpp
    agents/q_table.cpp
    agents/trainer.cpp
)
set_target_properties(mazewright_agents PROPERTIES AUTOMOC OFF AUTORCC OFF)
target_link_libraries(mazewright_agents PUBLIC mazewright_engine PRIVATE Eigen3::Eigen)
# In every preset, as unoptimised Eigen is a hundred times slower. Its products then work on the stack alone.
target_compile_options(mazewright_agents PRIVATE -O3 -fno-math-errno -fno-trapping-math)
target_compile_definitions(mazewright_agents PRIVATE EIGEN_STACK_ALLOCATION_LIMIT=1048576 EIGEN_NO_DEBUG)

add_library(mazewright_core STATIC
    formats/checked_map.cpp
    formats/decode.cpp
    formats/detect.cpp
    formats/fields.cpp
    formats/grid.cpp
    formats/image.cpp
    formats/json.cpp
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
    lessons/lesson.cpp
    lessons/lesson_model.cpp
    lessons/rehearsal.cpp
    models/check_list_model.cpp
    models/game_model.cpp
    models/history_model.cpp
    models/insight_model.cpp
    models/map_model.cpp
    models/problem_list_model.cpp
    models/race_model.cpp
    models/record_keeper.cpp
    models/replay_model.cpp
    models/report_marks.cpp
    models/table_model.cpp
    models/training_model.cpp
    runner/child_process.cpp
    runner/program_run.cpp
    runner/referee.cpp
    store/personal_bests.cpp
    store/recent_files.cpp
    store/recovery_slot.cpp
    text/problem_text.cpp
    text/recipe_text.cpp
    text/rule_text.cpp
    text/score_text.cpp
    text/statistics_text.cpp
    text/text_table.cpp
    text/training_text.cpp
    text/turn_text.cpp
    text/words.cpp
)
target_link_libraries(mazewright_core PUBLIC mazewright_agents Qt6::Core Qt6::Concurrent Qt6::Gui)

file(GLOB levels CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/maps/*.maze")
qt_add_resources(mazewright_core levels BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${levels})

file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/lessons/*.lesson")
qt_add_resources(mazewright_core lessons BASE "${PROJECT_SOURCE_DIR}/resources" PREFIX / FILES ${lessons})
