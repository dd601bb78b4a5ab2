#include "app/window/place_actions.h"

#include "app/session/activity.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"

#include <QAction>
#include <QShortcut>
#include <QTimer>
#include <QWidget>

namespace mazewright {

PlaceActions::PlaceActions(Workspace& workspace, const std::map<Mode, Activity*>& activities, QWidget& window)
    : QObject(&window),
      m_workspace(workspace),
      m_activities(activities),
      m_learn(newAction(this, "learn", tr("&Learn"), {Qt::CTRL | Qt::Key_3}))
{
    addWay(Mode::Play, "play", tr("&Play"), Qt::CTRL | Qt::Key_1, window);
    addWay(Mode::Edit, "edit", tr("&Edit"), Qt::CTRL | Qt::Key_2, window);
    addWay(Mode::Lessons, "lessons", tr("Lesso&ns"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, window);
    addWay(Mode::Moves, "moves", tr("&Moves"), Qt::CTRL | Qt::Key_M, window);
    addWay(Mode::Searches, "searches", tr("&Searches"), Qt::Key_F4, window);
    addWay(Mode::Rewards, "rewards", tr("&Rewards"), Qt::Key_F3, window);
    addWay(Mode::Code, "code", tr("&Code"), Qt::CTRL | Qt::Key_4, window);
    m_learn->setCheckable(true);
    connect(m_learn, &QAction::triggered, this, &PlaceActions::goToLearn);

    connect(&workspace, &Workspace::modeChanged, this, &PlaceActions::refresh);
    connect(&workspace, &Workspace::shownMapChanged, this, &PlaceActions::refresh);
    connect(&workspace.document().map(), &MapModel::replaced, this, &PlaceActions::followMap);
    connect(&workspace.document().map(), &MapModel::edited, this, &PlaceActions::followMap);
    refresh();
}

void PlaceActions::addWay(Mode mode, const QString& name, const QString& text, QKeyCombination key,
                          QWidget& window)
{
    QAction* action = newAction(this, name, text, {key});
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, mode] { go(mode); });
    m_ways[mode] = {action, new QShortcut(key, &window, this, [this, mode] { emit noted(whyNot(mode)); })};
}

QList<QAction*> PlaceActions::places() const
{
    return {m_ways.at(Mode::Play).action, m_ways.at(Mode::Edit).action, m_learn};
}

QList<QAction*> PlaceActions::topics() const
{
    QList<QAction*> actions;
    for (const auto& [mode, way] : m_ways) {
        if (isInLearn(mode)) {
            actions << way.action;
        }
    }
    return actions;
}

QString PlaceActions::whyNot(Mode mode) const
{
    switch (topicOf(mode)) {
    case Mode::Play:
        return m_workspace.whyNotPlay();
    case Mode::Rewards:
        return m_workspace.whyNotRewards();
    case Mode::Code:
        return m_workspace.whyNotCode();
    default:
        return m_activities.at(mode)->whyUnavailable();
    }
}

void PlaceActions::go(Mode mode)
{
    if (mode != m_workspace.mode() && m_activities.at(mode)->begin()) {
        m_workspace.setMode(mode);
    }
    refresh(); // A click has toggled its button, whether or not it led anywhere.
}

void PlaceActions::goToLearn()
{
    if (isInLearn(m_workspace.mode())) {
        go(m_workspace.mode());
    } else {
        go(whyNot(m_lastInLearn).isEmpty() ? m_lastInLearn : Mode::Lessons);
    }
}

/// Moves and Searches work on a copy of the map, so they have to take up the new one.
void PlaceActions::followMap()
{
    const Mode mode = m_workspace.mode();
    if (mode != Mode::Moves && mode != Mode::Searches) {
        return;
    }
    // This waits until the map is wholly in place, as it may have to ask about a painting on the old one.
    QTimer::singleShot(0, this, [this, mode] {
        if (m_workspace.mode() != mode) {
            return;
        }
        if (const QString obstacle = whyNot(mode); !obstacle.isEmpty()) {
            m_workspace.setMode(Mode::Lessons);
            emit noted(obstacle);
        } else {
            m_activities.at(mode)->begin();
        }
    });
}

void PlaceActions::refresh()
{
    const Mode current = m_workspace.mode();
    for (const auto& [mode, way] : m_ways) {
        setUnavailable(way.action, whyNot(mode));
        way.action->setChecked(mode == topicOf(current));
        way.refusal->setEnabled(!way.action->isEnabled());
    }
    m_learn->setChecked(isInLearn(current));
    if (isInLearn(current)) {
        m_lastInLearn = topicOf(current) == Mode::Lessons ? Mode::Lessons : current;
    }
}

} // namespace mazewright
