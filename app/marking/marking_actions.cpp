#include "app/marking/marking_actions.h"

#include "app/files/file_actions.h"
#include "app/modes/classroom/lesson_activity.h"
#include "app/modes/code/code_activity.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"

#include <QAction>
#include <QFileDialog>
#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace mazewright {

MarkingActions::MarkingActions(Workspace& workspace, FileActions& files, LessonActivity& lesson,
                               CodeActivity& code, QSettings& settings, QWidget& window)
    : QObject(&window),
      m_workspace(workspace),
      m_files(files),
      m_lesson(lesson),
      m_code(code),
      m_sets(settings),
      m_window(window),
      m_mark(newAction(this, "mark", tr("Mar&k a Class's Work…"), {Qt::CTRL | Qt::Key_K})),
      m_bar(new QFrame),
      m_shown(newParagraph("shown-mark"))
{
    QAction* back = newAction(this, "back-to-marks", tr("Back to the Marks"));
    QAction* close = newAction(this, "close", tr("Close this bar"));
    QToolButton* closeButton = newButton(close);
    closeButton->setToolButtonStyle(Qt::ToolButtonIconOnly);
    auto* row = new QHBoxLayout(m_bar);
    row->setContentsMargins(12, 4, 8, 4);
    row->addWidget(m_shown, 1);
    row->addWidget(newButton(back));
    row->addWidget(closeButton);
    m_bar->setObjectName("marks-bar");
    m_bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_bar->hide();
    connect(back, &QAction::triggered, this, &MarkingActions::showTable);
    connect(close, &QAction::triggered, m_bar, &QWidget::hide);
    connect(m_mark, &QAction::triggered, this, [this] {
        if (m_bar->isVisible()) {
            showTable();
        } else {
            chooseFolder();
        }
    });
}

QWidget* MarkingActions::bar() const
{
    return m_bar;
}

void MarkingActions::chooseFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(
        &m_window, tr("Choose the Folder That Holds the Students' Maps, Answers and Programs"),
        m_dialog ? m_dialog->grading().folder() : QString());
    if (folder.isEmpty()) {
        return;
    }
    // For the same folder, the conditions, the lesson and the task stay as they were chosen.
    if (!m_dialog || m_dialog->grading().folder() != folder) {
        delete m_dialog;
        m_dialog = new MarkingDialog(m_window, folder);
        connect(m_dialog, &MarkingDialog::entryChosen, this, &MarkingActions::open);
    }
    m_dialog->mark(likelySets(), m_files.recent().lessons());
    showTable();
}

/// That of the open map, and then those of the gallery, the newest first.
QStringList MarkingActions::likelySets() const
{
    QStringList folders = m_sets.paths();
    if (const QString path = m_workspace.document().origin().path; !path.isEmpty()) {
        if (const QString folder = QFileInfo(path).absolutePath();
            folders.contains(folder) || headOfFolderSet(folder).isTask()) {
            folders << folder;
        }
    }
    std::ranges::reverse(folders);
    folders.removeDuplicates();
    return folders;
}

void MarkingActions::showTable()
{
    m_bar->hide();
    m_dialog->show();
    m_dialog->activateWindow();
}

void MarkingActions::open(const GradeSheet::Entry& entry, const QString& description)
{
    // The table would cover what it opens.
    m_dialog->move(m_dialog->pos()); // A window that has been placed comes back in the same place.
    m_dialog->hide();
    m_shown->setText(description);
    m_bar->show();
    m_window.activateWindow();

    const ClassGrading& grading = m_dialog->grading();
    const HandIn file = grading.grades().handIns.files[entry.file];
    bool isOpen = true;
    if (file.kind == HandIn::Kind::Answers) {
        m_lesson.openReview(*grading.grades().answers.at(entry.file).lesson, **file.answers, entry.part);
        m_workspace.setMode(Mode::Lesson);
    } else if (file.kind == HandIn::Kind::Program) {
        isOpen = m_code.showHandedIn(grading.programAt(entry.file),
                                     Trial::Attempt(grading.grades().runs.at(entry.file)[entry.part]));
    } else {
        const quint64 revision = m_workspace.document().map().revision();
        m_workspace.setMode(Mode::Edit);
        m_files.open(MapSource(file.path), grading.readOptions());
        isOpen = m_workspace.document().map().revision() != revision;
    }
    if (!isOpen) {
        showTable();
    }
}

} // namespace mazewright
