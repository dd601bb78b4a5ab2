#include "app/window/level_bar.h"

#include "app/picture/piece_painter.h"
#include "app/widgets/controls.h"
#include "core/map/board_now.h"
#include "core/models/game_model.h"
#include "core/text/movement_text.h"
#include "core/text/piece_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace mazewright {

namespace {

/// The bar must leave room for the board. The whole text is in the tool tip.
void setShortened(QLabel& label, const QString& text, qsizetype longest)
{
    label.setText(text.size() > longest ? text.left(longest) + "…" : text);
    label.setToolTip(text.size() > longest ? "<p>" + text.toHtmlEscaped() + "</p>" : QString());
    label.setVisible(!text.isEmpty());
}

} // namespace

LevelBar::LevelBar(const Theme& theme)
    : m_art(theme),
      m_layout(new QVBoxLayout),
      m_title(newParagraph("level-title", "value")),
      m_note(newParagraph("level-note", "quiet")),
      m_movement(newParagraph("level-movement")),
      m_items(new QLabel),
      m_inventory(newParagraph("inventory"))
{
    setObjectName("level-bar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    auto* held = new QHBoxLayout;
    held->setSpacing(10);
    held->addWidget(m_items);
    held->addWidget(m_inventory, 1);
    m_layout->setSpacing(3);
    m_layout->addWidget(m_title, 1);
    m_layout->addWidget(m_note);
    m_layout->addWidget(m_movement);
    m_layout->addLayout(held);
    m_layout->setContentsMargins({});
    auto* texts = new QWidget;
    texts->setLayout(m_layout);
    auto* row = new QHBoxLayout(this);
    row->addWidget(texts, 1);
    setCompact(false);
    hide();
}

void LevelBar::present(const QString& title, const LevelHeader* header, const Movement& movement,
                       const GameModel* game)
{
    const QString author = PieceText::field(header, "author");
    setShortened(*m_title,
                 author.isEmpty()  ? title
                 : title.isEmpty() ? tr("By %1").arg(author)
                                   : tr("%1, by %2").arg(title, author),
                 120);
    setShortened(*m_note, PieceText::field(header, "note"), 300);
    if (m_isCompact && !m_title->isHidden() && !m_note->isHidden()) {
        m_title->setToolTip("<p>" + m_note->text().toHtmlEscaped() + "</p>");
        m_note->hide();
    }
    const QString rule = m_isCompact ? MovementText::title(movement) : MovementText::rule(movement);
    setShortened(*m_movement, movement.isWalking() ? QString() : rule, 500);
    const std::optional<Maze> maze = game ? game->maze() : std::nullopt;
    const Held held = maze ? game->state().here.held : 0;
    const int emptyPads = maze ? BoardNow(*maze, game->state().here).emptyPads() : 0;
    if (!maze || !m_maze || !maze->isCopyOf(*m_maze) || held != m_held || emptyPads != m_emptyPads) {
        m_emptyPads = emptyPads;
        m_maze = maze;
        m_held = held;
        showItems();
    }
    setVisible(!m_title->isHidden() || !m_note->isHidden() || !m_movement->isHidden() ||
               !m_items->isHidden() || !m_corner->isHidden());
}

void LevelBar::setCorner(QWidget* corner)
{
    m_corner = corner;
    static_cast<QBoxLayout*>(layout())->addWidget(corner, 0, Qt::AlignTop);
}

void LevelBar::setShowsCorner(bool shows)
{
    m_corner->setVisible(shows);
}

void LevelBar::setTheme(const Theme& theme)
{
    m_art = Art(theme);
    showItems();
}

void LevelBar::setCompact(bool compact)
{
    m_isCompact = compact;
    m_layout->setDirection(compact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    layout()->setContentsMargins(12, compact ? 1 : 4, 12, compact ? 1 : 4);
    showItems();
}

void LevelBar::showItems()
{
    constexpr int Side = 28;
    constexpr int Pitch = Side + 3;
    // More pads than this are only counted.
    constexpr int MostDrawnPads = 12;
    const int pads = m_maze ? static_cast<int>(m_maze->layout().pads.size()) : 0;
    const int drawnPads = pads <= MostDrawnPads ? pads : 1;
    const int count = m_maze ? m_maze->heldBits() + drawnPads : 0;
    m_items->setVisible(count > 0);
    m_inventory->setVisible(count > 0 && !m_isCompact);
    if (count == 0) {
        return;
    }
    QPixmap strip(QSize(count * Pitch, Side) * devicePixelRatio());
    strip.setDevicePixelRatio(devicePixelRatio());
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    int left = 0;
    const auto add = [&](const Tile& tile, bool isHeld) {
        painter.setOpacity(isHeld ? 1 : 0.25);
        painter.drawImage(left, 0, iconOf(tile, m_art, Side, devicePixelRatio()));
        left += Pitch;
    };
    for (const Symbol key : m_maze->keysIn(~Held{0})) {
        add(*tileOf(key), (m_held & m_maze->keyBit(tileOf(key)->number)) != 0);
    }
    for (int gem = 0; gem < m_maze->gemsIn(~Held{0}); ++gem) {
        add(tileOf(TileKind::Gem), gem < m_maze->gemsIn(m_held));
    }
    for (int pad = 0; pad < drawnPads; ++pad) {
        add(tileOf(TileKind::CrateOnPad), pad < drawnPads - m_emptyPads);
    }
    painter.end();
    m_items->setPixmap(strip);
    const QString holding = m_maze->heldBits() > 0 ? PieceText::inventory(*m_maze, m_held) : QString();
    m_inventory->setText((holding + ' ' + PieceText::pads(pads - m_emptyPads, pads)).trimmed());
    m_items->setAccessibleName(m_inventory->text());
}

} // namespace mazewright
