#include "app/picture/web_page.h"

#include "app/picture/art.h"
#include "app/picture/canvas.h"
#include "app/picture/cell_look.h"
#include "app/picture/paper.h"
#include "app/picture/puzzle.h"
#include "app/picture/theme.h"
#include "app/picture/token_painter.h"
#include "core/analysis/routes/solution.h"
#include "core/analysis/states/state_space.h"
#include "core/formats/format_table.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/map/maze.h"
#include "core/map/tile_map.h"
#include "core/map/tiles.h"
#include "core/map/transition.h"
#include "core/rules/game.h"
#include "core/rules/rulebook.h"
#include "core/store/personal_bests.h"
#include "core/text/piece_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QByteArray>
#include <QFile>
#include <QHash>
#include <QIODevice>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPoint>
#include <QString>
#include <Qt>

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace mazewright {

namespace {

/// One picture that holds each look that the page needs, once.
class WebAtlas {
public:
    static constexpr int Side = 96;
    static constexpr int Columns = 16;

    int numberOf(CellLook look, std::optional<Symbol> marker = {})
    {
        // Fewer variants than on the board, as each is a picture to be stored.
        look.decoration = look.kind == CellLook::Kind::Wall ? look.decoration % 2
                          : look.decoration < 2             ? 0
                                                            : 2;
        look.isOdd = look.isOdd && look.kind != CellLook::Kind::Wall;
        const auto [entry, isNew] = m_numbers.try_emplace(look.key(), static_cast<int>(m_painters.size()));
        if (isNew) {
            m_painters.emplace_back([look, marker](const Canvas& canvas, const Art& art) {
                look.paint(canvas.painter, canvas.exposed, art);
                if (marker) {
                    paintTokens(canvas, Draft({Row(std::u32string(1, *marker))}), {}, art);
                }
            });
        }
        return entry->second;
    }

    int addPlayer(Status status)
    {
        m_painters.emplace_back([status](const Canvas& canvas, const Art& art) {
            paintTokens(canvas, {}, {PlayerPose{{}, status}}, art);
        });
        return static_cast<int>(m_painters.size()) - 1;
    }

    QString toDataUrl(const Art& art) const
    {
        const auto count = static_cast<int>(m_painters.size());
        QImage image(Columns * Side, (count + Columns - 1) / Columns * Side,
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        for (int number = 0; number < count; ++number) {
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(QPoint(number % Columns, number / Columns) * Side);
            painter.setClipRect(0, 0, Side, Side);
            m_painters[number]({painter, {}, Side, {0, 0, Side, Side}, 2}, art);
        }
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return "data:image/png;base64," + buffer.data().toBase64();
    }

private:
    std::map<quint32, int> m_numbers;
    std::vector<std::function<void(const Canvas&, const Art&)>> m_painters;
};

/// A look for each cell, and for each cell that changes: its place, the bit that changes it, and its other
/// look.
void addLooks(QJsonObject& level, const Puzzle& puzzle, WebAtlas& atlas)
{
    const Maze& maze = puzzle.maze;
    QJsonArray looks;
    QJsonArray spent;
    for (int place = 0; place < maze.size().cellCount(); ++place) {
        const Cell cell = maze.size().cellAt(place);
        CellLook look = CellLook::at(puzzle.draft, cell);
        looks << atlas.numberOf(look, isMarker(maze.symbolAt(cell)) ? std::optional(maze.symbolAt(cell))
                                                                    : std::nullopt);
        look.isSpent = true;
        for (int bit = 0; bit < maze.heldBits() && look.kind == CellLook::Kind::Piece; ++bit) {
            if (maze.isSpent(cell, {.held = Held{1} << bit})) {
                spent << QJsonArray{place, 1 << bit, atlas.numberOf(look)};
            }
        }
    }
    level["looks"] = looks;
    level["spent"] = spent;
}

/// resources/web/game.js says how these are laid out.
void addMoves(QJsonObject& level, const Maze& maze)
{
    const StateSpace space = StateSpace::explore(maze, Reach::Games);
    QJsonArray messages;
    QHash<QString, int> messageNumbers;
    const auto numberOfMessage = [&](const QString& message) {
        if (!messageNumbers.contains(message)) {
            messageNumbers.insert(message, static_cast<int>(messages.size()));
            messages << message;
        }
        return messageNumbers.value(message);
    };
    QJsonArray states;
    QJsonObject inventories;
    for (int number = 0; number < space.size(); ++number) {
        const State state = space.states()[number];
        const Ending ending = endingAt(maze, state);
        QJsonArray entry{state.cell.row, state.cell.col, static_cast<int>(state.held),
                         static_cast<int>(ending)};
        for (int action = 0; action < maze.actions().size() && ending == Ending::None; ++action) {
            const Move move = transition(maze, state, maze.actions()[action]);
            const Turn turn = turnOf(maze, classicRules(), move, RewardRule::Move, {});
            entry << space.nextOf(number, action) << numberOfMessage(TurnText::describe(turn)) << turn.length
                  << turn.cost.toReal();
        }
        states << entry;
        if (const QString held = QString::number(state.held);
            maze.heldBits() > 0 && !inventories.contains(held)) {
            inventories[held] = PieceText::inventory(maze, state.held);
        }
    }
    level["states"] = states;
    level["messages"] = messages;
    level["inventories"] = inventories;
}

QJsonObject webLevelOf(const Puzzle& puzzle, WebAtlas& atlas)
{
    const Maze& maze = puzzle.maze;
    QJsonArray rules;
    for (const Tile& piece : legendOf({maze})) {
        const Draft alone = Draft({Row(std::u32string(1, piece.symbol))}).asLevel();
        rules << QJsonArray{atlas.numberOf(CellLook::at(alone, {})), PieceText::rule(piece)};
    }
    QJsonObject level{{"name", Words::printable(puzzle.name)},
                      {"title", PieceText::field(maze.header(), "title")},
                      {"author", PieceText::field(maze.header(), "author")},
                      {"note", PieceText::field(maze.header(), "note")},
                      {"sight", maze.header() ? maze.header()->sight().value_or(0) : 0},
                      {"fingerprint", fingerprintOf(puzzle.draft)},
                      {"rows", maze.size().rows},
                      {"cols", maze.size().cols},
                      {"exit", maze.size().indexOf(maze.exit())},
                      {"leastCost", leastCostOf(maze).toReal()},
                      {"hasCosts", maze.hasCosts()},
                      {"rules", rules}};
    addLooks(level, puzzle, atlas);
    addMoves(level, maze);
    return level;
}

QByteArray webSource(const QString& name)
{
    QFile file(":/web/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QByteArray webPageOf(const QString& title, const std::vector<Puzzle>& puzzles)
{
    WebAtlas atlas;
    QJsonObject art{{"side", WebAtlas::Side},
                    {"columns", WebAtlas::Columns},
                    {"players", QJsonArray{atlas.addPlayer(Status::NotOver), atlas.addPlayer(Status::Win),
                                           atlas.addPlayer(Status::Lose)}}};
    QJsonArray levels;
    for (const Puzzle& puzzle : puzzles) {
        levels << webLevelOf(puzzle, atlas);
    }
    art["url"] = atlas.toDataUrl(Art(themes().front()));
    // Without a "<", nothing that a user wrote can end the element that holds it.
    const QByteArray data =
        QJsonDocument(QJsonObject{{"title", Words::printable(title)}, {"art", art}, {"levels", levels}})
            .toJson(QJsonDocument::Compact)
            .replace('<', "\\u003c");

    QByteArray page = webSource("page.html");
    page.replace(R"(<link rel="stylesheet" href="page.css">)",
                 "<style>\n" + webSource("page.css") + "</style>");
    for (const char* script : {"game.js", "board.js", "page.js"}) {
        page.replace(QByteArray(R"(<script src=")") + script + R"(">)", "<script>\n" + webSource(script));
    }
    return page.replace(R"({"levels": []})", data);
}

} // namespace mazewright
