#include "app/modes/edit/insight_panel.h"

#include "app/modes/edit/overlay_actions.h"
#include "app/widgets/controls.h"
#include "core/analysis/figures/insight.h"
#include "core/models/insight_model.h"
#include "core/models/map_model.h"
#include "core/text/statistics_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <vector>

namespace mazewright {

namespace {

/// Always seven. Corridors mean little among pieces, so a level with any has the designer's figures in their
/// place.
std::vector<StatisticsText::Figure> shownFigures(const InsightModel& model)
{
    const Draft& draft = model.map().draft();
    const Statistics* statistics = model.insight() ? &model.insight()->statistics : nullptr;
    const bool hasPieces = draft.hasPieces();
    std::vector<StatisticsText::Figure> figures =
        StatisticsText::figures(statistics, !hasPieces && draft.movement().isWalking());
    figures.insert(figures.begin() + 2, StatisticsText::difficulty(statistics));
    if (hasPieces) {
        figures[3] = StatisticsText::solution(draft, model.map().report());
        figures[4] = StatisticsText::idlePieces(model.idlePieces() ? &model.idlePieces()->cells : nullptr);
    }
    return figures;
}

QToolButton* newChip(QAction* action)
{
    QToolButton* button = newButton(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setProperty("kind", "chip");
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

InsightPanel::InsightPanel(const InsightModel& insight, const OverlayActions& overlays, QWidget* parent)
    : QWidget(parent),
      m_insight(insight),
      m_overlays(overlays),
      m_secondRow(new QHBoxLayout),
      m_overlayNotes(newParagraph("must-pass-unknown", "quiet"))
{
    setObjectName("insight");
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(4, 6, 4, 6);
    grid->setSpacing(0);
    grid->setRowMinimumHeight(2, 6); // between the two rows of figures
    const std::size_t count = shownFigures(insight).size();
    while (std::cmp_less(m_values.size(), count)) {
        // The first row has three, of which the middle one has a long name.
        const auto index = static_cast<int>(m_values.size());
        const Cell place = index < 3 ? Cell{0, index + index / 2} : Cell{3, index - 3};
        m_values << newLabel({}, "value");

        m_names << newLabel({}, "quiet");
        int row = place.row;
        for (QLabel* label : {m_values.last(), m_names.last()}) {
            label->setAlignment(Qt::AlignCenter);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(label, row++, place.col, 1, index == 1 ? 2 : 1);
        }
    }

    auto* switches = new QHBoxLayout;
    switches->setSpacing(3);
    m_secondRow->setSpacing(3);
    for (QAction* overlay : overlays.actions()) {
        (overlay == overlays.idle() ? m_secondRow : switches)->addWidget(newChip(overlay));
        connect(overlay, &QAction::toggled, this, &InsightPanel::refresh);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    // The panel grows upwards, so a note on top leaves the buttons under the pointer.
    layout->addWidget(m_overlayNotes);
    layout->addWidget(card);
    layout->addLayout(switches);
    layout->addLayout(m_secondRow);

    connect(&insight, &InsightModel::changed, this, &InsightPanel::refresh);
    refresh();
}

void InsightPanel::addCommand(QAction* action)
{
    m_secondRow->addWidget(newChip(action));
}

void InsightPanel::refresh()
{
    const std::optional<Insight>& insight = m_insight.insight();
    auto figures = shownFigures(m_insight);
    if (const std::optional<Maze> maze = m_insight.map().maze(); insight && maze && maze->hasCosts()) {
        figures.front().value =
            tr("%1 (cost %2)").arg(figures.front().value, Words::cost(insight->statistics.cost));
    }
    for (qsizetype index = 0; index < m_values.size(); ++index) {
        m_values[index]->setObjectName("insight " + figures[index].name);
        m_values[index]->setText(figures[index].value);
        m_names[index]->setText(figures[index].countedName());
        m_values[index]->setToolTip(figures[index].meaning);
        m_names[index]->setToolTip(figures[index].meaning);
        m_values[index]->setAccessibleName(figures[index].value + ' ' + figures[index].countedName());
    }
    QStringList notes;
    if (m_overlays.mustPass()->isChecked() && insight && !insight->mustPass) {
        notes << tr("This level is too large to find the cells that every route must pass.");
    }
    if (const auto& idle = m_insight.idlePieces(); m_overlays.idle()->isChecked() && idle) {
        notes << (!idle->cells ? tr("This level is too large to find its idle pieces.")
                  : idle->cells->empty()
                      ? tr("No piece is idle.")
                      : tr("Z marks a piece without which the best route would cost the same."));
    }
    m_overlayNotes->setText(notes.join(' '));
    m_overlayNotes->setVisible(!notes.isEmpty());
    // A plain map keeps the room for its checks. Its menu has the commands too.
    for (int index = 0; index < m_secondRow->count(); ++index) {
        m_secondRow->itemAt(index)->widget()->setVisible(m_insight.map().draft().isLevel());
    }
    // While a report is pending it stays as it was, or it would flash with every cell of a stroke.
    if (const std::optional<Report>& report = m_insight.map().report()) {
        setVisible(report->isValid());
    }
}

} // namespace mazewright
