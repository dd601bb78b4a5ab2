#include "app/modes/classroom/lessons_activity.h"

#include "app/files/class_set_dialog.h"
#include "app/files/file_actions.h"
#include "app/files/file_dialogs.h"
#include "app/modes/classroom/lesson_activity.h"
#include "app/modes/classroom/lesson_pages.h"
#include "app/modes/classroom/recorder_activity.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "core/text/words.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace mazewright {

LessonsActivity::LessonsActivity(Workspace& workspace, FileActions& files, LessonActivity& lesson,
                                 RecorderActivity& recorder, QAction* newTask, QAction* mark)
    : m_workspace(workspace),
      m_files(files),
      m_lesson(lesson),
      m_recorder(recorder),
      m_builtIn(lessonSet()),
      m_goOn(newAction(this, "last-lesson", {})),
      m_open(newAction(this, "open-lesson", tr("&Open a Lesson…"))),
      m_record(newAction(this, "record-lesson", tr("&Record a Lesson on This Map"))),
      m_backToRecorder(newAction(this, "back-to-recorder", tr("&Back to the Recorded Lesson"))),
      m_webPage(newAction(this, "lesson-page", tr("Make a &Web Page"))),
      m_newTask(newTask),
      m_mark(mark),
      m_classSet(newAction(this, "class-set", tr("Print a Maze for Each St&udent…"))),
      m_panel(new QWidget),
      m_list(new QListWidget)
{
    auto* pages = new QMenu(m_panel);
    offerLessonPages(*pages, *m_panel, [this](const QString& outcome) { emit noted(outcome); });
    m_webPage->setMenu(pages);
    listLessons();
    fillPanel();
    connectActions();
}

void LessonsActivity::listLessons()
{
    m_list->setObjectName("lesson-list");
    m_list->setAccessibleName(tr("The lessons"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(m_list->fontMetrics().height() * 7);
    for (const MapSource& source : m_builtIn) {
        m_list->addItem(tr("%1. %2").arg(QString::number(m_list->count() + 1), loadLesson(source)->title));
    }
    m_list->setCurrentRow(0);
    for (const auto choice : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_list, choice, this, [this](const QModelIndex& index) {
            // Where the desktop activates on a single click, one click sends both signals.
            if (m_workspace.mode() == Mode::Lessons) {
                openLesson(m_builtIn[index.row()]);
            }
        });
    }
}

void LessonsActivity::fillPanel()
{
    m_invitation = newParagraph("lessons-help");
    m_saveAnswers = newButton(m_lesson.saveAnswersAction());
    m_saveAnswers->setObjectName("hand-in-button");
    m_saveAnswers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_invitation);
    pinned->addWidget(m_saveAnswers);
    remindOfAnswers();

    auto* rest = new QVBoxLayout;
    const auto addButtons = [&](const QList<QAction*>& actions) {
        auto* column = new QVBoxLayout;
        column->setSpacing(4);
        for (QAction* action : actions) {
            QToolButton* button = m_buttons.emplace_back(newButton(action));
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            button->setPopupMode(QToolButton::InstantPopup);
            column->addWidget(button);
        }
        rest->addLayout(column);
    };
    rest->addWidget(m_list, 1);
    addButtons({m_goOn, m_open});
    rest->addWidget(newLabel(tr("For teachers"), "quiet"));
    addButtons({m_record, m_backToRecorder, m_webPage, m_classSet, m_newTask, m_mark});
    layOutPanel(m_panel, pinned, rest);
}

void LessonsActivity::connectActions()
{
    connect(m_goOn, &QAction::triggered, this, [this] { openLesson(MapSource(m_goOn->data().toString())); });
    connect(m_open, &QAction::triggered, this, [this] {
        const QString folderOfLast = m_files.recent().lessons().value(0).section('/', 0, -2);
        if (const QString path = askForLesson(*m_panel->window(), folderOfLast); !path.isEmpty()) {
            openLesson(MapSource(path));
        }
    });
    connect(m_record, &QAction::triggered, this, [this] {
        if (m_recorder.begin()) {
            m_workspace.setMode(Mode::Recorder);
        }
    });
    connect(m_backToRecorder, &QAction::triggered, this, [this] { m_workspace.setMode(Mode::Recorder); });

    connect(m_classSet, &QAction::triggered, this, [this] {
        if (ClassSetDialog dialog(*m_panel->window()); dialog.exec() == QDialog::Accepted) {
            emit noted(dialog.outcome());
        }
    });
    connect(m_recorder.document(), &Document::saved, this,
            [this] { m_files.recent().add(m_recorder.document()->origin().path); });
    connect(&m_lesson, &Activity::finished, this, &LessonsActivity::closeLesson);
    connect(&m_lesson, &LessonActivity::handedIn, this, &LessonsActivity::remindOfAnswers);
    connect(&m_recorder, &Activity::finished, this, [this] { m_workspace.setMode(Mode::Lessons); });
    connect(&m_recorder, &RecorderActivity::trialRequested, this, [this](const Lesson& trial) {
        m_lesson.openTrial(trial);
        m_workspace.setMode(Mode::Lesson);
    });
}

void LessonsActivity::openLesson(const MapSource& source)
{
    const std::optional<Lesson> lesson = loadLessonOrTell(*m_panel->window(), source);
    if (!lesson || !m_files.mayReplaceDocument()) {
        return;
    }
    // The lesson's map stays, for Play and the other topics.
    m_workspace.document().replace(*lesson->steps.front().map, {lesson->title});
    m_workspace.rules().useOnThisMap(*lesson->steps.front().rules);
    m_lesson.open(*lesson);
    if (const QFileInfo file(source.path()); file.isNativePath() && file.isFile()) {
        m_files.recent().add(file.absoluteFilePath());
    }
    m_workspace.setMode(Mode::Lesson);
}

void LessonsActivity::closeLesson()
{
    m_workspace.setMode(m_lesson.isTrial() ? Mode::Recorder : Mode::Lessons);
}

void LessonsActivity::remindOfAnswers()
{
    const bool isDue = m_lesson.hasAnswersToHandIn();
    m_saveAnswers->setVisible(isDue);
    m_invitation->setText(
        isDue ? tr("Your answers to “%1” are kept here. To hand them in, save them as a file.")
                    .arg(Words::excerpt(m_lesson.lesson().lesson().title))
              : tr("Click a lesson to take it, step by step."));
}

std::vector<ActivityMenu> LessonsActivity::menus() const
{
    return {{tr("&Lessons"),
             {m_goOn, m_open, m_lesson.saveAnswersAction(), m_lesson.changeStudentAction(), nullptr, m_record,
              m_backToRecorder, m_webPage, m_classSet, m_newTask}}};
}

BoardContent LessonsActivity::boardContent() const
{
    return {.announcement = tr("Lessons. Choose one from the list.")};
}

void LessonsActivity::enter()
{
    offerLastLesson();
    remindOfAnswers();
    m_backToRecorder->setVisible(m_recorder.hasWork());
    for (QToolButton* button : m_buttons) {
        button->setVisible(button->defaultAction()->isVisible());
    }
    m_list->setFocus();
}

// The built-in lessons are in the list anyway, but a student may not know where the teacher's file was.
void LessonsActivity::offerLastLesson()
{
    const QStringList paths = m_files.recent().lessons();
    m_goOn->setVisible(!paths.isEmpty());
    if (!paths.isEmpty()) {
        const QString name = Words::excerpt(QFileInfo(paths.first()).completeBaseName()).replace('&', "&&");
        m_goOn->setText(tr("&Go On with “%1”").arg(name));
        m_goOn->setData(paths.first());
    }
}

} // namespace mazewright
