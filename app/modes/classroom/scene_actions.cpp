#include "app/modes/classroom/scene_actions.h"

#include "app/files/file_dialogs.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/movement_form.h"
#include "app/widgets/progress.h"
#include "core/formats/format_table.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

#include <QDialog>
#include <QFileDialog>
#include <QVBoxLayout>

namespace mazewright {

SceneActions::SceneActions(LessonRecording& recording, const Workspace& workspace, QWidget& window,
                           QObject* parent)
    : QObject(parent),
      m_recording(recording),
      m_workspace(workspace),
      m_window(window),
      m_maps(tr("Change the &Map")),
      m_rules(tr("C&hange the Rules")),
      m_movement(newAction(this, "step-movement", tr("Change the Mo&vement…"))),
      m_paint(newAction(this, "step-paint", tr("&Paint Walls on This Map")))
{
    const auto add = [this](QMenu& menu, const QString& name, const QString& text, auto effect) {
        QAction* action = newAction(this, name, text);
        menu.addAction(action);
        connect(action, &QAction::triggered, this, effect);
        return action;
    };
    add(m_maps, "step-level", tr("Choose from the &Levels…"), &SceneActions::levelWanted);
    add(m_maps, "step-file", tr("Choose a &File…"), &SceneActions::chooseFile);
    add(m_maps, "step-open-map", tr("Take the Map That Is Open in &Edit"),
        [this] { tellOf(m_recording.changeMap(m_workspace.document().draft())); });
    m_maps.addAction(m_paint);
    for (const Rulebook& rules : rulebooks()) {
        add(m_rules, "step-rules-" + toQString(rules.name),
            tr("%1: %2").arg(ScoreText::title(rules), ScoreText::summary(rules)),
            [this, rules] { m_recording.changeRules(rules); });
    }
    m_paint->setCheckable(true);
    m_maps.menuAction()->setIconText(tr("Map"));
    m_movement->setIconText(tr("Movement"));
    m_rules.menuAction()->setIconText(tr("Rules"));
    connect(m_movement, &QAction::triggered, this, &SceneActions::chooseMovement);
}

void SceneActions::chooseFile()
{
    const QString filter = tr("Maps (%1);;All files (*)").arg(mapFilePatterns().join(' '));
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Choose the Next Map"),
                                                      m_workspace.document().folder(), filter);
    if (!path.isEmpty()) {
        takeMapOf(MapSource(path));
    }
}

void SceneActions::takeMapOf(const MapSource& source)
{
    const auto map = runCancellably(m_window, tr("Reading “%1”…").arg(source.name()),
                                    [latest = m_workspace.document().latestVersion()(source)](
                                        const std::stop_token&) { return latest.load(); });
    if (map && *map) {
        tellOf(m_recording.changeMap((*map)->draft));
    } else if (map) {
        tellOf(tr("Cannot open “%1”: %2").arg(source.name(), map->error().toError().text()));
    }
}

void SceneActions::chooseMovement()
{
    QDialog dialog(&m_window);
    dialog.setWindowTitle(tr("Movement"));
    auto* form = new MovementForm;
    form->setMovement(m_recording.map().draft().movement());
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    layout->addWidget(newDialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    if (dialog.exec() == QDialog::Accepted && form->movement() != m_recording.map().draft().movement()) {
        tellOf(m_recording.changeMovement(form->movement()));
    }
}

void SceneActions::tellOf(const QString& refusal)
{
    if (!refusal.isEmpty()) {
        tellOfFailure(m_window, tr("Cannot Change the Map"), refusal);
    }
}

} // namespace mazewright
