#include "app/modes/train/train_panel.h"

#include "app/modes/train/curve_chart.h"
#include "app/modes/train/setup_form.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "core/models/table_model.h"
#include "core/text/piece_text.h"
#include "core/text/training_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

namespace mazewright {
namespace {

constexpr int FastestFollowed = 30;

} // namespace

TrainPanel::TrainPanel(TrainingModel& training, const TrainActions& commands)
    : m_training(training),
      m_banner(new Banner),
      m_pace(newChoice("training-pace", tr("Speed"))),
      m_held(newChoice("shown-held", tr("The states whose values are shown"))),
      m_update(new TableModel(QStringList(2))),
      m_updateTable(newFactTable(m_update, "update", tr("The last update"))),
      m_key(newParagraph("heat-key", "quiet")),
      m_charts{new CurveChart(CurveChart::Figure::Reward), new CurveChart(CurveChart::Figure::SolvedShare)}
{
    m_pace->addItem(tr("Slow at first, then faster"), TrainingModel::RisingPace);
    m_pace->addItem(tr("Watch each move"), 3);
    for (const int pace : {FastestFollowed, 400, 4000}) {
        m_pace->addItem(tr("%1 moves a second").arg(Words::number(pace)), pace);
    }
    m_pace->addItem(tr("Flat out"));
    connect(m_pace, &QComboBox::currentIndexChanged, this, [this, &training] {
        training.setPace(m_pace->currentData().isValid() ? std::optional(m_pace->currentData().toInt())
                                                         : std::nullopt);
    });

    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    pinned->addLayout(newButtonRow({commands.train, commands.step, commands.episode, commands.reset}));
    auto* charts = new QHBoxLayout;
    charts->addWidget(m_charts[0]);
    charts->addWidget(m_charts[1]);
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_pace);
    rest->addWidget(m_held);
    m_held->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_held, &QComboBox::activated, this, &TrainPanel::shownHeldChanged);
    rest->addWidget(m_updateTable);
    rest->addLayout(charts, 1);
    rest->addWidget(m_key);
    rest->addLayout(newButtonRow({commands.watch, commands.race, commands.plan}));
    rest->addWidget(new SetupForm(training));
    layOutPanel(this, pinned, rest);
    connect(&training, &TrainingModel::changed, this, &TrainPanel::refresh);
    refresh();
}

bool TrainPanel::showsTurns() const
{
    const TrainingModel::Snapshot& snapshot = m_training.snapshot();
    const bool isSlow = m_training.pace() && m_training.pace() <= FastestFollowed;
    return snapshot.lastStep &&
           (m_training.isRunningOn() ? isSlow
                                     : !(snapshot.progress.isFinished() && snapshot.lastStep->total));
}

Held TrainPanel::shownHeld() const
{
    return m_held->currentData().toUInt();
}

void TrainPanel::setShownHeld(Held held)
{
    if (const int index = m_held->findData(held); index >= 0) {
        m_held->setCurrentIndex(index);
    }
}

void TrainPanel::listHeldSets()
{
    if (const std::vector<Held> sets = m_training.snapshot().policy.heldSets();
        std::exchange(m_heldSets, sets) != sets) {
        m_held->clear();
        for (const Held held : sets) {
            m_held->addItem(tr("Values when holding %1").arg(PieceText::held(*m_training.maze(), held)),
                            held);
        }
    }
    m_held->setVisible(m_heldSets.size() > 1);
}

void TrainPanel::refresh()
{
    listHeldSets();
    const TrainingModel::Snapshot& snapshot = m_training.snapshot();
    m_update->setEntries(showsTurns() ? TrainingText::explain(*snapshot.lastStep, m_training.setup().tuning)
                                      : std::vector<TableRow>());
    m_updateTable->setVisible(showsTurns());
    for (CurveChart* chart : m_charts) {
        chart->present(snapshot.curve, snapshot.progress);
    }
    m_charts[1]->setVisible(!snapshot.isFromFile);
    const auto [least, greatest] = snapshot.policy.range();
    QString key = greatest > least ? tr("Best values: blue %1, orange %2. Point at a cell for all four.")
                                         .arg(TrainingText::value(least), TrainingText::value(greatest))
                                   : QString();
    if (const auto& earlier = m_training.earlierRoute()) {
        key += ' ' + tr("Dotted: the route of the %1, %2.")
                         .arg(TrainingText::title(earlier->kind), Words::moves(std::ssize(earlier->route)));
    }
    m_key->setText(key.trimmed());
}

} // namespace mazewright
