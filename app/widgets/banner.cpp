#include "app/widgets/banner.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QResizeEvent>
#include <QStyle>
#include <Qt>

namespace mazewright {

Banner::Banner(QWidget* parent)
    : QFrame(parent), m_icon(new QLabel), m_headline(newLabel({}, "headline")), m_message(newLabel({}))
{
    setObjectName("banner");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(m_icon);
    top->addWidget(m_headline, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 6);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_message);
    reserveSpace();
}

void Banner::present(const StatusText& status)
{
    const auto& [tone, headline, message] = status;
    m_headline->setText(headline);
    m_message->setText(message);
    // The style sheet picks the colours by this property.
    const QString toneName = tone == Tone::Good      ? "good"
                             : tone == Tone::Bad     ? "bad"
                             : tone == Tone::Lost    ? "lost"
                             : tone == Tone::Warning ? "warning"
                                                     : "";
    if (property("tone") != toneName) {
        setProperty("tone", toneName);
        style()->polish(this);
        update();
        m_icon->setPixmap(iconFor(tone).pixmap(QSize(20, 20), devicePixelRatio()));
        m_icon->setVisible(!toneName.isEmpty());
    }
}

void Banner::setCompact()
{
    auto* top = static_cast<QBoxLayout*>(layout()->itemAt(0)->layout());
    m_headline->hide();
    m_message->setAlignment(Qt::AlignVCenter | Qt::AlignLeft);
    top->addWidget(m_message, 1);
    reserveSpace();
}

QString Banner::headline() const
{
    return m_headline->text();
}

QString Banner::message() const
{
    return m_message->text();
}

// A layout lets the card grow no higher than this, so it must hold the message as it wraps now.
QSize Banner::sizeHint() const
{
    return QFrame::sizeHint().expandedTo({0, heightForWidth(width())});
}

void Banner::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width()) {
        updateGeometry();
    }
    QFrame::resizeEvent(event);
}

void Banner::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        reserveSpace();
    }
    QFrame::changeEvent(event);
}

// Most messages take one line or two. With room for two, the controls below stay under the pointer.
void Banner::reserveSpace()
{
    m_headline->setMinimumHeight(fontMetrics().height() * 5 / 3);
    m_message->setMinimumHeight(m_headline->isHidden() &&
                                        m_headline->testAttribute(Qt::WA_WState_ExplicitShowHide)
                                    ? 0
                                    : fontMetrics().lineSpacing() * 2 + 2);
}

} // namespace mazewright
