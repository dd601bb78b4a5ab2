#include "app/widgets/panel_layout.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollArea>

namespace mazewright {

namespace {

constexpr int PanelMargin = 12;
constexpr int PanelSpacing = 8;

QWidget* partOf(QLayout* layout, QMargins margins)
{
    layout->setContentsMargins(margins);
    layout->setSpacing(PanelSpacing);
    auto* part = new QWidget;
    part->setLayout(layout);
    return part;
}

/// Moves the pinned part into the scrolling one and out again.
class Pin : public QObject {
public:
    Pin(QWidget& panel, QWidget& pinned, QBoxLayout& outside, QBoxLayout& inside)
        : QObject(&panel), m_panel(panel), m_pinned(pinned), m_outside(outside), m_inside(inside)
    {
        panel.installEventFilter(this);
        pinned.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        // Later, as these come while a layout is at work, from which nothing may be taken then.
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest ||
            event->type() == QEvent::Show) {
            QMetaObject::invokeMethod(this, &Pin::place, Qt::QueuedConnection);
        }
        return false;
    }

private:
    void place()
    {
        constexpr int FewestLinesLeft = 7;
        const int needed =
            std::max(m_pinned.heightForWidth(m_panel.width()), m_pinned.minimumSizeHint().height());
        const bool hasRoom = m_panel.height() - needed >= FewestLinesLeft * m_panel.fontMetrics().height();
        if (m_panel.isVisible() && hasRoom != m_isPinned) {
            m_isPinned = hasRoom;
            QBoxLayout& home = hasRoom ? m_outside : m_inside;
            home.insertWidget(0, &m_pinned);
        }
    }

    QWidget& m_panel;
    QWidget& m_pinned;
    QBoxLayout& m_outside;
    QBoxLayout& m_inside;
    bool m_isPinned = true;
};

} // namespace

void layOutPanel(QWidget* panel, QLayout* pinned, QLayout* rest)
{
    QWidget* top = partOf(pinned, {PanelMargin, PanelMargin, PanelMargin, 0});
    auto* content = new QWidget;
    auto* scroller = new QScrollArea;
    auto* outside = new QVBoxLayout(panel);
    auto* inside = new QVBoxLayout(content);
    for (QBoxLayout* layout : {outside, inside}) {
        layout->setContentsMargins({});
        layout->setSpacing(PanelSpacing);
    }
    inside->addWidget(partOf(rest, {PanelMargin, 0, PanelMargin, PanelMargin}), 1);
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    outside->addWidget(top);
    outside->addWidget(scroller, 1);
    panel->setMinimumHeight(panel->fontMetrics().height() * 4);
    new Pin(*panel, *top, *outside, *inside);
}

} // namespace mazewright
