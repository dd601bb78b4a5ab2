#include "app/modes/classroom/recorder_panel.h"

#include "app/modes/classroom/choice_dialog.h"
#include "app/modes/classroom/scene_actions.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/panel_layout.h"
#include "core/lessons/lesson_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalBlocker>
#include <QSizePolicy>
#include <QToolButton>
#include <QVBoxLayout>
#include <Qt>

#include <tuple>

namespace mazewright {

RecorderPanel::RecorderPanel(LessonRecording& recording, const SceneActions& scene,
                             const QList<QAction*>& moving, const QList<QAction*>& arranging)
    : m_recording(recording),
      m_paint(scene.paintAction()),
      m_title(new QLineEdit),
      m_banner(new Banner),
      m_say(new QLineEdit),
      m_task(newChoice("step-task", tr("What the step does"))),
      m_view(newChoice("step-view", tr("The explanation under the step"))),
      m_steps(new QListWidget)
{
    for (const auto& [field, name, caption] :
         {std::tuple(m_title, "recording-title", tr("The lesson's title")),
          {m_say, "step-say", tr("What the step says, before its task")}}) {
        field->setObjectName(name);
        field->setAccessibleName(caption);
        field->setPlaceholderText(caption);
        field->setMaxLength(Lesson::MaxCharacters);
    }
    listKindsOfStep();
    m_banner->setCompact();
    m_banner->setMinimumHeight(fontMetrics().lineSpacing() * 4 +
                               4); // so that the fields stay under the pointer
    m_steps->setObjectName("recorded-steps");
    m_steps->setAccessibleName(tr("The steps"));
    m_steps->setAlternatingRowColors(true);
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_steps->setMinimumHeight(fontMetrics().height() * 7);
    QAction* addPlain = newAction(this, "add-step", tr("Add the step"));
    QAction* addChoice = newAction(this, "add-choice", tr("Add a multiple-choice question…"));

    auto* changing = new QHBoxLayout;
    changing->addWidget(newLabel(tr("Change:"), "quiet"));
    for (QAction* action : scene.actions()) {
        QToolButton* button = newButton(action);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        changing->addWidget(button);
    }

    auto* adding = new QHBoxLayout;
    adding->addWidget(m_view, 1);
    adding->addWidget(newButton(addPlain));
    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_title);
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_banner);
    rest->addLayout(changing);
    rest->addLayout(newButtonRow(moving));
    rest->addWidget(m_say);
    rest->addWidget(m_task);
    rest->addLayout(adding);
    rest->addLayout(newButtonRow({addChoice}));
    rest->addWidget(m_steps, 1);
    rest->addLayout(newButtonRow(arranging));
    layOutPanel(this, pinned, rest);

    connect(addPlain, &QAction::triggered, this, &RecorderPanel::addStep);
    connect(addChoice, &QAction::triggered, this, &RecorderPanel::addChoiceQuestion);
    connect(m_paint, &QAction::toggled, this, &RecorderPanel::refresh);
    connect(m_say, &QLineEdit::textChanged, this, &RecorderPanel::passOnTypedStep);
    connect(m_task, &QComboBox::currentIndexChanged, this, &RecorderPanel::passOnTypedStep);
    connect(m_view, &QComboBox::currentIndexChanged, this, &RecorderPanel::passOnTypedStep);
    connect(m_say, &QLineEdit::returnPressed, this, &RecorderPanel::addStep);
    connect(m_title, &QLineEdit::textEdited, &recording, &LessonRecording::setTitle);
    connect(m_title, &QLineEdit::returnPressed, this, &RecorderPanel::stepAdded);
    connect(m_steps, &QListWidget::currentRowChanged, &recording, &LessonRecording::select);
    connect(&recording, &LessonRecording::changed, this, &RecorderPanel::refresh);
}

void RecorderPanel::listKindsOfStep()
{
    using Task = LessonStep::Task;
    for (const auto& [task, caption] : {std::pair(Task::None, tr("No task or question: show my moves")),
                                        {Task::Move, tr("The student presses my moves")},
                                        {Task::Reach, tr("The student walks to this cell")}}) {
        m_kinds.push_back({.task = task});
        m_task->addItem(caption);
    }
    using enum Question;
    for (const Question question :
         {Position, Moves, Status, Winnable, Routes, Question::Cost, Reward, Total, Mode, Valid}) {
        m_task->addItem(tr("Ask: %1").arg(LessonText::question(
            m_kinds.emplace_back(LessonStep{.task = Task::Predict, .question = question}))));
    }
    m_task->setMaxVisibleItems(m_task->count());
    m_view->addItems({tr("Below: the list of moves"), tr("Below: how a move is decided"),
                      tr("Below: what an agent sees"), tr("Below: the map's checks")});
    for (QComboBox* box : {m_task, m_view}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
}

void RecorderPanel::focusSentence()
{
    m_say->setFocus();
}

QString RecorderPanel::message() const
{
    return m_banner->message();
}

LessonStep RecorderPanel::typedStep() const
{
    LessonStep wanted = m_kinds[m_task->currentIndex()];
    wanted.say = m_say->text();
    wanted.view = static_cast<LessonView>(m_view->currentIndex());
    return wanted;
}

void RecorderPanel::passOnTypedStep()
{
    m_recording.setTypedStep(typedStep());
}

void RecorderPanel::addStep()
{
    add(typedStep());
}

void RecorderPanel::addChoiceQuestion()
{
    if (ChoiceDialog dialog(*window(), m_say->text(), {}); dialog.exec() == QDialog::Accepted) {
        add({.say = dialog.question(),
             .view = typedStep().view,
             .task = LessonStep::Task::Predict,
             .question = Question::Choice,
             .choices = dialog.choices()});
    }
}

void RecorderPanel::add(const LessonStep& wanted)
{
    if (const QString refusal = m_recording.add(wanted); !refusal.isEmpty()) {
        m_banner->present({Tone::Warning, {}, refusal});
        return;
    }
    m_paint->setChecked(false);
    emit stepAdded();
}

void RecorderPanel::refresh()
{
    const std::vector<LessonStep>& steps = m_recording.steps();
    const auto& fault = m_recording.fault();
    const QSignalBlocker quiet(m_steps);
    // Items are kept, as this may be called from within a click on one.
    while (m_steps->count() != std::ssize(steps)) {
        if (m_steps->count() < std::ssize(steps)) {
            m_steps->addItem(QString());
        } else {
            delete m_steps->takeItem(0);
        }
    }
    for (int index = 0; index < std::ssize(steps); ++index) {
        const QString text = tr("%1. %2\n%3")
                                 .arg(QString::number(index + 1), steps[index].say.simplified(),
                                      LessonText::task(steps[index]))
                                 .trimmed();
        m_steps->item(index)->setText(text);
        m_steps->item(index)->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
        m_steps->item(index)->setIcon(fault && fault->step == index ? iconFor(Tone::Bad) : QIcon());
    }
    m_steps->setCurrentRow(m_recording.current());
    if (m_title->text() != m_recording.title()) {
        m_title->setText(m_recording.title());
    }
    // The recording drops the typed step once it has been added, and when another lesson begins.
    if (m_say->text() != m_recording.typedStep().say) {
        m_say->clear();
        m_task->setCurrentIndex(0);
    }
    m_banner->present(status());
}

StatusText RecorderPanel::status() const
{
    const LessonStep& next = m_recording.next();
    const auto stepCount = std::ssize(m_recording.steps());
    const QString number = m_recording.current() + 1 < stepCount
                               ? tr("A new step after %1").arg(m_recording.current() + 1)
                               : tr("Step %1").arg(stepCount + 1);
    if (const auto& fault = m_recording.fault(); fault && next.moves.empty() && !next.startsGame()) {
        return {Tone::Bad,
                {},
                tr("Step %1 cannot be done: %2 Move it or delete it.")
                    .arg(QString::number(fault->step + 1), fault->sentence)};
    }
    QString advice = m_recording.map().draft().movement().isWalking()
                         ? tr("Play with the arrow keys if you like, then type a sentence below.")
                         : tr("Click a marked cell to move there if you like, then type a sentence below.");
    if (!next.moves.empty()) {
        advice = LessonText::moves(next.moves);
    } else if (m_paint->isChecked()) {
        advice = tr("Click cells to make them wall or floor, then type a sentence below.");
    } else if (!m_recording.map().maze()) {
        advice = tr("This map is not valid, so nothing moves. A step can still ask about it.");
    } else if (!m_recording.game().isRunning()) {
        advice = tr("The game is over. Add a last sentence, restart, or change the map.");
    }
    return {Tone::Plain, {}, tr("%1: %2").arg(number, (LessonText::scene(next) + ' ' + advice).trimmed())};
}

} // namespace mazewright
