#include "app/modes/edit/piece_palette.h"

#include "app/picture/piece_painter.h"
#include "app/widgets/controls.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"
#include "editor/editor.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace mazewright {

namespace {

constexpr int IconSide = 34;
constexpr int ButtonPitch = IconSide + 10;

constexpr int SymbolRole = Qt::UserRole;

/// One entry stands for all portals, as the editor gives each pair its digit.
const Tile& entryFor(const Tile& tile)
{
    return tile.kind == TileKind::Portal ? tileOf(TileKind::Portal) : tile;
}

QString entryName(const Tile& tile)
{
    return tile.kind == TileKind::Portal ? PiecePalette::tr("Portals")
                                         : Words::capitalised(PieceText::name(tile));
}

const Tile& tileIn(const QListWidgetItem& item)
{
    return *tileOf(item.data(SymbolRole).toUInt());
}

} // namespace

PiecePalette::PiecePalette(Editor& editor, QAction* levelProperties, QWidget* parent)
    : QFrame(parent),
      m_editor(editor),
      m_list(new QListWidget),
      m_name(newParagraph("piece-name", "value")),
      m_rule(newParagraph("piece-rule", "quiet")),
      m_properties(newButton(levelProperties))
{
    setObjectName("palette");
    m_list->setObjectName("piece-list");
    m_list->setAccessibleName(tr("Pieces"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({IconSide, IconSide});
    m_list->setGridSize({ButtonPitch, ButtonPitch});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(ButtonPitch);
    m_list->installEventFilter(this);
    for (const Tile& tile : Tiles) {
        if (tile.isPiece() && &entryFor(tile) == &tile) {
            addEntry(tile);
        }
    }
    addEntry(tileOf(TileKind::Wall));

    setFocusProxy(m_list);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 12, 8, 8);
    layout->addWidget(m_list, 100);
    layout->addWidget(m_name);
    layout->addWidget(m_rule);
    layout->addStretch(1);
    layout->addWidget(m_properties);
    m_properties->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setCompact(false);

    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && &tileIn(*item) != &entryFor(*tileOf(m_editor.piece()))) {
            m_editor.setPiece(tileIn(*item).symbol);
        }
    });
    connect(m_list, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        m_editor.setPiece(tileIn(*item).symbol);
        emit chosen();
    });
    connect(&editor, &Editor::changed, this, &PiecePalette::followEditor);
    followEditor();
    hide();
}

void PiecePalette::setCompact(bool compact)
{
    constexpr int Border = 12;
    constexpr int MarginsAndScrollBar = 30;
    const int inARow = compact ? 2 : 4;
    m_list->setMaximumHeight((m_list->count() + inARow - 1) / inARow * ButtonPitch + Border);
    setFixedWidth(inARow * ButtonPitch + Border + MarginsAndScrollBar);
    for (QWidget* part : std::initializer_list<QWidget*>{m_name, m_rule, m_properties}) {
        part->setVisible(!compact);
    }
}

void PiecePalette::addEntry(const Tile& tile)
{
    auto* item = new QListWidgetItem(m_list);
    item->setData(SymbolRole, static_cast<uint>(tile.symbol));
    item->setData(Qt::AccessibleTextRole, entryName(tile));
    item->setData(Qt::AccessibleDescriptionRole, PieceText::rule(tile));
    item->setToolTip("<p style='white-space:pre'>" +
                     tr("%1 (%2)").arg(entryName(tile), QString::fromUcs4(&tile.symbol, 1)).toHtmlEscaped() +
                     "</p>");
    item->setSizeHint({ButtonPitch - 2, ButtonPitch - 2});
}

void PiecePalette::setTheme(const Theme& theme)
{
    const Art art(theme);
    for (int row = 0; row < m_list->count(); ++row) {
        const QPixmap picture =
            QPixmap::fromImage(iconOf(tileIn(*m_list->item(row)), art, IconSide, devicePixelRatio()));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected); // or it would be tinted, and a key's colour would lie
        m_list->item(row)->setIcon(icon);
    }
}

void PiecePalette::followEditor()
{
    const Tile& entry = entryFor(*tileOf(m_editor.piece()));
    for (int row = 0; row < m_list->count(); ++row) {
        if (&tileIn(*m_list->item(row)) == &entry) {
            m_list->setCurrentRow(row);
        }
    }
    m_name->setText(entryName(entry));
    m_rule->setText(entry.isPiece() ? PieceText::rule(entry)
                                    : tr("Choose a piece, and every tool paints it instead of wall."));
}

bool PiecePalette::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const Symbol typed = key.text().size() == 1 ? key.text().front().unicode() : 0;
    const bool choosesPiece = isPiece(typed) || typed == symbols::Wall;
    if (choosesPiece) {
        m_editor.setPiece(typed);
    }
    const bool isDone = choosesPiece || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (isDone) {
        emit chosen();
    }
    return isDone;
}

} // namespace mazewright
