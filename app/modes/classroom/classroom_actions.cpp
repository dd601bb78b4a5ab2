#include "app/modes/classroom/classroom_actions.h"

#include "app/files/class_set_dialog.h"
#include "app/files/file_actions.h"
#include "app/files/file_dialogs.h"
#include "app/modes/classroom/lesson_activity.h"
#include "app/modes/classroom/movement_activity.h"
#include "app/modes/classroom/recorder_activity.h"
#include "app/modes/classroom/rule_lab_activity.h"
#include "app/modes/classroom/search_activity.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/plain_message_box.h"
#include "core/text/words.h"

#include <QAction>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>
#include <QWidget>

namespace mazewright {

ClassroomActions::ClassroomActions(Workspace& workspace, DocumentManager& documents, FileActions& files,
                                   QWidget& window)
    : m_workspace(workspace),
      m_files(files),
      m_window(window),
      m_lesson(new LessonActivity(workspace.dataFolder())),
      m_recorder(new RecorderActivity(workspace, documents)),
      m_movementLab(new MovementActivity(workspace, documents)),
      m_searchLab(new SearchActivity(workspace, documents)),
      m_ruleLab(new RuleLabActivity(workspace)),
      m_openMovementLab(newAction(this, "movement-lab", tr("&Movement Lab: Kings, Knights and More"),
                                  {Qt::CTRL | Qt::Key_M})),
      m_openSearchLab(newAction(this, "watch-validator", tr("&Search Lab"), {Qt::Key_F4})),
      m_openRuleLab(
          newAction(this, "rule-lab", tr("Rule &Lab: Rewards, Slipping and the Plan"), {Qt::Key_F3}))
{
    m_openMovementLab->setIconText(tr("Movement"));
    connect(m_openMovementLab, &QAction::triggered, this, &ClassroomActions::enterMovementLab);
    connect(&m_movementLab->painting(), &Document::recovered, this,
            [this] { emit asideRequested(m_movementLab); });
    connect(m_openSearchLab, &QAction::triggered, this, &ClassroomActions::enterSearchLab);
    connect(m_openRuleLab, &QAction::triggered, this, &ClassroomActions::enterRuleLab);
    connect(&m_searchLab->painting(), &Document::recovered, this,
            [this] { emit asideRequested(m_searchLab); });
    connect(m_recorder->document(), &Document::recovered, this, [this] { emit asideRequested(m_recorder); });
    connect(m_recorder, &RecorderActivity::trialRequested, this, [this](const Lesson& lesson) {
        m_lesson->beginTrial(lesson);
        emit asideRequested(m_lesson);
    });
    // Queued, so that it comes after the window has closed the lesson.
    connect(
        m_lesson, &Activity::finished, this,
        [this] {
            if (m_lesson->isTrial()) {
                emit asideRequested(m_recorder);
            } else if (m_lesson->saveAnswersAction()->isEnabled()) {
                emit noted(tr("Your answers are kept. Lessons › Save My Answers hands them in."));
            }
        },
        Qt::QueuedConnection);
    connect(&workspace, &Workspace::shownMapChanged, this, &ClassroomActions::refresh);
    refresh();
}

std::vector<std::pair<QString, Activity*>> ClassroomActions::asides() const
{
    return {{tr("The movement lab"), m_movementLab},
            {tr("The search lab"), m_searchLab},
            {tr("The rule lab"), m_ruleLab},
            {tr("A lesson"), m_lesson},
            {tr("Recording a lesson"), m_recorder}};
}

std::vector<Document*> ClassroomActions::documents() const
{
    return {m_recorder->document(), &m_searchLab->painting(), &m_movementLab->painting()};
}

void ClassroomActions::enterMovementLab()
{
    emit asideRequested(nullptr);
    if (m_movementLab->begin()) {
        emit asideRequested(m_movementLab);
    }
}

void ClassroomActions::enterSearchLab()
{
    emit asideRequested(nullptr);
    if (m_searchLab->begin()) {
        emit asideRequested(m_searchLab);
    }
}

void ClassroomActions::enterRuleLab()
{
    emit asideRequested(nullptr);
    m_ruleLab->begin();
    emit asideRequested(m_ruleLab);
}

void ClassroomActions::followAside(const Activity* aside)
{
    m_isInLesson = aside == m_lesson;
    refresh();
}

void ClassroomActions::refresh()
{
    if (m_isInLesson) { // it would end the lesson, and show another map than the lesson's
        for (QAction* lab : {m_openMovementLab, m_openSearchLab, m_openRuleLab}) {
            setUnavailable(lab, tr("Close the lesson first."));
        }
        return;
    }
    const MapModel& map = m_workspace.shownMap();
    setUnavailable(m_openRuleLab, map.maze() ? QString() : tr("This needs a valid map."));
    setUnavailable(m_openMovementLab, map.draft().extent().cellCount() <= MovementStudy::MaxCells
                                          ? QString()
                                          : tr("The movement lab takes maps of up to %1 cells.")
                                                .arg(Words::number(MovementStudy::MaxCells)));
    const std::optional<TileMap> tiles = map.report() ? map.report()->tiles : std::nullopt;
    const bool isTooLarge =
        (tiles ? tiles->stateCount() : map.draft().extent().cellCount()) > SearchLab::MaxStates;
    const QString limit = tiles && tiles->stateCount() > tiles->size().cellCount()
                              ? tr("The search can be watched on levels of up to %1 states.")
                              : tr("The search can be watched on maps of up to %1 cells.");
    if (isTooLarge) {
        setUnavailable(m_openSearchLab, limit.arg(Words::number(SearchLab::MaxStates)));
    } else {
        setUnavailable(m_openSearchLab, map.report() ? QString() : tr("The map is being checked."));
    }
}

void ClassroomActions::addLessonsTo(QMenu& menu)
{
    for (const MapSource& source : lessonSet()) {
        const auto number = QString::number(menu.actions().size() + 1);
        QAction* action =
            newAction(this, "lesson-" + number,
                      (number.size() == 1 ? '&' + number : number) + ". " + loadLesson(source)->title);
        connect(action, &QAction::triggered, this, [this, source] { openLesson(source); });
        menu.addAction(action);
    }
    menu.addSeparator();
    addLastLessonTo(menu);
    QAction* own = newAction(this, "open-lesson", tr("&Open a Lesson…"));
    QAction* record = newAction(this, "record-lesson", tr("&Record a Lesson on This Map"));
    QAction* backToRecorder = newAction(this, "back-to-recorder", tr("&Back to the Recorded Lesson"));
    QAction* classSet = newAction(this, "class-set", tr("Print a &Class Set…"));
    QAction* marks = newAction(this, "class-answers", tr("See a Class's &Answers…"));
    menu.addActions({own, m_lesson->saveAnswersAction(), m_lesson->changeStudentAction()});
    menu.addSeparator();
    menu.addActions({record, backToRecorder, marks, classSet});
    connect(marks, &QAction::triggered, &m_files, &FileActions::checkFolder);
    connect(own, &QAction::triggered, this, [this] {
        if (const QString path = askForLesson(m_window); !path.isEmpty()) {
            openLesson(MapSource(path));
        }
    });
    connect(record, &QAction::triggered, this, [this] {
        if (m_recorder->begin()) {
            emit asideRequested(m_recorder);
        }
    });
    backToRecorder->setVisible(false);
    connect(m_recorder, &Activity::changed, backToRecorder,
            [this, backToRecorder] { backToRecorder->setVisible(m_recorder->hasSteps()); });
    connect(backToRecorder, &QAction::triggered, this, [this] { emit asideRequested(m_recorder); });
    connect(classSet, &QAction::triggered, this, [this] {
        if (ClassSetDialog dialog(m_window); dialog.exec() == QDialog::Accepted) {
            emit noted(dialog.outcome());
        }
    });
}

// The built-in lessons are in the menu anyway, but a student may not know where the teacher's file was.
void ClassroomActions::addLastLessonTo(QMenu& menu)
{
    QAction* last = newAction(this, "last-lesson", {});
    last->setVisible(false);
    menu.addAction(last);
    connect(&menu, &QMenu::aboutToShow, this, [this, last] {
        const QStringList paths = m_files.recent().paths();
        const auto found =
            std::ranges::find_if(paths, [](const QString& path) { return path.endsWith(".lesson"); });
        last->setVisible(found != paths.end());
        if (found != paths.end()) {
            const QString name = Words::excerpt(QFileInfo(*found).completeBaseName()).replace('&', "&&");
            last->setText(tr("&Go On with “%1”").arg(name));
            last->setData(*found);
        }
    });
    connect(last, &QAction::triggered, this,
            [this, last] { openLesson(MapSource(last->data().toString())); });
}

void ClassroomActions::openLesson(const MapSource& source)
{
    if (const std::optional<Lesson> lesson = loadLessonOrTell(m_window, source);
        lesson && m_files.mayReplaceDocument()) {
        // The lesson's map stays to be played on afterwards.
        m_workspace.document().replace(*lesson->steps.front().map, {lesson->title});
        m_workspace.rules().useOnThisMap(*lesson->steps.front().rules);
        m_workspace.setMode(Mode::Play);
        m_lesson->begin(*lesson);
        if (const QFileInfo file(source.path()); file.isNativePath() && file.isFile()) {
            m_files.recent().add(file.absoluteFilePath());
        }
        emit asideRequested(m_lesson);
    }
}

} // namespace mazewright
