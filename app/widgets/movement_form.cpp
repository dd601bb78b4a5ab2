#include "app/widgets/movement_form.h"

#include "app/widgets/controls.h"
#include "app/widgets/step_grid.h"
#include "core/text/movement_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

#include <algorithm>

namespace mazewright {

MovementForm::MovementForm() : m_grid(new StepGrid), m_advice(newParagraph("step-advice", "quiet"))
{
    setObjectName("movement-form");
    for (const NamedSteps& named : namedSteps()) {
        QAction* action = newAction(this, "steps-" + toQString(named.name), MovementText::title(named));
        action->setCheckable(true);
        action->setToolTip(MovementText::rule(Movement().withSteps(named.steps)));
        connect(action, &QAction::triggered, this,
                [this, &named] { choose(m_movement.withSteps(named.steps)); });
        m_named << action;
    }
    auto* options = new QVBoxLayout;
    options->setSpacing(0);
    for (const MovementOption option : AllMovementOptions) {
        auto* box = new QCheckBox(MovementText::title(option));
        box->setObjectName("option-" + toQString(nameOf(option)));
        box->setToolTip(MovementText::rule(option));
        box->setAccessibleDescription(box->toolTip());
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this,
                [this, option](bool isOn) { choose(m_movement.with(option, isOn)); });
        options->addWidget(box);
        m_options << box;
    }
    connect(m_grid, &StepGrid::stepClicked, this, &MovementForm::switchStep);

    auto* choices = new QHBoxLayout;
    choices->addWidget(m_grid);
    choices->addLayout(options, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(newButtonRow(m_named));
    layout->addLayout(choices);
    layout->addWidget(m_advice);
    setMovement({});
}

void MovementForm::setMovement(const Movement& movement)
{
    m_movement = movement;
    for (int index = 0; index < m_named.size(); ++index) {
        m_named[index]->setChecked(movement.named() == &namedSteps()[index]);
    }
    for (int index = 0; index < m_options.size(); ++index) {
        m_options[index]->setChecked(movement.has(AllMovementOptions[index]));
    }
    m_grid->setSteps(movement.steps());
    m_advice->setText(tr("Click the grid to add or remove a step."));
}

void MovementForm::choose(const Movement& movement)
{
    setMovement(movement);
    emit changed();
}

void MovementForm::switchStep(Action step)
{
    if (const std::optional<Movement> switched = withStepSwitched(m_movement, step)) {
        choose(*switched);
    } else {
        m_advice->setText(m_movement.steps().contains(step)
                              ? tr("Add another step before you remove the last.")
                              : tr("A movement has at most %n step(s).", nullptr, Movement::MaxSteps));
    }
}

} // namespace mazewright
