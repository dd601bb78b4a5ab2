#include "app/window/set_bar.h"

#include "app/files/file_actions.h"
#include "app/session/current_set.h"
#include "app/widgets/controls.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace mazewright {

SetBar::SetBar(const CurrentSet& set, FileActions& files)
    : m_set(set),
      m_place(newLabel({}, "quiet")),
      m_previous(newAction(this, "previous-in-set", tr("Pre&vious Level"), {Qt::CTRL | Qt::Key_PageUp})),
      m_next(newAction(this, "next-in-set", tr("Ne&xt Level"), {Qt::CTRL | Qt::Key_PageDown}))
{
    m_place->setObjectName("place-in-set");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_place);
    for (const auto& [action, offset] : {std::pair(m_previous, -1), {m_next, 1}}) {
        QToolButton* button = newButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setProperty("kind", {});
        row->addWidget(button);
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this, [this, &files, step = offset] {
            if (const std::optional<MapSource> level = m_set.levelAt(step)) {
                files.open(*level);
            }
        });
    }
    connect(&set, &CurrentSet::changed, this, &SetBar::refresh);
    refresh();
}

void SetBar::setCompact(bool compact)
{
    m_place->setVisible(!compact);
}

void SetBar::refresh()
{
    constexpr int WidestInCharacters = 36;
    const int widest = WidestInCharacters * fontMetrics().averageCharWidth();
    m_place->setText(fontMetrics().elidedText(m_set.describePlace(), Qt::ElideMiddle, widest));
    setUnavailable(m_previous, m_set.levelAt(-1) ? QString() : tr("This is the first level of its set."));
    setUnavailable(m_next, m_set.levelAt(1) ? QString() : tr("This is the last level of its set."));
    for (QAction* action : steps()) {
        action->setVisible(m_set.exists());
    }
}

} // namespace mazewright
