#include "app/modes/classroom/lesson_pages.h"

#include "app/files/export_dialog.h"
#include "app/files/file_dialogs.h"
#include "core/lessons/lesson.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>

namespace mazewright {

namespace {

struct LessonPages {
    Q_DECLARE_TR_FUNCTIONS(LessonPages)
};

TitledSet lessonsIn(const QString& folder)
{
    TitledSet set = folderSet(folder, isLesson);
    std::erase_if(set.levels, [](const MapSource& source) { return !isLesson(source); });
    return set;
}

} // namespace

void offerLessonPages(QMenu& menu, QWidget& panel, const std::function<void(const QString&)>& tell)
{
    const auto exportSet = [&panel, tell](const std::function<TitledSet()>& set, const QString& folder) {
        const auto asItIsSaved = [](const MapSource& source) { return source; };
        ExportDialog dialog(*panel.window(), {.set = set, .latestVersion = asItIsSaved, .folder = folder},
                            ExportDialog::Product::LessonPage);
        if (dialog.exec() == QDialog::Accepted) {
            tell(dialog.outcome());
        }
    };
    const auto exportFile = [&panel, exportSet] {
        const QString path = askForLesson(*panel.window());
        const std::optional<Lesson> lesson =
            path.isEmpty() ? std::nullopt : loadLessonOrTell(*panel.window(), MapSource(path));
        if (lesson) {
            exportSet([set = TitledSet{lesson->title, {MapSource(path)}}] { return set; },
                      QFileInfo(path).path());
        }
    };
    const auto exportFolder = [&panel, exportSet] {
        const QString folder =
            QFileDialog::getExistingDirectory(panel.window(), LessonPages::tr("A Folder of Lessons"));
        if (!folder.isEmpty()) {
            exportSet([folder] { return lessonsIn(folder); }, folder);
        }
    };
    menu.addAction(LessonPages::tr("Of the &Built-in Lessons…"), &menu,
                   [exportSet] { exportSet(allBuiltInLessons, {}); })
        ->setObjectName("page-of-built-in-lessons");
    menu.addAction(LessonPages::tr("Of a Lesson's &File…"), &menu, exportFile)
        ->setObjectName("page-of-lesson");
    menu.addAction(LessonPages::tr("Of a F&older of Lessons…"), &menu, exportFolder)
        ->setObjectName("page-of-lesson-folder");
}

} // namespace mazewright
