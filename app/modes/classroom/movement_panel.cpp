#include "app/modes/classroom/movement_panel.h"

#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/movement_form.h"
#include "app/widgets/panel_layout.h"
#include "core/models/movement_study.h"
#include "core/models/table_model.h"
#include "core/text/movement_text.h"
#include "core/text/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTreeView>

namespace mazewright {

MovementPanel::MovementPanel(const QList<QAction*>& buttons)
    : m_banner(new Banner),
      m_form(new MovementForm),
      m_comparison(newChoice("second-movement", tr("A movement to show beside this one"))),
      m_help(newParagraph("movement-help", "quiet")),
      m_probe(newParagraph("probed-steps", "value")),
      m_steps(new TableModel(QStringList(2))),
      m_stepTable(newFactTable(m_steps, "steps", tr("The steps from the cell")))
{
    setObjectName("movement-panel");
    m_help->setText(tr(
        "A number is the fewest moves to its cell. Point at a cell for its steps, or click it for a wall."));
    m_stepTable->setProperty("kind", "dense");
    m_comparison->addItem(tr("Compare with…"));
    for (const NamedSteps& named : namedSteps()) {
        m_comparison->addItem(tr("Beside %1").arg(MovementText::title(named)));
    }
    m_comparison->addItem(tr("Beside this one, as it is now"));
    m_comparison->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_comparison, &QComboBox::activated, this, &MovementPanel::chooseCompared);

    auto* row = new QHBoxLayout;
    row->addWidget(m_comparison, 1);
    row->addLayout(newButtonRow(buttons));
    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_form);
    pinned->addLayout(row);
    // The verdict comes second, so that the controls stay under the pointer when its length changes.
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_banner);
    rest->addWidget(m_help);
    rest->addWidget(m_probe);
    rest->addWidget(m_stepTable);
    rest->addStretch();
    layOutPanel(this, pinned, rest);
}

void MovementPanel::chooseCompared(int index)
{
    if (index == 0) {
        m_compared.reset();
    } else if (index <= std::ssize(namedSteps())) {
        m_compared = Movement().withSteps(namedSteps()[index - 1].steps);
    } else {
        m_compared = m_form->movement();
    }
    m_comparison->setItemText(0, m_compared ? tr("No second movement") : tr("Compare with…"));
    emit comparedChanged();
}

void MovementPanel::showVerdict(const MovementStudy& study, const MovementStudy& other)
{
    m_banner->present(study.statusBeside(other));
}

void MovementPanel::showSteps(const MovementStudy& study, std::optional<Cell> probed)
{
    std::vector<TableRow> rows = probed ? study.stepsFrom(*probed) : std::vector<TableRow>();
    m_banner->setVisible(rows.empty() || !m_isTight);
    m_help->setVisible(!probed);
    m_probe->setVisible(probed.has_value());
    m_probe->setText(probed ? study.describeProbe(*probed) : QString());
    m_stepTable->setVisible(!rows.empty());
    m_steps->setEntries(std::move(rows));
}

} // namespace mazewright
