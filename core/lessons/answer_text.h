#pragma once

#include "core/analysis/routes/guide.h"
#include "core/lessons/step_showing.h"
#include "core/models/game_model.h"

#include <QCoreApplication>

namespace mazewright {

/// Why the answer to a question is what it is, as sentences in the terms of that question.
class AnswerText {
    Q_DECLARE_TR_FUNCTIONS(AnswerText)

public:
    /// For a question about the game, whose moves have been made. resources/web/lesson/answer_text.js says
    /// the same.
    static QString ofGame(const LessonStep& step, const GameModel& game);
    /// What the last turn did and earned. Empty before the first.
    static QString lastTurn(const GameModel& game);
    /// For `Winnable` and `Routes`, in a game that has not been lost. The guide must know the state.
    static QString ofRoutes(Question question, const Maze& maze, const Guide& guide, const State& state);
    static QString ofBestMove(const Policy& plan, const State& state);
    /// For `Expanded` and `RouteCost`.
    static QString ofSearch(Question question, const SearchRecord& search, const Maze& maze);
};

} // namespace mazewright
