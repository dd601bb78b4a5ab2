#include "app/marking/marking_form.h"

#include "app/files/file_dialogs.h"
#include "app/marking/conditions_form.h"
#include "app/widgets/controls.h"
#include "core/text/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mazewright {

namespace {

QLayout* newRowOf(QWidget* first, QWidget* second, int stretchOfFirst)
{
    auto* row = new QHBoxLayout;
    row->addWidget(first, stretchOfFirst);
    row->addWidget(second, 1 - stretchOfFirst);
    return row;
}

QString quotedList(QStringList titles)
{
    titles.removeDuplicates();
    for (QString& title : titles) {
        title = MarkingForm::tr("“%1”").arg(Words::excerpt(title));
    }
    return Words::list(titles);
}

} // namespace

MarkingForm::MarkingForm(ClassGrading& grading)
    : m_grading(grading),
      m_rows(new QFormLayout(this)),
      m_conditions(new ConditionsForm),
      m_strict(new QCheckBox(tr("&Strict: only # . S E, and no titles"))),
      m_lessons(newParagraph("lesson-request")),
      m_task(newChoice("marking-task", tr("The mazes that the programs are run on"))),
      m_taskAdvice(newParagraph("task-advice"))
{
    m_strict->setObjectName("strict");
    m_task->setPlaceholderText(tr("Choose the mazes…"));
    m_task->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QPushButton* choose = newSideButton("choose-lesson", tr("Choose the &Lesson…"));

    m_rows->setContentsMargins({});
    m_rows->addRow(newLabel(tr("Maps"), "value"), newRowOf(m_conditions, m_strict, 1));
    m_rows->addRow(newLabel(tr("Answers"), "value"), newRowOf(m_lessons, choose, 1));
    m_rows->addRow(newLabel(tr("Programs"), "value"), newRowOf(m_task, m_taskAdvice, 0));
    connect(m_conditions, &ConditionsForm::changed, this, &MarkingForm::takeConditions);
    connect(m_strict, &QCheckBox::toggled, this, &MarkingForm::takeConditions);
    connect(choose, &QPushButton::clicked, this, &MarkingForm::chooseLesson);
    connect(m_task, &QComboBox::activated, this, &MarkingForm::takeTask);
    connect(&grading, &ClassGrading::changed, this, &MarkingForm::refresh);
    refresh();
}

void MarkingForm::begin(QStringList sets)
{
    const QVariant chosen = m_task->itemData(m_taskIndex);
    if (!chosen.toString().isEmpty() && !sets.contains(chosen.toString())) {
        sets << chosen.toString();
    }
    int firstTask = -1;
    m_task->clear();
    for (const QString& folder : sets) {
        const TitledSet set = headOfFolderSet(folder);
        if (firstTask < 0 && set.isTask()) {
            firstTask = m_task->count();
        }
        m_task->addItem(
            (set.isTask() ? tr("The task “%1”") : tr("The set “%1”")).arg(Words::excerpt(set.title)), folder);
    }
    m_task->addItem(tr("The %n practice maze(s) of Code", nullptr, ProgrammingTask::PracticeMazes),
                    QString(""));
    m_task->addItem(tr("The mazes of another folder…"));
    m_taskIndex = chosen.isValid() ? m_task->findData(chosen) : firstTask;
    m_task->setCurrentIndex(m_taskIndex);
    if (m_taskIndex < 0) {
        m_grading.restart();
    } else {
        takeTask();
    }
}

void MarkingForm::takeConditions()
{
    m_grading.setConditions(m_conditions->conditions(),
                            {.reading = m_strict->isChecked() ? Reading::Native : Reading::Detect});
}

void MarkingForm::chooseLesson()
{
    const QString path = askForLesson(*window());
    const std::optional<Lesson> lesson =
        path.isEmpty() ? std::nullopt : loadLessonOrTell(*window(), MapSource(path));
    if (!lesson) {
        return;
    }
    const auto answersIt = [&](const HandIn& file) {
        return file.answers && *file.answers && (*file.answers)->lesson == lesson->title;
    };
    if (std::ranges::any_of(m_grading.grades().handIns.files, answersIt)) {
        m_grading.addLesson(*lesson);
    } else {
        tellOfFailure(
            *window(), tr("Another Lesson"),
            tr("That lesson is called “%1”, and none of the answers belong to a lesson of that name.")
                .arg(Words::excerpt(lesson->title)));
    }
}

void MarkingForm::takeTask()
{
    if (const int last = m_task->count() - 1; m_task->currentIndex() == last) {
        const QString folder =
            QFileDialog::getExistingDirectory(window(), tr("Choose the Folder with Your Mazes"));
        if (folder.isEmpty()) {
            m_task->setCurrentIndex(m_taskIndex);
            return;
        }
        m_task->insertItem(last, tr("The set “%1”").arg(titleOfFolderSet(folder)), folder);
        m_task->setCurrentIndex(last);
    }
    m_taskIndex = m_task->currentIndex();
    m_grading.setTask({m_task->currentData().toString()});
}

void MarkingForm::refresh()
{
    const ClassGrades& grades = m_grading.grades();
    for (const auto& [row, kind] : {std::pair(MapsRow, HandIn::Kind::Map),
                                    {AnswersRow, HandIn::Kind::Answers},
                                    {ProgramsRow, HandIn::Kind::Program}}) {
        m_rows->setRowVisible(row, !grades.handIns.ofKind(kind).empty());
    }
    QStringList used;
    for (const auto& [place, graded] : grades.answers) {
        if (graded.lesson) {
            used << graded.lesson->title;
        }
    }
    if (const QStringList missing = m_grading.missingLessons(); !missing.isEmpty()) {
        m_lessons->setText(
            tr("To mark these answers, choose the file of the lesson %1.").arg(quotedList(missing)));
    } else {
        m_lessons->setText(
            used.isEmpty()
                ? QString()
                : tr("The right answers are worked out from the lesson %1.").arg(quotedList(used)));
    }
    if (!m_grading.obstacle().isEmpty()) {
        m_taskAdvice->setText(m_grading.obstacle());
    } else {
        m_taskAdvice->setText(m_taskIndex < 0
                                  ? tr("To mark the programs, choose the mazes that they are to win.")
                                  : tr("Each maze that is won is a point. The programs cannot change your "
                                       "files or use the network."));
    }
}

} // namespace mazewright
