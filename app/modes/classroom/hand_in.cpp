#include "app/modes/classroom/hand_in.h"

#include "app/files/file_dialogs.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QDir>
#include <QInputDialog>
#include <QJsonDocument>

namespace mazewright {

namespace {

struct AnswersHandIn {
    Q_DECLARE_TR_FUNCTIONS(AnswersHandIn)
};

} // namespace

QString saveAnswers(QWidget& window, Answers& answers, const QString& folder)
{
    const QString title = AnswersHandIn::tr("Save My Answers");
    answers.student =
        QInputDialog::getText(&window, title, AnswersHandIn::tr("Your name, as your teacher will see it:"),
                              QLineEdit::Normal, answers.student)
            .simplified();
    const QString path =
        answers.student.isEmpty()
            ? QString()
            : askSavePath(window, title,
                          QDir(folder).filePath(Words::asFileName(answers.student) + " - " +
                                                Words::asFileName(answers.lesson) + ".answers"),
                          {AnswersHandIn::tr("Answers (*.answers)")});
    return !path.isEmpty() && writeOrTell(window, path, QJsonDocument(answers.toJson()).toJson()) ? path
                                                                                                  : QString();
}

} // namespace mazewright
