#include "app/modes/classroom/lesson_files.h"

#include "app/files/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>

namespace mazewright {

namespace {

struct LessonFiles {
    Q_DECLARE_TR_FUNCTIONS(LessonFiles)
};

} // namespace

QString askForLesson(QWidget& window)
{
    return QFileDialog::getOpenFileName(
        &window, LessonFiles::tr("Open Lesson"), {},
        LessonFiles::tr("Lessons (*.lesson *.lesson.txt *.json);;All files (*)"));
}

std::optional<Lesson> loadLessonOrTell(QWidget& window, const MapSource& source)
{
    const auto lesson = loadLesson(source);
    if (!lesson) {
        tellOfFailure(window, LessonFiles::tr("Cannot Open"),
                      LessonFiles::tr("Cannot open the lesson “%1”: %2.").arg(source.text(), lesson.error()));
        return std::nullopt;
    }
    return *lesson;
}

QString saveAnswers(QWidget& window, Answers answers)
{
    const QString title = LessonFiles::tr("Save My Answers");
    answers.student =
        QInputDialog::getText(&window, title, LessonFiles::tr("Your name, as your teacher will see it:"))
            .simplified();
    const QString path =
        answers.student.isEmpty()
            ? QString()
            : askSavePath(window, title,
                          asFileName(answers.student) + " - " + asFileName(answers.lesson) + ".answers",
                          {LessonFiles::tr("Answers (*.answers)")});
    return !path.isEmpty() && writeOrTell(window, path, answers.toJson()) ? path : QString();
}

} // namespace mazewright
