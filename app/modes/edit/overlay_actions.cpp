#include "app/modes/edit/overlay_actions.h"

#include "app/widgets/controls.h"
#include "editor/editor.h"

#include <QAction>

namespace mazewright {

OverlayActions::OverlayActions(Editor& editor, QObject* parent)
    : QObject(parent),
      m_editor(editor),
      m_route(
          add(MarkRole::ShortestRoute, "show-route", tr("Show a Shortest R&oute"), tr("Route"), Qt::Key_1)),
      m_distance(
          add(MarkRole::Distance, "show-distance", tr("Show &Distance from S"), tr("Distance"), Qt::Key_2)),
      m_traps(add(MarkRole::DeadEnd, "show-dead-ends", tr("Show Dead E&nds"), tr("Dead ends"), Qt::Key_3)),
      m_mustPass(add(MarkRole::ChokePoint, "show-must-pass", tr("Show Cells E&very Route Must Pass"),
                     tr("Must pass"), Qt::Key_4)),
      m_idle(add(MarkRole::Idle, "show-idle", tr("Show Idle Pieces"), tr("Idle pieces"), Qt::Key_5))
{
    connect(&editor.document().map(), &MapModel::reportChanged, this, &OverlayActions::nameTraps);
}

QAction* OverlayActions::add(MarkRole role, const QString& name, const QString& text, const QString& brief,
                             Qt::Key key)
{
    QAction* action = newAction(this, name, text, {key});
    action->setIconText(brief);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, [this, role](bool shown) { m_editor.showOverlay(role, shown); });
    return action;
}

/// Dead ends are a walker's, on a fixed board. Elsewhere that overlay shows the traps.
void OverlayActions::nameTraps()
{
    const Draft& draft = m_editor.document().draft();
    const std::optional<Report>& report = m_editor.document().map().report();
    if (draft.movement().isWalking() && !draft.changesBoard()) {
        m_traps->setText(tr("Show Dead E&nds"));
        m_traps->setIconText(tr("Dead ends"));
    } else if (report && report->tiles && !report->tiles->layout().pads.empty()) {
        m_traps->setText(tr("Show Cells from Which No Crate Reaches a &Pad"));
        m_traps->setIconText(tr("Crate traps"));
    } else if (report) {
        m_traps->setText(tr("Show Cells with a Tra&p"));
        m_traps->setIconText(tr("Traps"));
    }
    // This renews its tips.
    setUnavailable(m_traps, {});
}

} // namespace mazewright
