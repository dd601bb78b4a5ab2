#include "app/modes/rewards/learner_panel.h"

#include "app/modes/rewards/curve_chart.h"
#include "app/modes/rewards/setup_form.h"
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

LearnerPanel::LearnerPanel(TrainingModel& training, const LearnerActions& commands)
    : m_training(training),
      m_banner(new Banner),
      m_pace(newChoice("training-pace", tr("Speed"))),
      m_layerChoice(newChoice("shown-held", tr("The states whose values are shown"))),
      m_update(new TableModel(QStringList(2))),
      m_updateTable(newFactTable(m_update, "update", tr("The last update"))),
      m_key(newParagraph("heat-key", "quiet")),
      m_charts{new CurveChart(CurveChart::Figure::Reward), new CurveChart(CurveChart::Figure::SolvedShare)}
{
    m_pace->addItem(tr("Slow at first, then faster"), TrainingModel::RisingPace);
    m_pace->addItem(tr("Watch each move"), 3);
    for (const int pace : {FastestFollowed, 400, 4000}) {
        m_pace->addItem(tr("%n move(s) a second", nullptr, pace), pace);
    }
    m_pace->addItem(tr("Flat out"));
    connect(m_pace, &QComboBox::currentIndexChanged, this, [this, &training] {
        training.setPace(m_pace->currentData().isValid() ? std::optional(m_pace->currentData().toInt())
                                                         : std::nullopt);
    });

    auto* pinned = new QVBoxLayout;
    pinned->addWidget(m_banner);
    pinned->addLayout(newButtonRow({commands.train, commands.step, commands.episode, commands.restart}));
    auto* charts = new QHBoxLayout;
    charts->addWidget(m_charts[0]);
    charts->addWidget(m_charts[1]);
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_pace);
    rest->addWidget(m_layerChoice);
    m_layerChoice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_layerChoice, &QComboBox::activated, this, &LearnerPanel::shownLayerChanged);
    rest->addWidget(m_updateTable);
    rest->addLayout(charts, 1);
    rest->addWidget(m_key);
    rest->addLayout(newButtonRow({commands.watch, commands.race, commands.plan}));
    rest->addWidget(new SetupForm(training));
    layOutPanel(this, pinned, rest);
    connect(&training, &TrainingModel::changed, this, &LearnerPanel::refresh);
    refresh();
}

bool LearnerPanel::showsTurns() const
{
    const TrainingModel::Snapshot& snapshot = m_training.snapshot();
    const bool isSlow = m_training.pace() && m_training.pace() <= FastestFollowed;
    return snapshot.lastStep &&
           (m_training.isRunningOn() ? isSlow
                                     : !(snapshot.progress.isFinished() && snapshot.lastStep->total));
}

State LearnerPanel::shownLayer() const
{
    return m_layers.empty() ? State() : m_layers[m_layerChoice->currentIndex()];
}

void LearnerPanel::setShownLayer(State layer)
{
    const auto found = std::ranges::find(m_layers, layer);
    if (found != m_layers.end()) {
        m_layerChoice->setCurrentIndex(static_cast<int>(found - m_layers.begin()));
    }
}

void LearnerPanel::listLayers()
{
    std::vector<State> layers = m_training.snapshot().policy.layers();
    if (layers != m_layers) {
        m_layers = std::move(layers);
        m_layerChoice->clear();
        for (const State& layer : m_layers) {
            //: %1 is a label such as "holding key a".
            m_layerChoice->addItem(tr("Values: %1").arg(PieceText::layer(*m_training.maze(), layer)));
        }
    }
    m_layerChoice->setVisible(m_layers.size() > 1);
}

void LearnerPanel::refresh()
{
    listLayers();
    const TrainingModel::Snapshot& snapshot = m_training.snapshot();
    m_update->setEntries(showsTurns() ? TrainingText::explain(*snapshot.lastStep, m_training.setup().tuning)
                                      : std::vector<TableRow>());
    m_updateTable->setVisible(showsTurns());
    for (CurveChart* chart : m_charts) {
        chart->present(snapshot.curve, m_training.earlierRun() ? m_training.earlierRun()->curve : Curve());
    }
    // From S, the cells that no episode comes to are not meant to be solved.
    m_charts[1]->setVisible(!snapshot.isFromFile && !m_training.setup().tuning.startsAtS);
    const auto [least, greatest] = snapshot.policy.range();
    QString key = greatest > least ? tr("Best values: blue %1, orange %2. Point at a cell for all.")
                                         .arg(TrainingText::value(least), TrainingText::value(greatest))
                                   : QString();
    if (const auto& earlier = m_training.earlierRun()) {
        key += ' ' + tr("Dotted: the curve of the %1, and its route of %n move(s).", nullptr,
                        std::ssize(earlier->route))
                         .arg(TrainingText::title(earlier->kind));
    }
    m_key->setText(key.trimmed());
}

} // namespace mazewright
