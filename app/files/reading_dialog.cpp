#include "app/files/reading_dialog.h"

#include "app/picture/thumbnail.h"
#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/analysis/validation.h"
#include "core/text/words.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPixmap>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWidget>
#include <Qt>

namespace mazewright {

ReadingDialog::ReadingDialog(QWidget& parent, const QString& name, const ReadError& error, const Theme& theme)
    : QDialog(&parent)
{
    setWindowTitle(tr("Which Is the Maze?"));
    QLabel* question = newLabel(tr("In “%1”, %2. Which is the maze?").arg(name, error.cause));
    question->setWordWrap(true);
    const int side = std::min(300, parent.width() / 2 - 40);
    auto* choices = new QHBoxLayout;
    QToolButton* likeliest = nullptr;
    for (int wall = 0; wall < std::ssize(error.readings); ++wall) {
        auto* choice = new QToolButton;
        choice->setObjectName(QStringLiteral("wall-%1").arg(wall));
        choice->setProperty("kind", "push");
        choice->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        choice->setIconSize({side, side});
        choice->setIcon(QPixmap::fromImage(
            thumbnailOf(error.readings[wall], theme, choice->iconSize(), parent.devicePixelRatio())));
        const auto isValid = runCancellably(parent, tr("Checking…"),
                                            [draft = error.readings[wall]](const std::stop_token& stop) {
                                                return validate(draft, stop).isValid();
                                            });
        choice->setText(tr("&%1 is wall").arg(wall) + '\n' +
                        (!isValid   ? tr("Not checked")
                         : *isValid ? tr("Valid")
                                    : tr("Not valid")));
        choice->setShortcut(QKeySequence(QString::number(wall)));
        connect(choice, &QToolButton::clicked, this, [this, wall] {
            m_wall = wall;
            accept();
        });
        choices->addWidget(choice);
        if (isValid.value_or(false) && !likeliest) {
            likeliest = choice;
        }
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(question);
    layout->addLayout(choices);
    layout->addWidget(newDialogButtons(*this, QDialogButtonBox::Cancel));
    if (likeliest) {
        likeliest->setFocus();
    }
    findChild<QPushButton*>()->setAutoDefault(false); // Enter is for the choice, not for Cancel
}

void ReadingDialog::keyPressEvent(QKeyEvent* event)
{
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        button->click();
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace mazewright
