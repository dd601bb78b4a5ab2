#include "core/grading/hand_ins.h"

#include "core/base/cancellation.h"
#include "core/files/map_set.h"
#include "core/formats/decode.h"
#include "core/grading/answer_grader.h"
#include "core/grading/students.h"
#include "core/runner/launch.h"
#include "core/text/words.h"

#include <QDir>
#include <QFileInfo>

namespace mazewright {

namespace {

bool isPython(const MapSource& source)
{
    return source.path().endsWith(".py", Qt::CaseInsensitive);
}

Result<QString> sourceOf(const MapSource& file)
{
    if (QFileInfo(file.path()).size() > Launch::LargestSource) {
        return Error{ErrorCode::TooLarge,
                     {},
                     HandIns::tr("A program may have up to %1 KiB.").arg(Launch::LargestSource >> 10)};
    }
    const auto bytes = file.readBytes();
    const auto text = bytes ? decodeText(*bytes) : bytes.error();
    if (!text) {
        return text.error().toError();
    }
    return QString::fromUtf8(text->utf8);
}

} // namespace

HandIns HandIns::scan(const QString& folder, const QString& taskFolder, const std::stop_token& stop)
{
    FolderScan found{.alsoTakes = [](const MapSource& file) {
        return Answers::isFile(file) || isPython(file) || isLesson(file);
    }};
    found.add(folder, stop);
    const auto nameOf = [&](const QString& path) {
        return Words::printable(Words::fileName(QDir(folder).relativeFilePath(path)));
    };
    QHash<QString, bool> areTasks;
    const auto isTask = [&](const QString& place) {
        if (!areTasks.contains(place)) {
            areTasks[place] =
                headOfFolderSet(place).isTask() || (!taskFolder.isEmpty() && QDir(place) == QDir(taskFolder));
        }
        return areTasks[place];
    };

    HandIns all{.lessons = lessonsFoundAmong(found.maps)};
    std::ranges::transform(found.skipped, std::back_inserter(all.skipped), nameOf);
    for (const MapSource& file : found.maps) {
        throwIfCancelled(stop);
        const QString name = nameOf(file.path());
        if (Answers::isFile(file)) {
            all.files.push_back({HandIn::Kind::Answers, file.path(), name, Answers::load(file)});
        } else if (isPython(file)) {
            all.files.push_back({HandIn::Kind::Program, file.path(), name, std::nullopt, sourceOf(file)});
        } else if (isLesson(file)) {
            if (const auto lesson = loadLesson(file); !lesson) {
                all.skipped << tr("%1 (%2)").arg(name, lesson.error().text());
            }
        } else if (!isTask(QFileInfo(file.path()).path())) {
            all.files.push_back({HandIn::Kind::Map, file.path(), name});
        }
    }
    all.students = studentsOf(all.files);
    return all;
}

std::vector<int> HandIns::ofKind(HandIn::Kind kind) const
{
    std::vector<int> places;
    for (int place = 0; place < std::ssize(files); ++place) {
        if (files[place].kind == kind) {
            places.push_back(place);
        }
    }
    return places;
}

} // namespace mazewright
