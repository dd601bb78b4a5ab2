#include "app/picture/web/web_art.h"

#include "app/picture/cell_look.h"
#include "app/picture/piece_painter.h"
#include "app/picture/token_painter.h"
#include "core/rules/names.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QJsonArray>
#include <QPainter>

#include <functional>
#include <vector>

namespace mazewright {

namespace {

constexpr int SpriteSide = 96;
constexpr int SpritesInARow = 16;
/// Two of `CellLook::decoration`: floor has a tuft under the first, and the two give different walls.
constexpr std::uint8_t Decorated = 0;
constexpr std::uint8_t Undecorated = 3;

/// The page lays sprites over its own chequered floor, which saves a sprite for each of the two colours.
Theme withoutFloor(Theme theme)
{
    theme.floor = Qt::transparent;
    theme.otherFloor = Qt::transparent;
    return theme;
}

class SpriteSheet {
public:
    using Painting = std::function<void(const Canvas&, const Art&)>;

    void add(const QString& name, const Painting& paint)
    {
        m_numbers[name] = static_cast<int>(m_paintings.size());
        m_paintings.push_back(paint);
    }

    void add(const QString& name, CellLook look)
    {
        add(name, [look](const Canvas& canvas, const Art& art) {
            look.paint(canvas.painter, canvas.exposed, art);
        });
    }

    const QJsonObject& numbers() const { return m_numbers; }

    QString toDataUrl() const
    {
        const Art art(withoutFloor(webTheme()));
        const auto count = static_cast<int>(m_paintings.size());
        QImage image(SpritesInARow * SpriteSide, (count + SpritesInARow - 1) / SpritesInARow * SpriteSide,
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        for (int number = 0; number < count; ++number) {
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(QPoint(number % SpritesInARow, number / SpritesInARow) * SpriteSide);
            painter.setClipRect(0, 0, SpriteSide, SpriteSide);
            m_paintings[number]({painter, {}, SpriteSide, {0, 0, SpriteSide, SpriteSide}, 2}, art);
        }
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return "data:image/png;base64," + buffer.data().toBase64();
    }

private:
    QJsonObject m_numbers;
    std::vector<Painting> m_paintings;
};

/// A wall at a corner shows only if both sides beside that corner are walls too.
std::uint16_t wallsThatShow(CellLook look)
{
    for (const int row : {-1, 1}) {
        for (const int col : {-1, 1}) {
            if (!look.hasWall(row, 0) || !look.hasWall(0, col)) {
                look.walls &= ~(1 << (row * 3 + col + 4));
            }
        }
    }
    return look.walls;
}

/// For each pattern of `CellLook::walls`, it gives the one that has the sprite.
QJsonArray addWalls(SpriteSheet& sheet)
{
    constexpr std::uint16_t Patterns = 1 << 9;
    constexpr std::uint16_t Middle = 1 << 4;
    QJsonArray patterns;
    for (std::uint16_t walls = 0; walls < Patterns; ++walls) {
        const std::uint16_t shown = wallsThatShow({.walls = walls}) | Middle;
        patterns << shown;
        if (walls == shown) {
            sheet.add(QStringLiteral("wall %1 0").arg(walls),
                      {CellLook::Kind::Wall, walls, false, Decorated});
            sheet.add(QStringLiteral("wall %1 1").arg(walls),
                      {CellLook::Kind::Wall, walls, false, Undecorated});
        }
    }
    return patterns;
}

void addFloors(SpriteSheet& sheet)
{
    // These are the patterns of the row above that have a wall in its middle.
    for (const std::uint16_t walls : {0b010, 0b011, 0b110, 0b111}) {
        sheet.add(QStringLiteral("shadow %1").arg(walls), {CellLook::Kind::Floor, walls, false, Undecorated});
    }
    sheet.add("tuft", {.kind = CellLook::Kind::Floor, .decoration = Decorated});
    sheet.add("stray", {.kind = CellLook::Kind::Stray});
    sheet.add("missing", {.kind = CellLook::Kind::Missing});
}

void addTile(SpriteSheet& sheet, const Tile& tile)
{
    const QString symbol{QChar(tile.symbol)};
    sheet.add(symbol, [tile](const Canvas& canvas, const Art& art) {
        const Draft alone = Draft({Row(std::u32string(1, tile.symbol))}).asLevel();
        CellLook::at(alone, {}).paint(canvas.painter, canvas.exposed, art);
        paintTokens(canvas, alone, {}, art);
    });
    if (tile.kind == TileKind::Door || tile.kind == TileKind::Pit || tile.kind == TileKind::Switch) {
        sheet.add(symbol + " spent", {.kind = CellLook::Kind::Piece, .piece = tile.symbol, .isSpent = true});
    }
}

QJsonObject coloursOf(const Theme& theme)
{
    QJsonObject colours;
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"floor", theme.floor},
                                                               {"otherFloor", theme.otherFloor},
                                                               {"wall", theme.wallFront},
                                                               {"frame", theme.frame},
                                                               {"fog", theme.colourOf(MarkRole::Fog)},
                                                               {"trail", theme.trail},
                                                               {"hint", theme.hint},
                                                               {"reached", theme.reached},
                                                               {"good", theme.good},
                                                               {"bad", theme.bad},
                                                               {"player", theme.player},
                                                               {"exit", theme.exit},
                                                               {"text", theme.text},
                                                               {"muted", theme.muted},
                                                               {"backdrop", theme.backdrop}}) {
        colours[name] = cssColourOf(colour);
    }
    for (const Tile& tile : Tiles) {
        if (tile.isPiece()) {
            colours[QString(QChar(tile.symbol))] = cssColourOf(theme.colourOf(tile));
        }
    }
    return colours;
}

} // namespace

const Theme& webTheme()
{
    static const Theme Light = themes().front();
    return Light;
}

QString cssColourOf(const QColor& colour)
{
    // CSS has the opacity last, and Qt has it first.
    return colour.name() + colour.name(QColor::HexArgb).sliced(1, 2);
}

QJsonObject webArt()
{
    SpriteSheet sheet;
    const QJsonArray wallPatterns = addWalls(sheet);
    addFloors(sheet);
    for (const Tile& tile : Tiles) {
        if (tile.isPiece() || isMarker(tile.symbol)) {
            addTile(sheet, tile);
        }
    }
    for (const Status status : {Status::NotOver, Status::Win, Status::Lose}) {
        sheet.add("player " + toQString(nameOf(status)), [status](const Canvas& canvas, const Art& art) {
            paintTokens(canvas, {}, {PlayerPose{{}, status}}, art);
        });
    }
    return {{"side", SpriteSide},           {"columns", SpritesInARow},         {"sprites", sheet.numbers()},
            {"wallPatterns", wallPatterns}, {"colours", coloursOf(webTheme())}, {"url", sheet.toDataUrl()}};
}

} // namespace mazewright
