#include "app/modes/classroom/lesson_activity.h"

#include "app/explain/rule_inspector.h"
#include "app/modes/classroom/hand_in.h"
#include "app/modes/classroom/lesson_panel.h"
#include "app/session/step_controls.h"
#include "app/widgets/common_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/plain_message_box.h"
#include "core/models/landings.h"
#include "core/models/report_marks.h"
#include "core/models/search_marks.h"
#include "core/text/phrases.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QFileInfo>
#include <QInputDialog>

namespace mazewright {

LessonActivity::LessonActivity(const QString& dataFolder)
    : m_progress(dataFolder),
      m_student(m_progress.lastStudent()),
      m_back(newAction(this, "previous", tr("&Back"), CommonKeys::stepBack())),
      m_repeat(newAction(this, "repeat-step", tr("&Repeat the Step"), CommonKeys::restart())),
      m_next(newAction(this, "next", tr("&Next"),
                       QList<QKeySequence>{Qt::Key_Return, Qt::Key_Enter} + CommonKeys::step())),
      m_startOver(newAction(this, "start-over", tr("Start &Over"))),
      m_changeStudent(newAction(this, "change-student", tr("Change S&tudent…"))),
      m_saveAnswers(newAction(this, "save-answers", tr("&Save My Answers…"))),
      m_close(newCloseAction(tr("&Close the Lesson")))
{
    QList<QAction*> moves;
    for (const Action action : Walking) {
        moves << newAction(this, toQString(nameOf(action)), Words::direction(action));
        moves.last()->setObjectName("lesson-" + moves.last()->objectName());
        connect(moves.last(), &QAction::triggered, this, [this, action] { m_lesson.move(action); });
    }
    m_panel = new LessonPanel(m_lesson, {m_back, m_next}, moves, m_saveAnswers);
    m_next->setAutoRepeat(false);
    m_back->setAutoRepeat(false);
    m_startOver->setPriority(QAction::HighPriority);
    m_changeStudent->setPriority(QAction::HighPriority);
    connect(m_startOver, &QAction::triggered, this, &LessonActivity::startOver);
    connect(m_changeStudent, &QAction::triggered, this, &LessonActivity::changeStudent);
    connect(m_saveAnswers, &QAction::triggered, this, &LessonActivity::handIn);
    setUnavailable(m_saveAnswers, tr("No question has been answered yet."));
    connect(m_back, &QAction::triggered, &m_lesson, &LessonModel::back);
    connect(m_repeat, &QAction::triggered, &m_lesson, &LessonModel::repeatStep);
    connect(m_next, &QAction::triggered, this, &LessonActivity::advance);
    connect(&m_lesson, &LessonModel::changed, this, &LessonActivity::refresh);
}

void LessonActivity::open(Lesson lesson)
{
    const std::optional<LessonRecord> record = m_progress.find(m_student, fingerprintOf(lesson));
    m_stored.reset();
    m_lesson.begin(std::move(lesson), record);
    m_stored = m_lesson.record();
    m_panel->refresh(m_student);
}

void LessonActivity::openTrial(Lesson lesson)
{
    m_stored.reset();
    m_lesson.begin(std::move(lesson));
}

void LessonActivity::openReview(Lesson lesson, const Answers& answers, int step)
{
    m_stored.reset();
    m_reviewed = answers.student;
    m_lesson.review(std::move(lesson), answers, step);
}

void LessonActivity::enter()
{
    focus();
    // Queued, because the window clears its status bar once an activity has been entered.
    QMetaObject::invokeMethod(this, &LessonActivity::greet, Qt::QueuedConnection);
}

void LessonActivity::greet()
{
    if (!m_stored || (m_lesson.index() == 0 && m_lesson.answers().byStep.empty())) {
        return;
    }
    emit noted(m_student.isEmpty()
                   ? tr("Your place and your answers were kept. Someone else? Choose Change Student.")
                   : tr("%1, your place and your answers were kept. Someone else? Choose Change Student.")
                         .arg(Words::printable(m_student)));
}

void LessonActivity::advance()
{
    if (!m_lesson.isLast()) {
        m_lesson.next();
        return;
    }
    // A lesson that was finished opens at its first step again.
    LessonRecord record = m_lesson.record();
    record.place = LessonPlace();
    store(record);
    emit finished();
}

void LessonActivity::startOver()
{
    if (!m_lesson.answers().byStep.empty()) {
        PlainMessageBox question(*m_panel->window(), QMessageBox::Warning, tr("Start Over"),
                                 tr("Give up your answers to this lesson, and start over?\n\nYour teacher "
                                    "will see how many attempts you made."),
                                 QMessageBox::Yes | QMessageBox::Cancel);
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() != QMessageBox::Yes) {
            return;
        }
    }
    m_lesson.startOver();
}

void LessonActivity::changeStudent()
{
    const QString withoutName = tr("(the first student, who gave no name)");
    QStringList names = m_progress.students();
    std::ranges::replace(names, QString(), withoutName);
    names.prepend(QString());
    const QString name =
        QInputDialog::getItem(m_panel->window(), tr("Change Student"),
                              tr("Type a new name to start afresh, or choose your own:"), names)
            .simplified();
    if (name.isEmpty()) {
        return;
    }
    m_student = name == withoutName ? QString() : name;
    m_handedIn = QJsonObject();
    tellOf(m_progress.setLastStudent(m_student));
    if (m_stored) {
        open(m_lesson.lesson());
    }
    emit noted(tr("Answers are now kept for %1.").arg(Words::printable(name)));
}

bool LessonActivity::hasAnswersToHandIn() const
{
    return m_stored && m_saveAnswers->isEnabled() && m_lesson.answers().toJson() != m_handedIn;
}

void LessonActivity::handIn()
{
    Answers answers = m_lesson.answers();
    answers.student = m_student;
    const QString path = saveAnswers(*m_panel->window(), answers, m_handInFolder);
    if (path.isEmpty()) {
        return;
    }
    m_handInFolder = QFileInfo(path).path();
    m_handedIn = m_lesson.answers().toJson();
    emit handedIn();
    emit noted(tr("Saved %1").arg(QFileInfo(path).fileName()));
    if (m_stored && m_student.isEmpty() && !m_progress.students().contains(answers.student)) {
        m_student = answers.student;
        tellOf(m_progress.nameFirstStudent(m_student));
        m_panel->refresh(m_student);
    }
}

void LessonActivity::store(const LessonRecord& record)
{
    if (m_stored && *m_stored != record) {
        m_stored = record;
        tellOf(m_progress.keep(m_student, record));
    }
}

void LessonActivity::tellOf(const QString& storageProblem)
{
    if (!storageProblem.isEmpty()) {
        emit noted(storageProblem);
    }
}

std::vector<KeyGroup> LessonActivity::boardKeys()
{
    return StepControls::keysWithArrows(m_lesson.game(), tr("Move one cell"),
                                        [this](Action step) { m_lesson.move(step); });
}

QString LessonActivity::state() const
{
    return hidesVerdict()          ? phrase("playing")
           : m_lesson.map().maze() ? TurnText::status(m_lesson.game().state())
                                   : phrase("invalid-map");
}

BoardContent LessonActivity::boardContent() const
{
    const bool showsPlayer = !hidesVerdict() && m_lesson.current().searches.empty();
    return {.map = &m_lesson.map(),
            .game = showsPlayer ? &m_lesson.game() : nullptr,
            .marks = marks(),
            .comparison = comparison(),
            .announcement = announcement()};
}

PanelHints LessonActivity::panelHints() const
{
    return {.panel = m_panel, .isToolBarOptional = true};
}

Marks LessonActivity::marks() const
{
    if (!m_lesson.map().maze()) {
        return hidesVerdict() ? Marks() : marksFor(*m_lesson.map().report());
    }
    const LessonStep& step = m_lesson.current();
    if (!m_lesson.searches().empty()) {
        return marksFor(m_lesson.searches().front(), m_lesson.searches().front().lastStep());
    }
    Marks marks = marksFor(m_lesson.game());
    if (m_lesson.plan()) {
        marks = {PolicyMark{MarkRole::Value, *m_lesson.plan(), std::nullopt,
                            m_lesson.game().state().here.layer(), true}};
    }
    // The marks of a movement would give away an answer, and the inspector's arrows would only cover them.
    const bool isWalking = m_lesson.map().maze()->movement().isWalking();
    if (!isWalking && !m_lesson.awaitsAnswer() && !m_lesson.plan()) {
        std::ranges::move(StepControls::marks(m_lesson.game()), std::back_inserter(marks));
    } else if (isWalking && step.view == LessonView::Rules) {
        std::ranges::move(RuleInspector::marksOf(m_lesson.game()), std::back_inserter(marks));
    }
    if (step.task == LessonStep::Task::Reach ? !m_lesson.isStepDone()
                                             : step.question == Question::Observation) {
        marks.emplace_back(CellsMark{MarkRole::Hint, {step.cell}});
    }
    return marks;
}

std::optional<Comparison> LessonActivity::comparison() const
{
    const std::span<const SearchRecord> searches = m_lesson.searches();
    if (m_lesson.current().searches.size() < 2) {
        return std::nullopt;
    }
    return searches.size() > 1
               ? Comparison{StepShowing::heading(searches[0]), StepShowing::heading(searches[1]),
                            marksFor(searches[1], searches[1].lastStep())}
               : Comparison{StepShowing::heading(searches[0]),
                            StepShowing::headingWithoutFigures(m_lesson.current().searches.back()),
                            {}};
}

QString LessonActivity::announcement() const
{
    const QString& feedback = m_lesson.feedback().text;
    const bool offersMoves =
        !m_lesson.isStepDone() && !m_lesson.awaitsAnswer() && !landingsOf(m_lesson.game()).empty();
    return (feedback.isEmpty() ? m_lesson.current().say : feedback) + ' ' + m_lesson.prompt() +
           (offersMoves ? ' ' + Words::sentence(StepControls::describe(m_lesson.game())) : QString()) +
           (m_lesson.awaitsAnswer() && !m_lesson.choices().isEmpty()
                ? ' ' + tr("The choices are %1.").arg(Words::list(m_lesson.choices()))
                : QString());
}

void LessonActivity::press(Cell cell, Qt::MouseButton)
{
    if (!m_lesson.awaitsAnswer()) {
        if (const std::optional<Action> step = stepAskedFor(m_lesson.game(), cell)) {
            m_lesson.move(*step);
        }
    } else if (m_lesson.current().question == Question::Position &&
               m_lesson.map().draft().extent().contains(cell)) {
        m_lesson.answer(Words::cell(cell));
    }
}

void LessonActivity::refresh()
{
    store(m_lesson.record());
    m_back->setEnabled(m_lesson.index() > 0);
    m_next->setText(m_lesson.isLast() ? tr("Fi&nish") : tr("&Next"));
    setUnavailable(m_next, m_lesson.prompt());
    setUnavailable(m_saveAnswers,
                   m_lesson.answers().byStep.empty() ? tr("No question has been answered yet.") : QString());
    m_startOver->setVisible(!m_lesson.isReview());
    if (m_lesson.isReview()) {
        setUnavailable(m_saveAnswers, tr("These answers have been handed in already."));
        m_panel->refresh(m_reviewed);
    } else {
        m_panel->refresh(isTrial() ? QString() : m_student);
    }
    focus();
    emit changed();
}

void LessonActivity::focus()
{
    if (!m_panel->focusAnswer()) {
        emit boardFocusRequested();
    }
}

} // namespace mazewright
