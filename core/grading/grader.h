#pragma once

#include "core/files/checked_map.h"
#include "core/grading/conditions.h"
#include "core/lessons/lesson.h"
#include "core/text/error.h"

#include <QHash>

#include <stop_token>

namespace mazewright {

/// A map or a lesson that was handed in, and what there is to say of it.
struct Graded {
    /// A condition that a valid map fails, and the map's own figure.
    struct Shortfall {
        QString condition;
        /// Nothing for a walker's figure on a level with another movement.
        std::optional<double> found;
    };

    QString file;
    // One of the two is set.
    std::optional<CheckedMap> map;
    std::optional<Result<Lesson>> lesson;
    std::vector<Shortfall> unmet;
    /// The file of an earlier map with the same rows.
    QString sameAs;

    bool isValid() const { return map ? map->maze().has_value() : bool(*lesson); }
    /// As they were typed.
    QStringList unmetConditions() const;
    /// Under `CheckedMap::tableHeadings`, and then `extraHeadings`.
    QStringList tableRow() const;
    static QStringList extraHeadings() { return {"unmet", "same_as"}; }
};

struct GradingTally {
    std::int64_t files = 0;
    std::int64_t valid = 0;
    std::int64_t fallingShort = 0;
    std::int64_t copies = 0;

    void add(const Graded& graded);
    /// As `CheckedMap::summary`, with those that fall short and the copies.
    QString summary(std::int64_t skipped) const;
};

/// Grades the files of a class one after another, and remembers them so that it knows a copy.
class Grader {
    Q_DECLARE_TR_FUNCTIONS(Grader)

public:
    Grader(ReadOptions options, std::vector<Condition> conditions, bool findsCopies);

    Graded grade(const MapSource& source, const std::stop_token& stop = {});

private:
    ReadOptions m_options;
    std::vector<Condition> m_conditions;
    bool m_findsCopies;
    QHash<QString, QString> m_filesByFingerprint;
};

} // namespace mazewright
