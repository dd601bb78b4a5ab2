#include "app/modes/classroom/classroom_actions.h"

#include "app/files/file_actions.h"
#include "app/modes/classroom/lesson_activity.h"
#include "app/modes/classroom/validator_activity.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/plain_message_box.h"
#include "core/text/words.h"

#include <QAction>
#include <QFileDialog>
#include <QMenu>
#include <QWidget>

namespace mazewright {

ClassroomActions::ClassroomActions(Workspace& workspace, FileActions& files, QWidget& window)
    : m_workspace(workspace),
      m_files(files),
      m_window(window),
      m_lesson(new LessonActivity),
      m_validator(new ValidatorActivity),
      m_watch(newAction(this, "watch-validator", tr("Watch the &Validator"), {Qt::Key_F4}))
{
    connect(m_watch, &QAction::triggered, this, [this] {
        emit asideRequested(nullptr);
        if (m_validator->watch(m_window, m_workspace.shownMap())) {
            emit asideRequested(m_validator);
        }
    });
    connect(&workspace, &Workspace::shownMapChanged, this, &ClassroomActions::refresh);
    refresh();
}

QList<Activity*> ClassroomActions::asides() const
{
    return {m_lesson, m_validator};
}

void ClassroomActions::followAside(const Activity* aside)
{
    m_isInLesson = aside == m_lesson;
    refresh();
}

void ClassroomActions::refresh()
{
    if (m_isInLesson) { // it would end the lesson, and show another map than the lesson's
        setUnavailable(m_watch, tr("Close the lesson first."));
        return;
    }
    const MapModel& map = m_workspace.shownMap();
    const std::optional<TileMap> tiles = map.report() ? map.report()->tiles : std::nullopt;
    const bool isTooLarge =
        (tiles ? tiles->stateCount() : map.draft().extent().cellCount()) > ValidatorActivity::MaxStates;
    const QString limit = tiles && tiles->heldBits() > 0
                              ? tr("The search can be watched on levels of up to %1 states.")
                              : tr("The search can be watched on maps of up to %1 cells.");
    setUnavailable(m_watch, isTooLarge     ? limit.arg(Words::number(ValidatorActivity::MaxStates))
                            : map.report() ? QString()
                                           : tr("The map is being checked."));
}

void ClassroomActions::addLessonsTo(QMenu& menu)
{
    for (const MapSource& source : lessonSet()) {
        const auto number = QString::number(menu.actions().size() + 1);
        QAction* action =
            newAction(this, "lesson-" + number, '&' + number + ". " + loadLesson(source)->title);
        connect(action, &QAction::triggered, this, [this, source] { openLesson(source); });
        menu.addAction(action);
    }
    menu.addSeparator();
    QAction* own = newAction(this, "open-lesson", tr("&Open a Lesson…"));
    menu.addAction(own);
    connect(own, &QAction::triggered, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open Lesson"), {},
                                                              tr("Lessons (*.lesson *.json);;All files (*)"));
            !path.isEmpty()) {
            openLesson(MapSource(path));
        }
    });
}

void ClassroomActions::openLesson(const MapSource& source)
{
    const auto lesson = loadLesson(source);
    if (!lesson) {
        PlainMessageBox(m_window, QMessageBox::Critical, tr("Cannot Open"),
                        tr("Cannot open the lesson “%1”: %2.").arg(source.text(), lesson.error()))
            .exec();
    } else if (m_files.mayReplaceDocument()) {
        // The lesson's map stays to be played on afterwards.
        m_workspace.document().replace(*lesson->steps.front().map, {lesson->title});
        m_workspace.setRules(*lesson->steps.front().rules);
        m_workspace.setMode(Mode::Play);
        m_lesson->begin(*lesson);
        emit asideRequested(m_lesson);
    }
}

} // namespace mazewright
