#include "app/files/questions.h"

#include "app/widgets/plain_message_box.h"

#include <QAbstractButton>
#include <QLocale>
#include <QMessageBox>

namespace mazewright {

Questions::Answer Questions::save(QWidget& window, const QString& name)
{
    PlainMessageBox question(window, QMessageBox::Warning, tr("Unsaved Changes"),
                             tr("Save the changes to “%1”?").arg(name),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int button = question.exec();
    return button == QMessageBox::Save      ? Answer::Keep
           : button == QMessageBox::Discard ? Answer::Discard
                                            : Answer::NotNow;
}

Questions::Answer Questions::recover(QWidget& window, const QString& name, const QString& extent,
                                     const QDateTime& time)
{
    PlainMessageBox question(window, QMessageBox::Question, tr("Recover Unsaved Work"),
                             tr("Mazewright ended with unsaved changes to “%1” (%2, %3).\n\nRecover them?")
                                 .arg(name, extent, QLocale().toString(time, QLocale::ShortFormat)),
                             QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
    question.button(QMessageBox::Open)->setText(tr("&Recover"));
    question.button(QMessageBox::Discard)->setText(tr("&Discard"));
    question.button(QMessageBox::Cancel)->setText(tr("Ask &Next Time"));
    question.setDefaultButton(QMessageBox::Open);
    const int button = question.exec();
    return button == QMessageBox::Open      ? Answer::Keep
           : button == QMessageBox::Discard ? Answer::Discard
                                            : Answer::NotNow;
}

bool Questions::reload(QWidget& window, const QString& name)
{
    PlainMessageBox question(window, QMessageBox::Warning, tr("File Changed"),
                             tr("Another program has changed “%1”, and you have unsaved changes.\n\nReload "
                                "it? Undo brings your version back.")
                                 .arg(name),
                             QMessageBox::Yes | QMessageBox::No);
    question.button(QMessageBox::Yes)->setText(tr("&Reload"));
    question.button(QMessageBox::No)->setText(tr("&Keep Mine"));
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

Questions::Conflict Questions::overwrite(QWidget& window, const QString& name)
{
    PlainMessageBox question(window, QMessageBox::Warning, tr("File Changed"),
                             tr("Another program has changed “%1” since you opened or saved it.\n\nIf you "
                                "overwrite it, those changes are lost.")
                                 .arg(name),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.button(QMessageBox::Save)->setText(tr("Save &As…"));
    question.button(QMessageBox::Discard)->setText(tr("&Overwrite"));
    question.setDefaultButton(QMessageBox::Save);
    switch (question.exec()) {
    case QMessageBox::Save:
        return Conflict::SaveAs;
    case QMessageBox::Discard:
        return Conflict::Overwrite;
    default:
        return Conflict::Cancel;
    }
}

} // namespace mazewright
