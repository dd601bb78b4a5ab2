#pragma once

#include "core/files/map_file.h"
#include "core/lessons/answers.h"
#include "core/lessons/lesson.h"

#include <QCoreApplication>

#include <stop_token>

namespace mazewright {

/// One file that a student has handed in.
struct HandIn {
    enum class Kind : std::uint8_t { Map, Answers, Program };

    Kind kind = Kind::Map;
    QString path;
    /// Its path within the folder, fit to be shown.
    QString name;
    /// Of an answers file.
    std::optional<Result<Answers>> answers = {};
    /// The text of a program.
    std::optional<Result<QString>> source = {};
};

/// What a class has handed in: the maps, the answers and the Python programs under a folder.
struct HandIns {
    Q_DECLARE_TR_FUNCTIONS(HandIns)

public:
    struct Student {
        QString name;
        /// Places in `files`. A student has at most one program, and one answers file for each lesson.
        std::vector<int> files;
    };

    std::vector<HandIn> files;
    /// Sorted by name.
    std::vector<Student> students;
    /// The built-in lessons, and those that lie in the folder.
    std::vector<Lesson> lessons;
    /// The names of the entries that are none of these.
    QStringList skipped;

    /// The maps of `taskFolder`, and of any set that is a programming task, are the teacher's and do not
    /// count.
    static HandIns scan(const QString& folder, const QString& taskFolder, const std::stop_token& stop = {});

    /// Their places in `files`.
    std::vector<int> ofKind(HandIn::Kind kind) const;
};

} // namespace mazewright
