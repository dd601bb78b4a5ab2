#include "app/modes/play/play_status.h"

#include "app/session/workspace.h"
#include "core/models/replay_model.h"
#include "core/models/report_marks.h"
#include "core/text/phrases.h"
#include "core/text/piece_text.h"
#include "core/text/problem_text.h"
#include "core/text/score_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {
namespace {

using Phase = RaceModel::Phase;

using Cells = PlayStatus::Cells;

QString whyLost(const GameModel& game, Cells cells)
{
    if (cells == Cells::Named || !game.isLostOnTheBoard()) {
        return TurnText::whyLost(*game.maze(), game.rules(), game.state());
    }
    return game.turns().back().events.isCaught ? PlayStatus::tr("The chaser caught you.")
                                               : PlayStatus::tr("You fell into a pit.");
}

/// Nothing while the game goes on.
std::optional<PlayStatus> ending(const Workspace& workspace, Cells cells)
{
    const GameModel& game = workspace.game();
    const GameState& state = game.state();
    const Phase phase = workspace.race().phase();
    const QString outcome = TurnText::status(state);
    if (state.status == Status::Win) {
        return PlayStatus{outcome,
                          phase == Phase::PlayerWon
                              ? PlayStatus::tr("Won the race in %n move(s)", nullptr, state.moves)
                              : outcome,
                          TurnText::comparison(*game.maze(), state.cost, game.leastCost()), Tone::Good};
    }
    if (state.status == Status::Lose) {
        const QString reason = whyLost(game, cells);
        const bool mayUndo = workspace.history().canUndo() && !workspace.race().isOn();
        return PlayStatus{outcome, outcome, mayUndo ? phrase("lost-but-may-undo").arg(reason) : reason,
                          Tone::Lost};
    }
    if (phase == Phase::RivalWon) {
        const std::optional<int> left =
            game.guide()->movesFrom(state.here); // the rival could not have run without it
        return PlayStatus{
            phrase("lost"), PlayStatus::tr("Lost the race"),
            left ? PlayStatus::tr("The rival reached the treasure first. You had %n move(s) to go.", nullptr,
                                  *left)
            : game.guide()->isLost(state.here)
                ? PlayStatus::tr("The rival reached the treasure first, and you were trapped.")
                : PlayStatus::tr("The rival reached the treasure first."),
            Tone::Lost};
    }
    return std::nullopt;
}

QString goal(const Workspace& workspace, Cells cells)
{
    const GameModel& game = workspace.game();
    const QString exit = cells == Cells::Named
                             ? PlayStatus::tr("the treasure at %1").arg(Words::cell(game.maze()->exit()))
                             : PlayStatus::tr("the treasure");
    if (workspace.race().isOn()) {
        //: %1 is "the treasure" or "the treasure at (2, 3)".
        return PlayStatus::tr("Go! The first to reach %1 wins.").arg(exit);
    }
    if (workspace.isTesting()) {
        return PlayStatus::tr("Testing from %1. Esc goes back to Edit.").arg(Words::cell(game.origin()));
    }
    const Maze& maze = *game.maze();
    const QString task = PieceText::goal(maze, exit);
    if (!maze.layout().pads.empty() || maze.gemBits() != 0) {
        return task;
    }
    if (maze.layout().hasChaser) {
        return task + ' ' + PlayStatus::tr("Space waits.");
    }
    return task + ' ' +
           (maze.movement().isWalking() ? PlayStatus::tr("Use the arrow keys, or drag the fox.")
                                        : PlayStatus::tr("Click a marked cell, or press its key."));
}

QString messageOf(const Workspace& workspace, Cells cells)
{
    const GameModel& game = workspace.game();
    if (game.turns().empty()) {
        const bool wasReset =
            workspace.wasGameInterrupted() && !workspace.race().isOn() && !workspace.isTesting();
        return wasReset ? PlayStatus::tr("The map has changed, so the game was reset.") + ' ' +
                              goal(workspace, cells)
                        : goal(workspace, cells);
    }
    if (cells == Cells::Named) {
        return TurnText::describe(game.turns().back(), game.hiddenCells());
    }
    const QString remark = TurnText::remark(game.turns().back());
    return remark.isEmpty() ? goal(workspace, cells) : remark;
}

} // namespace

PlayStatus PlayStatus::of(const Workspace& workspace, const ReplayModel& replay,
                          const std::optional<Notice>& notice, Cells cells)
{
    const std::optional<Report>& report = workspace.shownMap().report();
    if (report && !report->isValid()) {
        const QString pattern =
            workspace.isInspecting() ? phrase("movement-is-off-for-show") : phrase("movement-is-off");
        return {phrase("invalid-map"), phrase("invalid-map"),
                pattern.arg(ProblemText::describe(report->problems.front())), Tone::Bad};
    }
    const GameModel& game = workspace.game();
    if (!game.maze()) {
        return {tr("Checking"), tr("Checking…"), tr("Movement is off until the map has been checked.")};
    }
    if (replay.isLookingBack()) {
        const TurnLog& turns = replay.shown().turns();
        return {ending(workspace, cells).value_or(PlayStatus{TurnText::status(game.state())}).state,
                tr("Replay: turn %1 of %2").arg(turns.size()).arg(game.turns().size()),
                turns.empty() ? tr("Before the first turn")
                              : TurnText::describe(turns.back(), replay.shown().hiddenCells())};
    }
    if (std::optional<PlayStatus> end = ending(workspace, cells)) {
        return *end;
    }
    const RaceModel& race = workspace.race();
    const QString state = TurnText::status(game.state());
    if (race.phase() == Phase::Paused) {
        return {state, tr("Paused"), tr("Press P to go on.")};
    }
    if (race.phase() == Phase::Countdown) {
        return {state, tr("Get ready"), tr("The race starts in %1.").arg(race.secondsToGo())};
    }
    const std::optional<int> lead = race.isOn() ? race.lead() : std::nullopt;
    const QString headline = lead                                              ? ScoreText::lead(*lead)
                             : !race.isOn() || !game.guide()                   ? state
                             : game.guide()->isLost(game.state().here)         ? tr("You are trapped")
                             : game.guide()->isLost(race.rival().state().here) ? tr("The rival is stuck")
                                                                               : state;
    if (notice) {
        const bool isBrief = cells == Cells::Unnamed && !notice->textWithoutCells.isEmpty();
        return {state, headline, isBrief ? notice->textWithoutCells : notice->text, notice->tone};
    }
    const bool wasRefused = !game.turns().empty() && !game.turns().back().moved();
    return {state, headline, messageOf(workspace, cells), wasRefused ? Tone::Warning : Tone::Plain};
}

Marks PlayStatus::marksOf(const Workspace& workspace, const GameModel& shown)
{
    if (const std::optional<Report>& report = workspace.shownMap().report(); report && !report->isValid()) {
        return marksFor(*report);
    }
    Marks marks = marksFor(shown);
    const RaceModel& race = workspace.race();
    if (race.phase() == Phase::Countdown || race.phase() == Phase::Paused) {
        marks.emplace_back(CaptionMark{MarkRole::Plain, race.phase() == Phase::Paused
                                                            ? tr("Paused")
                                                            : QString::number(race.secondsToGo())});
    }
    return marks;
}

} // namespace mazewright
