#include "app/files/notes_bar.h"

#include "app/widgets/controls.h"
#include "core/text/note_text.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QBoxLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QResizeEvent>
#include <QToolButton>
#include <QWidget>
#include <Qt>

namespace mazewright {

NotesBar::NotesBar(QWidget* parent)
    : QFrame(parent),
      m_text(newLabel({})),
      m_otherWall(newAction(this, "other-wall", {})),
      m_legend(newAction(this, "assign-symbols", tr("Assign symbols…"))),
      m_pieces(newAction(this, "with-pieces", {})),
      m_asTyped(newAction(this, "as-typed", tr("Open as typed"))),
      m_layout(new QBoxLayout(QBoxLayout::LeftToRight, this))
{
    setObjectName("notes-bar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_text->setObjectName("notes");
    m_text->setWordWrap(true);
    QAction* close = newAction(this, "close", tr("Close the notes"));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : {m_otherWall, m_legend, m_pieces, m_asTyped, close}) {
        m_buttons << newButton(action);
        buttons->addWidget(m_buttons.last());
    }
    m_buttons.last()->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_layout->setContentsMargins(12, 6, 8, 6);
    m_layout->addWidget(m_text, 1);
    m_layout->addLayout(buttons);
    connect(m_otherWall, &QAction::triggered, this, [this] { emit readingChosen(m_withOtherWall); });
    connect(m_asTyped, &QAction::triggered, this,
            [this] { emit readingChosen({.reading = Reading::Exact}); });
    connect(m_pieces, &QAction::triggered, this, [this] { emit readingChosen({.hasPieces = !m_hasPieces}); });
    connect(m_legend, &QAction::triggered, this, &NotesBar::legendRequested);
    connect(close, &QAction::triggered, this, &QWidget::hide);
    hide();
}

void NotesBar::present(const LoadedMap& map, const ReadOptions& options)
{
    m_text->setText(map.notes.isEmpty() ? tr("Some characters are not map symbols.")
                                        : NoteText::forWindow(map.notes));
    if (map.cutShort) {
        m_text->setText(Words::sentence(ProblemText::describe(*map.cutShort)) + ' ' + m_text->text());
    }
    m_withOtherWall = options;
    std::erase_if(m_withOtherWall.assigned,
                  [](const Assignment& each) { return each.text == "0" || each.text == "1"; });
    m_withOtherWall.wall = 1 - map.wall.value_or(0);
    m_otherWall->setText(tr("Take %1 as wall").arg(*m_withOtherWall.wall));
    m_buttons[0]->setVisible(map.wall.has_value());
    m_hasPieces = options.hasPieces;
    m_pieces->setText(m_hasPieces ? tr("Open without pieces") : tr("Open with pieces"));
    m_pieces->setToolTip(tr("As a level, in which holes are pits."));
    m_buttons[1]->setVisible(!map.symbols.empty());
    m_buttons[2]->setVisible(map.offersPieces || m_hasPieces);
    m_buttons[3]->setVisible(map.differsFromText);
    setVisible(!map.notes.isEmpty() || map.wantsLegend);
}

void NotesBar::resizeEvent(QResizeEvent* event)
{
    constexpr int RoomForOneRow = 620;
    m_layout->setDirection(width() < RoomForOneRow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    QFrame::resizeEvent(event);
}

} // namespace mazewright
