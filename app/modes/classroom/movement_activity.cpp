#include "app/modes/classroom/movement_activity.h"

#include "app/modes/classroom/movement_panel.h"
#include "app/session/workspace.h"
#include "app/widgets/common_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/movement_form.h"
#include "core/text/words.h"

#include <QAction>

namespace mazewright {

MovementActivity::MovementActivity(Workspace& workspace, DocumentManager& documents)
    : m_workspace(workspace),
      m_pad(workspace, documents, "movement-", *this),
      m_study(painting().map()),
      m_otherStudy(m_otherMap),
      m_keep(newAction(this, "keep-movement", tr("&Keep in the Level"))),

      m_play(newAction(this, "play-movement", tr("&Play with This Movement"))),
      m_panel(new MovementPanel({m_pad.clearAction(), m_keep}))
{
    m_keep->setIconText(tr("Keep"));
    m_pad.clearAction()->setText(tr("&Restart from the Map"));
    m_pad.clearAction()->setIconText(tr("Restart"));
    setKeys(m_pad.clearAction(), CommonKeys::restart());
    connect(m_keep, &QAction::triggered, this, [this] { m_pad.keep(tr("Movement")); });
    m_play->setPriority(QAction::HighPriority);
    connect(m_play, &QAction::triggered, this, &MovementActivity::keepAndPlay);
    connect(&m_panel->form(), &MovementForm::changed, this,
            [this] { painting().tryMovement(m_panel->form().movement()); });
    connect(m_panel, &MovementPanel::comparedChanged, this, &MovementActivity::followDraft);
    connect(&painting().map(), &MapModel::edited, this, &MovementActivity::followDraft);
    connect(&painting().map(), &MapModel::replaced, this, &MovementActivity::followDraft);
    connect(&painting(), &Document::stateChanged, this, &MovementActivity::refresh);
    connect(&m_study, &MovementStudy::changed, this, &MovementActivity::refresh);
    connect(&m_otherStudy, &MovementStudy::changed, this, &MovementActivity::refresh);
}

QString MovementActivity::whyUnavailable() const
{
    return m_workspace.shownMap().draft().extent().cellCount() <= MovementStudy::MaxCells
               ? QString()
               : tr("Moves takes maps of up to %n cell(s).", nullptr, MovementStudy::MaxCells);
}

void MovementActivity::keepAndPlay()
{
    if (painting().isChanged()) {
        m_pad.keep(tr("Movement"));
    }
    m_workspace.playOnceChecked();
}

void MovementActivity::leave()
{
    m_probed.reset();
    m_pad.leave();
}

std::vector<ActivityMenu> MovementActivity::menus() const
{
    return {{tr("&Moves"), {m_pad.undoAction(), m_pad.redoAction(), m_keep, m_play, m_pad.clearAction()}}};
}

std::vector<KeyGroup> MovementActivity::boardKeys()
{
    const auto moveCursor = [this](Direction direction) {
        m_pad.moveCursor(direction);
        hover(m_pad.cursor());
    };
    return {directionKeys(tr("Arrows or WASD"), tr("Show why each step from a cell is allowed or refused"),
                          Qt::NoModifier, moveCursor, {}),
            {tr("Click"), tr("Add or remove a wall, on a scratch copy")},
            m_pad.paintKey()};
}

void MovementActivity::probe(const MovementStudy& study, std::optional<Cell> cell)
{
    m_probedStudy = &study;
    m_isVerdictNewer = false;
    m_probed = cell;
    refresh();
}

void MovementActivity::followDraft()
{
    const Draft& draft = painting().draft();
    m_isVerdictNewer = true;
    m_panel->form().setMovement(draft.movement());
    const std::optional<Movement> compared = m_panel->compared();
    m_otherMap.edit(compared ? draft.withMovement(*compared) : Draft());
}

BoardContent MovementActivity::boardContent() const
{
    BoardContent content{.map = &m_study.map(),
                         .marks = m_study.marks(m_probed),
                         .showsMovement = false,
                         .focusCell = m_probed,
                         .announcement = announcement()};
    if (m_panel->compared()) {
        content.comparison = {m_study.headline(), m_otherStudy.headline(), m_otherStudy.marks(m_probed),
                              &m_otherMap};
    }
    return content;
}

PanelHints MovementActivity::panelHints() const
{
    return {.panel = m_panel, .isToolBarOptional = true};
}

void MovementActivity::setLook(const WindowLook& look)
{
    m_panel->setTight(look.isPresenting);
}

QString MovementActivity::announcement() const
{
    if (!m_probed) {
        return m_study.headline() + ". " + m_study.statusBeside(m_otherStudy).message;
    }
    QStringList parts{m_probedStudy->describeProbe(*m_probed)};
    for (const TableRow& row : m_probedStudy->stepsFrom(*m_probed)) {
        parts << row.fields.join(": ");
    }
    parts << m_study.headline();
    return parts.join(". ") + '.';
}

void MovementActivity::refresh()
{
    setUnavailable(m_keep, painting().isChanged() ? QString() : tr("Change the movement first."));
    setUnavailable(m_play,
                   m_study.map().maze() ? QString() : tr("The map cannot be won with this movement."));
    m_panel->showVerdict(m_study, m_otherStudy);
    // In large type there is room for only one of the two, which is the newer.
    m_panel->showSteps(*m_probedStudy, m_panel->isTight() && m_isVerdictNewer ? std::nullopt : m_probed);
    emit changed();
}

} // namespace mazewright
