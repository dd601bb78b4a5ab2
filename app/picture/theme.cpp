#include "app/picture/theme.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

Theme lightTheme()
{
    return {.id = "light",
            .title = QCoreApplication::translate("Theme", "&Light"),
            .window = "#f7f5ef",
            .card = "#ffffff",
            .border = "#d9d4c5",
            .text = "#26291f",
            .muted = "#686b5e",
            .accent = "#2f7d43",
            .good = "#1f8a4c",
            .warning = "#c98400",
            .bad = "#d0303c",
            .rival = "#8b46c9",
            .backdrop = "#e6ebdb",
            .frame = "#c4ae7c",
            .floor = "#f8eed3",
            .otherFloor = "#f2e5c3",
            .shadow = "#305c3d10",
            .wallTop = "#52a655",
            .wallRim = "#7cc472",
            .wallFront = "#2f753e",
            .start = "#0d7683",
            .exit = "#8f5a00",
            .player = "#245fbd",
            .label = "#ffffff",
            .trail = "#e8772a",
            .hint = "#2f74d8",
            .reached = "#2f8fe8",
            .deadEnd = "#8b46c9",
            .cursor = "#1b2a6b",
            .keys = {"#c62f3b", "#2563c9", "#a86a00", "#0b7d6e"},
            .gem = "#ec5fae",
            .gate = "#4b5266",
            .ice = "#a9dcf5",
            .mud = "#8a6238",
            .pit = "#8d8270",
            .portal = "#7b3fc4",
            .crate = "#d99a4e",
            .pad = "#0e8a9c",
            .bars = "#4a6fd8",
            .cracks = "#7a5c3a",
            .chaser = "#a3283c"};
}

Theme darkTheme()
{
    return {.id = "dark",
            .title = QCoreApplication::translate("Theme", "&Dark"),
            .window = "#1d2030",
            .card = "#272b40",
            .border = "#3c425f",
            .text = "#e8eaf4",
            .muted = "#a4aac4",
            .accent = "#8fa2ff",
            .good = "#4fc983",
            .warning = "#f2b01e",
            .bad = "#ff6670",
            .rival = "#d39bff",
            .backdrop = "#12141f",
            .frame = "#3d4568",
            .floor = "#22273b",
            .otherFloor = "#262c42",
            .shadow = "#50000000",
            .wallTop = "#596492",
            .wallRim = "#7c88b8",
            .wallFront = "#343b60",
            .start = "#5fdbe6",
            .exit = "#ffd45c",
            .player = "#8fbaff",
            .label = "#12141f",
            .trail = "#ff9d4d",
            .hint = "#7db4ff",
            .reached = "#4fa8ff",
            .deadEnd = "#d39bff",
            .cursor = "#ffffff",
            .keys = {"#ff7d85", "#7db4ff", "#ffcb47", "#4fd9b4"},
            .gem = "#ff7cc4",
            .gate = "#c9cfe8",
            .ice = "#3d7aa6",
            .mud = "#7d5a36",
            .pit = "#8a8171",
            .portal = "#c79bff",
            .crate = "#d99a4e",
            .pad = "#35bdb0",
            .bars = "#9db4ff",
            .cracks = "#c2ab88",
            .chaser = "#e8505f"};
}

Theme contrastTheme()
{
    return {.id = "contrast",
            .title = QCoreApplication::translate("Theme", "&High Contrast"),
            .window = "#000000",
            .card = "#000000",
            .border = "#ffffff",
            .text = "#ffffff",
            .muted = "#d0d0d0",
            .accent = "#ffff00",
            .good = "#3dff6e",
            .warning = "#ffb000",
            .bad = "#ff5a5a",
            .rival = "#ff80ff",
            .backdrop = "#000000",
            .frame = "#ffffff",
            .floor = "#000000",
            .otherFloor = "#1c1c1c",
            .shadow = "#00000000",
            .wallTop = "#ffffff",
            .wallRim = "#ffffff",
            .wallFront = "#ffffff",
            .start = "#00ffff",
            .exit = "#3dff6e",
            .player = "#ffff00",
            .label = "#000000",
            .trail = "#ffff00",
            .hint = "#00ffff",
            .reached = "#00b0ff",
            .deadEnd = "#ff80ff",
            .cursor = "#ff40ff",
            .keys = {"#ff7070", "#70b8ff", "#ffe000", "#40ffb0"},
            .gem = "#ff80ff",
            .gate = "#ffffff",
            .ice = "#80e8ff",
            .mud = "#ffb060",
            .pit = "#ff5a5a",
            .portal = "#d0a0ff",
            .crate = "#ffb060",
            .pad = "#40ffb0",
            .bars = "#70b8ff",
            .cracks = "#d0d0d0",
            .chaser = "#ff5a5a"};
}

} // namespace

std::vector<Theme> themes()
{
    return {lightTheme(), darkTheme(), contrastTheme()};
}

Theme paperTheme()
{
    Theme theme{.id = contrastTheme().id, .text = Qt::black, .label = Qt::white};
    theme.keys.fill(Qt::black);
    theme.gem = theme.gate = theme.ice = theme.mud = theme.pit = theme.portal = Qt::black;
    theme.crate = theme.pad = theme.bars = theme.cracks = theme.chaser = Qt::black;
    return theme;
}

QColor Theme::colourOf(const Tile& tile) const
{
    switch (tile.kind) {
    case TileKind::Wall:
        return wallTop;
    case TileKind::Floor:
        return floor;
    case TileKind::Start:
        return start;
    case TileKind::Exit:
        return exit;
    case TileKind::Key:
    case TileKind::Door:
        return keys[tile.number];
    case TileKind::Gem:
        return gem;
    case TileKind::Ice:
        return ice;
    case TileKind::Mud:
        return mud;
    case TileKind::Pit:
        return pit;
    case TileKind::Portal:
        return portal;
    case TileKind::Crate:
        return crate;
    case TileKind::Pad:
    case TileKind::CrateOnPad:
        return pad;
    case TileKind::Switch:
    case TileKind::ShutBars:
    case TileKind::OpenBars:
        return bars;
    case TileKind::CrackedFloor:
        return cracks;
    case TileKind::Chaser:
        return chaser;
    default:
        return gate;
    }
}

QColor Theme::colourOf(MarkRole role) const
{
    switch (role) {
    case MarkRole::Trail:
    case MarkRole::ShortestRoute:
    case MarkRole::Value:
        return trail;
    case MarkRole::Hint:
    case MarkRole::Changed:
    case MarkRole::Selection:
        return hint;
    case MarkRole::Gain:
    case MarkRole::ValidAction:
        return good;
    case MarkRole::Fog:
        return mixed(backdrop, muted, 0.3F);
    case MarkRole::Found:
        return portal;
    case MarkRole::Plain:
        return text;
    case MarkRole::Cost:
    case MarkRole::Refused:
    case MarkRole::Error:
    case MarkRole::ChokePoint:
    case MarkRole::Trap:
        return bad;
    case MarkRole::Warning:
    case MarkRole::Danger:
    case MarkRole::Repair:
    case MarkRole::Queued:
        return warning;
    case MarkRole::Reached:
    case MarkRole::Distance:
        return reached;
    case MarkRole::DeadEnd:
    case MarkRole::Idle:
    case MarkRole::Pinned:
        return deadEnd;
    case MarkRole::Cursor:
    case MarkRole::Hover:
        break;
    }
    return cursor;
}

QColor mixed(const QColor& base, const QColor& tint, float amount)
{
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), amount),
                            std::lerp(base.greenF(), tint.greenF(), amount),
                            std::lerp(base.blueF(), tint.blueF(), amount));
}

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace mazewright
