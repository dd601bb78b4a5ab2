#include "app/board/announcer.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace mazewright {

namespace {

constexpr QLatin1StringView UtteranceName("utterance");

class AccessibleUtterance : public QAccessibleWidget {
public:
    explicit AccessibleUtterance(QWidget* widget) : QAccessibleWidget(widget, QAccessible::StaticText) {}

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = true;
        return state;
    }

    static QAccessibleInterface* makeFor(const QString&, QObject* object)
    {
        return object->objectName() == UtteranceName && object->isWidgetType()
                   ? new AccessibleUtterance(static_cast<QWidget*>(object))
                   : nullptr;
    }
};

} // namespace

Announcer::Announcer(QWidget& board) : m_board(board)
{
    // Long enough to come after a real change of the focus, which would cut it short.
    constexpr int MomentMs = 60;
    QAccessible::installFactory(AccessibleUtterance::makeFor);
    m_soon.setSingleShot(true);
    m_soon.setInterval(MomentMs);
    m_soon.callOnTimeout(this, &Announcer::speak);
}

void Announcer::sayStatus(const QString& status)
{
    m_status = status;
    m_soon.start();
}

void Announcer::sayNote(const QString& note)
{
    m_notes << note;
    m_soon.start();
}

void Announcer::speak()
{
    const QString message = (m_notes + QStringList{m_status}).join(' ').trimmed();
    m_notes.clear();
    m_status.clear();
    if (!m_board.isActiveWindow() || message.isEmpty()) {
        return;
    }
    auto* utterance = new QWidget(&m_board);
    utterance->setObjectName(UtteranceName);
    utterance->setAccessibleName(message);
    utterance->setAttribute(Qt::WA_TransparentForMouseEvents);
    // Orca takes one with the same text in the same place for the last, and says nothing.
    utterance->setGeometry(m_last ? (m_last->x() + 2) % 40 : 0, 0, 1, 1);
    utterance->show();
    QAccessibleEvent focus(utterance, QAccessible::Focus);
    QAccessible::updateAccessibility(&focus);
    // Not at once: a reader that finds the old one gone falls back to the window, and says its title.
    const QPointer<QWidget> old = m_last;
    m_last = utterance;
    if (old) {
        QTimer::singleShot(std::chrono::seconds(2), old, &QObject::deleteLater);
    }
}

} // namespace mazewright
