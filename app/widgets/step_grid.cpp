#include "app/widgets/step_grid.h"

#include "core/text/words.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mazewright {

namespace {

constexpr int GridSide = 2 * LongestStep + 1;

/// Nothing for the fox's own cell.
std::optional<Action> stepInGrid(int row, int col)
{
    return actionWith({row - LongestStep, col - LongestStep});
}

/// Draws a chessboard, with the fox in its middle and a dot for each step.
class StepDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QPalette& palette = option.palette;
        const bool isDark = (index.row() + index.column()) % 2 != 0;
        QColor shade = palette.text().color();
        shade.setAlphaF(option.state.testFlag(QStyle::State_MouseOver) ? 0.3F : isDark ? 0.12F : 0.0F);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(option.rect, palette.base());
        painter->fillRect(option.rect, shade);
        if (!stepInGrid(index.row(), index.column())) {
            m_fox.paint(painter, option.rect);
        } else if (index.data(Qt::CheckStateRole).toInt() == Qt::Checked) {
            const qreal radius = option.rect.width() * 0.32;
            painter->setPen(Qt::NoPen);
            painter->setBrush(palette.link());
            painter->drawEllipse(QRectF(option.rect).center(), radius, radius);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(palette.text(), 2, Qt::DotLine));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }

private:
    QIcon m_fox{":/art/player.svg"};
};

} // namespace

StepGrid::StepGrid() : QTableWidget(GridSide, GridSide)
{
    setObjectName("step-grid");
    setAccessibleName(tr("The steps, round the fox. Space switches one on or off."));
    setItemDelegate(new StepDelegate(this));
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
    for (int row = 0; row < GridSide; ++row) {
        for (int col = 0; col < GridSide; ++col) {
            const std::optional<Action> step = stepInGrid(row, col);
            auto* cell = new QTableWidgetItem(step ? Words::direction(*step) : tr("the fox"));
            cell->setFlags(Qt::ItemIsEnabled);
            cell->setToolTip(step ? tr("Switch the step %1 on or off").arg(cell->text()) : QString());
            setItem(row, col, cell);
        }
    }
    setCurrentCell(LongestStep, LongestStep);
    fitToFont();
    connect(this, &QTableWidget::pressed, this, &StepGrid::reportClick);
}

void StepGrid::setSteps(const ActionList& steps)
{
    for (const Cell step : PossibleSteps) {
        item(step.row + LongestStep, step.col + LongestStep)
            ->setCheckState(steps.contains(*actionWith(step)) ? Qt::Checked : Qt::Unchecked);
    }
}

void StepGrid::reportClick(const QModelIndex& index)
{
    if (const std::optional<Action> step = stepInGrid(index.row(), index.column()); step && index.isValid()) {
        emit stepClicked(*step);
    }
}

void StepGrid::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        reportClick(currentIndex());
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

// A quick second click switches the step again, as it would a check box.
void StepGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    reportClick(indexAt(event->position().toPoint()));
}

void StepGrid::changeEvent(QEvent* event)
{
    QTableWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange) {
        fitToFont();
    }
}

void StepGrid::fitToFont()
{
    const int side = fontMetrics().height() + 5;
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setDefaultSectionSize(side);
    }
    setFixedSize(QSize(1, 1) * (GridSide * side + 2 * frameWidth()));
}

} // namespace mazewright
