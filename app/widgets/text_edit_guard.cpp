#include "app/widgets/text_edit_guard.h"

#include <QClipboard>
#include <QCoreApplication>
#include <QCursor>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QTextEdit>

namespace mazewright {

namespace {

bool isTextEdit(const QObject* object)
{
    return qobject_cast<const QPlainTextEdit*>(object) || qobject_cast<const QTextEdit*>(object);
}

/// Mouse events go to the viewport, and keys to the text edit itself.
bool isTextViewport(const QObject* object)
{
    return isTextEdit(object->parent()) &&
           static_cast<const QAbstractScrollArea*>(object->parent())->viewport() == object;
}

bool hasNothingToPaste(QClipboard::Mode mode)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData(mode);
    return !data || data->formats().isEmpty();
}

bool pastesNothing(const QKeyEvent& key)
{
    // On X11, one of the keys for Paste takes the selection in place of the clipboard.
    const bool takesSelection = QGuiApplication::clipboard()->supportsSelection() &&
                                key.keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_Insert);
    return key.matches(QKeySequence::Paste) &&
           hasNothingToPaste(takesSelection ? QClipboard::Selection : QClipboard::Clipboard);
}

} // namespace

bool TextEditGuard::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
        return isTextEdit(watched) && pastesNothing(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        if (isTextViewport(watched) && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
            m_dragged = static_cast<QWidget*>(watched);
        }
        return false;
    case QEvent::MouseButtonRelease: {
        const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
        if (watched == m_dragged && button == Qt::LeftButton) {
            m_dragged.clear();
        }
        return button == Qt::MiddleButton && isTextViewport(watched) &&
               hasNothingToPaste(QClipboard::Selection);
    }
    case QEvent::WindowBlocked:
    case QEvent::FocusOut:
    case QEvent::Hide:
        if (m_dragged && watched == m_dragged->parent()) {
            endDrag();
        }
        return false;
    default:
        return false;
    }
}

void TextEditGuard::endDrag()
{
    QWidget* viewport = m_dragged;
    m_dragged.clear();
    const QPoint pointer = QCursor::pos();
    QMouseEvent release(QEvent::MouseButtonRelease, viewport->mapFromGlobal(pointer), pointer, Qt::LeftButton,
                        Qt::NoButton, Qt::NoModifier);
    QCoreApplication::sendEvent(viewport, &release);
}

} // namespace mazewright
