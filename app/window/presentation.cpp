#include "app/window/presentation.h"

#include "app/widgets/controls.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QEvent>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QStatusBar>
#include <QWidget>
#include <QWindow>

namespace mazewright {
namespace {

constexpr int KeysShown = 6;

/// A style sheet has no say over these.
template <typename Widget>
void scaleIcons(const QMainWindow& window, qreal scale)
{
    constexpr const char* Usual = "usualIconSize";
    for (Widget* widget : window.centralWidget()->findChildren<Widget*>()) {
        if (!widget->property(Usual).isValid()) {
            widget->setProperty(Usual, widget->iconSize().isValid() ? widget->iconSize() : QSize(16, 16));
        }
        // Those of the palette are pictures in a grid, and large already.
        if (const QSize usual = widget->property(Usual).toSize(); usual.width() < 32) {
            widget->setIconSize(usual * scale);
        }
    }
}

QString nameOf(const QKeyEvent& event)
{
    return QKeySequence(
               QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())))
        .toString(QKeySequence::NativeText);
}

} // namespace

Presentation::Presentation(QMainWindow& window)
    : m_window(window),
      m_toggle(newAction(this, "present", tr("Present&ation"), {Qt::Key_F11})),
      m_strip(new QWidget),
      m_note(newLabel({}, "quiet"))
{
    m_toggle->setCheckable(true);
    auto* row = new QHBoxLayout(m_strip);
    for (int index = 0; index < KeysShown; ++index) {
        m_keys << newLabel({}, "key");
        m_keys.last()->hide();
        row->addWidget(m_keys.last());
    }
    m_keys.last()->setObjectName("last-key");

    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_note, 1);
    m_strip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_strip->hide();
    connect(m_toggle, &QAction::toggled, this, &Presentation::setOn);
}

void Presentation::setOn(bool on)
{
    constexpr qreal UsualHeight = 430;
    const qreal scale = on ? std::clamp(m_window.screen()->size().height() / UsualHeight, 1.4, 3.0) : 1;
    const qreal points = QApplication::font().pointSizeF() * scale;
    // The usual sizes are spelled out too, as a table's header keeps its font when a rule is merely taken
    // away.
    m_window.setStyleSheet(QStringLiteral("QWidget { font-size: %1pt; } QLabel[kind=\"headline\"], "
                                          "QLabel[kind=\"figure\"] { font-size: %2pt; } "
                                          "QTreeView[kind=\"dense\"] { font-size: %3pt; }")
                               .arg(points)
                               .arg(points * (on ? 1.3 : 1.35))
                               .arg(points * (on ? 0.8 : 1)));
    // A mode's submenus have no parent, so they would keep the usual type.
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (qobject_cast<QMenu*>(widget) && !widget->parent()) {
            widget->setStyleSheet(m_window.styleSheet());
        }
    }
    scaleIcons<QAbstractButton>(m_window, scale);
    scaleIcons<QAbstractItemView>(m_window, scale);

    m_window.statusBar()->setVisible(!on);
    for (QLabel* key : m_keys) {
        key->clear();
        key->hide();
    }
    m_strip->setVisible(on);
    m_strip->setFixedHeight(qRound(36 * scale));
    showNote({});
    emit scaleChanged(scale);
    if (on) {
        m_stateBefore = m_window.windowState();
        m_window.windowHandle()->installEventFilter(this);
    } else {
        m_window.windowHandle()->removeEventFilter(this);
    }
    m_window.setWindowState(on ? Qt::WindowFullScreen : m_stateBefore);
}

void Presentation::showNote(const QString& message)
{
    const QString text = message.isEmpty() ? tr("F11 leaves") : message;
    m_note->setText(text);
    // A note that is too long for its room must lose its end, and not its beginning.
    const bool fits = m_note->fontMetrics().horizontalAdvance(text) <= m_note->width();
    m_note->setAlignment((fits || message.isEmpty() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

// A key that is a shortcut never arrives as a press, but every key is first offered as this.
bool Presentation::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& press = static_cast<QKeyEvent&>(*event);
        const bool isModifier = (press.key() >= Qt::Key_Shift && press.key() <= Qt::Key_ScrollLock) ||
                                press.key() == Qt::Key_AltGr;
        if (!isModifier && !press.isAutoRepeat()) {
            showKey(nameOf(press));
        }
    }
    return false;
}

void Presentation::showKey(const QString& name)
{
    for (int index = 0; index < KeysShown; ++index) {
        m_keys[index]->setText(index + 1 < KeysShown ? m_keys[index + 1]->text() : name);
        m_keys[index]->setVisible(!m_keys[index]->text().isEmpty());
    }
}

} // namespace mazewright
