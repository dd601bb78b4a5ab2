#include "app/picture/web/web_level.h"

#include "app/picture/paper.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/routes/solution.h"
#include "core/analysis/states/crate_reach.h"
#include "core/analysis/states/state_space.h"
#include "core/map/board_now.h"
#include "core/map/route.h"
#include "core/text/movement_text.h"
#include "core/text/phrases.h"
#include "core/text/piece_text.h"
#include "core/text/plurals.h"
#include "core/text/problem_text.h"
#include "core/text/score_text.h"
#include "core/text/step_keys.h"
#include "core/text/words.h"

#include <QJsonArray>

namespace mazewright {

namespace {

struct WebLevel {
    Q_DECLARE_TR_FUNCTIONS(WebLevel)
};

QJsonObject webMovementOf(const Movement& movement)
{
    QJsonArray steps;
    QJsonObject keys;
    for (const Action step : movement.steps()) {
        steps << toQString(lettersOf(step));
        keys[toQString(lettersOf(step))] = StepKeys::labelOf(movement, step);
    }
    QJsonArray options;
    for (const MovementOption option : AllMovementOptions) {
        if (movement.has(option)) {
            options << toQString(nameOf(option));
        }
    }
    return {{"steps", steps}, {"options", options}, {"keys", keys}};
}

QJsonArray placesOf(const TileMap& map, const std::vector<Cell>& cells)
{
    QJsonArray places;
    for (const Cell cell : cells) {
        places << map.size().indexOf(cell);
    }
    return places;
}

/// The rules that hold on the whole level, and then those of its pieces.
QJsonArray tipsOf(const Maze& maze, const Rulebook& rules, int sight)
{
    QStringList sentences = ScoreText::explanation(rules, maze.size());
    if (!maze.movement().isWalking()) {
        sentences.prepend(MovementText::rule(maze.movement()));
    }
    if (sight > 0) {
        sentences.prepend(WebLevel::tr(
            "Fog hides every cell until you have come within %n cell(s) of it. Only the exit shows through.",
            nullptr, sight));
    }
    QJsonArray tips;
    for (const QString& sentence : sentences) {
        tips << QJsonObject{{"text", sentence}, {"symbol", ""}};
    }
    for (const Tile& piece : legendOf({maze})) {
        tips << QJsonObject{{"text", PieceText::rule(piece, rules)},
                            {"symbol", QString(QChar(piece.symbol))}};
    }
    return tips;
}

void addProof(QJsonObject& level, const Maze& maze, const std::stop_token& stop)
{
    level["par"] = leastCostOf(maze, stop).toReal();
    if (!isPlainMap(maze) && !StateSpace::exploreUpTo(MaxStatesThatAPageChecks, maze, Reach::Games, stop)) {
        level["route"] = toQString(toLetters(bestRoute(maze, stop)));
    }
    if (!maze.layout().pads.empty()) {
        const CellSet dead = CrateReach(maze).deadCells();
        std::vector<Cell> cells = maze.cellsWhere(mayTakeCrate);
        std::erase_if(cells, [&](Cell cell) { return !dead.contains(cell); });
        level["deadPlaces"] = placesOf(maze, cells);
    }
}

} // namespace

QJsonObject webLevelOf(const Draft& draft, const std::optional<Maze>& maze, const Rulebook& rules,
                       const std::stop_token& stop)
{
    const LevelHeader* header = draft.header().get();
    const int sight = header ? header->sight().value_or(0) : 0;
    QJsonObject level{{"text", toQString(draft.withField("solution", {}).toText())},
                      {"movement", webMovementOf(draft.movement())},
                      {"rules", webRulesOf(rules, draft.extent())},
                      {"sight", sight},
                      {"author", PieceText::field(header, "author")},
                      {"note", PieceText::field(header, "note")}};
    if (maze) {
        level["hasCosts"] = maze->hasCosts();
        level["goal"] =
            PieceText::goal(*maze, WebLevel::tr("the treasure at %1").arg(Words::cell(maze->exit())));
        level["tips"] = tipsOf(*maze, rules, sight);
        addProof(level, *maze, stop);
    }
    return level;
}

QJsonObject webRulesOf(const Rulebook& rules, Size size)
{
    QJsonObject object{{"name", toQString(rules.name)},
                       {"text", toQString(toText(rules))},
                       {"slip", rules.slip},
                       {"pitSendsBack", rules.pitSendsBack}};
    if (rules.scoring) {
        QJsonObject rewards;
        for (const RewardKey& key : RewardKeys) {
            rewards[toQString(key.name)] = qint64{(*rules.scoring).*key.member};
        }
        object["rewards"] = rewards;
    }
    if (rules.hasMinimum()) {
        object["minimum"] = qint64{*rules.scoring->minimum(size)};
    }
    return object;
}

QJsonObject webCellOf(Cell cell)
{
    return {{"row", cell.row}, {"col", cell.col}};
}

QJsonObject webStateOf(const TileMap& map, const State& state)
{
    QJsonObject object{{"cell", webCellOf(state.cell)}};
    if (state.held != 0) {
        object["held"] = qint64{state.held};
    }
    if (const std::optional<Action> heading = map.headingOf(state)) {
        object["heading"] = toQString(lettersOf(*heading));
    }
    if (state.changes != BoardChanges{}) {
        const BoardNow board(map, state);
        object["board"] = QJsonObject{{"crates", placesOf(map, board.crates())},
                                      {"broken", placesOf(map, map.layout().broken.cells(state.changes))},
                                      {"filled", placesOf(map, map.layout().filled.cells(state.changes))},
                                      {"chaser", board.chaser() ? map.size().indexOf(*board.chaser()) : -1},
                                      {"isSwitched", board.isSwitched()}};
    }
    return object;
}

QJsonObject webWords()
{
    QJsonObject phrases;
    QJsonObject plurals;
    for (const Phrase& each : Phrases) {
        if (each.hasCount()) {
            plurals[toQString(each.name)] = QJsonObject{{"one", pluralForm("Phrases", each.pattern, 1)},
                                                        {"other", pluralForm("Phrases", each.pattern, 2)}};
        } else {
            phrases[toQString(each.name)] = each.text();
        }
    }
    QJsonObject actions;
    for (std::size_t number = 0; number < ActionCount; ++number) {
        const auto action = static_cast<Action>(number);
        actions[toQString(lettersOf(action))] = Words::direction(action);
    }
    QJsonObject tiles;
    for (const Tile& tile : Tiles) {
        tiles[QString(QChar(tile.symbol))] = PieceText::name(tile);
    }
    QJsonArray checks;
    for (const Check check : AllChecks) {
        checks << ProblemText::title(check);
    }
    return {{"phrases", phrases},
            {"plurals", plurals},
            {"actions", actions},
            {"tiles", tiles},
            {"checks", checks}};
}

} // namespace mazewright
