#include "app/modes/edit/problem_list.h"

#include "app/widgets/tone_delegate.h"
#include "core/models/problem_list_model.h"

#include <QMouseEvent>

namespace mazewright {

ProblemList::ProblemList(const InsightModel& insight, QWidget* parent)
    : QListView(parent), m_model(new ProblemListModel(insight, this))
{
    setObjectName("problems");
    setAccessibleName(tr("Problems and their fixes"));
    setModel(m_model);
    setItemDelegate(new ToneDelegate(this));
    setIconSize({16, 16});
    setWordWrap(true);
    setResizeMode(Adjust);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QListView::clicked, this, &ProblemList::choose);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        preview({});
        if (hasFocus()) {
            setCurrentIndex(m_model->index(0));
        }
    });
}

void ProblemList::choose(const QModelIndex& index)
{
    const ProblemListModel::Entry entry = m_model->entryAt(index);
    if (entry.fix) {
        preview({});
        emit fixChosen(*entry.fix);
    } else if (entry.showing) {
        emit showingRequested(*entry.showing);
    } else if (entry.cell) {
        emit cellChosen(*entry.cell);
    }
}

void ProblemList::preview(const QModelIndex& index)
{
    const std::optional<Fix> fix = m_model->entryAt(index).fix;
    viewport()->setCursor(m_model->entryAt(index).tone == Tone::Offer ? Qt::PointingHandCursor
                                                                      : Qt::ArrowCursor);
    if (fix != m_previewed) {
        m_previewed = fix;
        emit fixPreviewed(fix);
    }
}

void ProblemList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(currentIndex());
        return;
    }
    const QModelIndex before = currentIndex();
    QListView::keyPressEvent(event);
    if (currentIndex() != before) {
        preview(currentIndex());
        if (m_model->entryAt(currentIndex()).tone != Tone::Offer) {
            choose(currentIndex());
        }
    }
}

void ProblemList::mouseMoveEvent(QMouseEvent* event)
{
    QListView::mouseMoveEvent(event);
    preview(indexAt(event->pos()));
}

// The first click has applied a fix. The second would apply whichever has moved into its place.
void ProblemList::mouseDoubleClickEvent(QMouseEvent*) {}

// A screen reader would otherwise say only how long the list is.
void ProblemList::focusInEvent(QFocusEvent* event)
{
    QListView::focusInEvent(event);
    setAccessibleDescription(currentIndex().data(Qt::AccessibleTextRole).toString());
}

void ProblemList::focusOutEvent(QFocusEvent* event)
{
    preview({});
    QListView::focusOutEvent(event);
}

bool ProblemList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        preview({});
    }
    return QListView::viewportEvent(event);
}

} // namespace mazewright
