#include "app/window/dialog_guard.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>

namespace mazewright {

namespace {

/// All scrolls but the buttons.
void makeScrollable(QDialog& dialog)
{
    auto* buttons = dialog.findChild<QDialogButtonBox*>(QString(), Qt::FindDirectChildrenOnly);
    QWidget* focused = dialog.focusWidget();
    auto* content = new QWidget;
    content->setLayout(dialog.layout());
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(0, 0, 6, 6);
    layout->addWidget(scroller);
    if (buttons) {
        layout->addWidget(buttons);
        buttons->show();
    }
    scroller->show();
    if (focused) {
        focused->setFocus();
    }
}

void fit(QDialog& dialog)
{
    const QSize room = roomOnScreenFor(dialog);
    const QSize wanted = dialog.size().expandedTo(dialog.minimumSizeHint());
    if (wanted.boundedTo(room) == wanted || !dialog.layout()) {
        return;
    }
    if (const QSize least = dialog.minimumSizeHint();
        least.boundedTo(room) != least && !qobject_cast<QFileDialog*>(&dialog)) {
        makeScrollable(dialog);
    }
    dialog.layout()->setSizeConstraint(QLayout::SetNoConstraint);
    dialog.setMinimumSize(1, 1);
    dialog.resize(
        (wanted + QSize(dialog.style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 6, 0)).boundedTo(room));
    const QRect screen = dialog.screen()->availableGeometry();
    dialog.move(screen.topLeft() +
                QPoint(room.width() - dialog.width(), room.height() - dialog.height()) / 2);
}

// As a full path is typed, Qt 6.4 selects each folder on the way. Enter then opens that instead of the file.
void takeTypedPaths(QFileDialog& dialog)
{
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    auto* files = dialog.findChild<QAbstractItemView*>("listView");
    if (name && files) {
        QObject::connect(name, &QLineEdit::textChanged, files, [name, files](const QString& text) {
            if (name->hasFocus() && text.contains('/')) {
                files->clearSelection();
            }
        });
    }
}

} // namespace

QSize roomOnScreenFor(const QWidget& window)
{
    // The frame is not known before a window is shown.
    constexpr QSize UsualFrame(4, 32);
    return window.screen()->availableSize() - UsualFrame;
}

bool DialogGuard::eventFilter(QObject* watched, QEvent* event)
{
    auto* dialog =
        event->type() == QEvent::Show && !event->spontaneous() ? qobject_cast<QDialog*>(watched) : nullptr;
    if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
        takeTypedPaths(*files);
    }
    if (dialog && !qobject_cast<QMessageBox*>(dialog)) { // a message box fits itself
        fit(*dialog);
    }
    return false;
}

} // namespace mazewright
