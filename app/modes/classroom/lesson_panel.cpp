#include "app/modes/classroom/lesson_panel.h"

#include "app/explain/check_table.h"
#include "app/explain/history_table.h"
#include "app/explain/observation_view.h"
#include "app/explain/rule_inspector.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "core/lessons/lesson_model.h"
#include "core/text/phrases.h"
#include "core/text/words.h"

#include <QAction>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

namespace mazewright {
namespace {

constexpr int MaxChoices = ActionList::MaxSize;
constexpr int ChoicesInARow = 4;

/// A button does not wrap its text, and takes an ampersand for the sign of a key.
QString asButtonText(const QString& text)
{
    static const QRegularExpression Line(R"((.{1,34})(?: |$)|(.{34}))");
    return QString(text).replace(Line, "\\1\\2\n").trimmed().replace('&', "&&");
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

} // namespace

LessonPanel::LessonPanel(LessonModel& lesson, const QList<QAction*>& buttons, const QList<QAction*>& moves,
                         QAction* saveAnswers)
    : m_lesson(lesson),
      m_place(newParagraph("lesson-place", "quiet")),
      m_title(newParagraph("lesson-title", "value")),
      m_student(newParagraph("lesson-student", "quiet")),
      m_say(newParagraph("say")),
      m_prompt(newParagraph("prompt", "prompt")),
      m_typed(widgetOf(new QHBoxLayout)),
      m_answer(new QLineEdit),
      m_picked(widgetOf(new QGridLayout)),
      m_moves(widgetOf(newButtonRow(moves))),
      m_feedback(new Banner),
      m_saveAnswers(newButton(saveAnswers)),
      m_rules(new RuleInspector(lesson.game())),
      m_views{new HistoryTable(lesson.game(), "history"), m_rules, new ObservationView(lesson.game()),
              newCheckTable(lesson.map())}
{
    m_answer->setObjectName("answer");
    m_answer->setAccessibleName(tr("Your prediction"));
    QAction* check = newAction(this, "check-answer", tr("Check"));
    m_typed->layout()->addWidget(m_answer);
    m_typed->layout()->addWidget(newButton(check));
    for (int index = 0; index < MaxChoices; ++index) {
        QAction* choice = newAction(this, QStringLiteral("choice-%1").arg(index), {});
        connect(choice, &QAction::triggered, this,
                [this, index] { m_lesson.answer(m_lesson.choices().value(index)); });
        m_choices << newButton(choice);
        m_choices.last()->setParent(m_picked);
        m_choices.last()->setToolButtonStyle(Qt::ToolButtonTextOnly);
        m_choices.last()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        new QShortcut(Qt::Key_Return, m_choices.last(), choice, &QAction::trigger, Qt::WidgetShortcut);
    }
    for (QToolButton* button : m_moves->findChildren<QToolButton*>()) {
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    // The focus waits beside the choices, so that one Enter too many picks none of them.
    m_picked->setObjectName("choices");
    m_picked->setAccessibleName(tr("The choices"));
    m_picked->setFocusPolicy(Qt::ClickFocus);
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Down}) {
        new QShortcut(
            key, m_picked, this, [this] { m_choices.first()->setFocus(Qt::TabFocusReason); },
            Qt::WidgetShortcut);
    }
    m_feedback->setCompact();
    for (QWidget* view : m_views) { // Play and Edit have the same views, under the plain names
        for (QObject* part : view->findChildren<QObject*>() + QObjectList{view}) {
            part->setObjectName(part->objectName().isEmpty() || part->objectName().startsWith("qt_")
                                    ? part->objectName()
                                    : "lesson-" + part->objectName());
        }
    }
    connect(m_answer, &QLineEdit::returnPressed, check, &QAction::trigger);
    connect(check, &QAction::triggered, this, [this] { m_lesson.answer(m_answer->text()); });

    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_title);
    pinned->addWidget(m_student);
    auto* steps = new QHBoxLayout;
    steps->addWidget(m_place, 1);
    steps->addLayout(newButtonRow(buttons));
    pinned->addLayout(steps);
    auto* rest = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_say, m_prompt, m_typed, m_picked, m_moves,
                                                           m_feedback, m_saveAnswers}) {
        rest->addWidget(widget);
    }
    for (QWidget* view : m_views) {
        rest->addWidget(view, 1, view == m_views.last() ? Qt::AlignTop : Qt::Alignment());
    }
    layOutPanel(this, pinned, rest);
}

void LessonPanel::offerAnswers()
{
    const QStringList choices = m_lesson.choices();
    m_typed->setVisible(m_lesson.awaitsAnswer() && choices.isEmpty());
    m_picked->setVisible(m_lesson.awaitsAnswer() && !choices.isEmpty());
    m_answer->clear();
    m_answer->setPlaceholderText(m_lesson.current().question == Question::Position
                                     ? tr("row, column; or click the cell")
                                     : tr("a number"));
    // The names of a movement's other steps are long, and a teacher's own answers may be whole sentences.
    int perRow = choices.size() > ChoicesInARow ? ChoicesInARow / 2 : ChoicesInARow;
    if (m_lesson.current().question == Question::Choice) {
        perRow = 1;
    }
    auto* grid = static_cast<QGridLayout*>(m_picked->layout());
    for (int index = 0; index < MaxChoices; ++index) {
        const QString text = choices.value(index);
        m_choices[index]->defaultAction()->setIconText(asButtonText(text));
        m_choices[index]->defaultAction()->setText(QString(text).replace('&', "&&"));
        m_choices[index]->defaultAction()->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
        grid->removeWidget(m_choices[index]);
        grid->addWidget(m_choices[index], index / perRow, index % perRow);
        m_choices[index]->setVisible(index < choices.size());
    }
}

void LessonPanel::refresh(const QString& student)
{
    const bool isOver = m_lesson.isLast() && m_lesson.isStepDone();
    const QString place = phrase("step-of").arg(m_lesson.index() + 1).arg(m_lesson.lesson().steps.size());
    m_place->setText(isOver && !m_lesson.score().isEmpty() ? m_lesson.score() : place);
    m_title->setText(m_lesson.lesson().title);
    m_student->setText((m_lesson.isReview() ? tr("As answered by %1") : phrase("answering-as"))
                           .arg(Words::excerpt(student)));
    m_student->setVisible(!student.isEmpty());
    m_say->setText(m_lesson.current().say);
    m_prompt->setText(!m_lesson.isStepDone() ? m_lesson.prompt()
                      : isOver               ? phrase("last-step")
                                             : tr("Press Enter to go on."));
    if (m_lesson.isReview() && m_lesson.current().task == LessonStep::Task::Predict) {
        m_prompt->setText(LessonText::question(m_lesson.current()));
    }
    m_saveAnswers->setVisible(isOver && !m_lesson.answers().byStep.empty() && !m_lesson.isReview());
    const Movement movement = m_lesson.map().draft().movement();
    m_moves->setVisible(!m_lesson.isStepDone() && !m_lesson.awaitsAnswer() && movement.sideCount() > 0);
    offerAnswers();
    m_feedback->present({m_lesson.feedback().tone, {}, m_lesson.feedback().text});
    m_feedback->setVisible(!m_lesson.feedback().text.isEmpty());

    m_rules->setTerms(m_lesson.lesson().isAboutAgents() ? RuleText::Terms::OfPrograms
                                                        : RuleText::Terms::Plain);
    // No view may show the answer that is asked for.
    const bool wouldRevealAnswer =
        m_lesson.hidesVerdict() ||
        (m_lesson.awaitsAnswer() && m_lesson.current().question == Question::Observation);
    for (int index = 0; index < m_views.size(); ++index) {
        m_views[index]->setVisible(
            index == static_cast<int>(wouldRevealAnswer ? LessonView::History : m_lesson.current().view));
    }
}

bool LessonPanel::focusAnswer()
{
    if (m_lesson.awaitsAnswer()) {
        (m_lesson.choices().isEmpty() ? static_cast<QWidget*>(m_answer) : m_picked)->setFocus();
    }
    return m_lesson.awaitsAnswer();
}

} // namespace mazewright
