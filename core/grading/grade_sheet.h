#pragma once

#include "core/grading/class_grades.h"
#include "core/text/text_table.h"

namespace mazewright {

/// A class's grades as a table: a row for each student, and a column for each thing that earns a point.
struct GradeSheet {
    Q_DECLARE_TR_FUNCTIONS(GradeSheet)

public:
    struct Column {
        /// "Map", "Program", or the title of a lesson.
        QString group;
        /// "valid", "maze 2" or "step 3".
        QString part;
    };

    struct Entry {
        Grade grade = Grade::Missing;
        /// What stands after the tick or the cross.
        QString remark = {};
        /// What was asked and what came of it, as sentences.
        QString detail = {};
        /// The place of its file among the hand-ins, or -1 if there is nothing to open.
        int file = -1;
        /// The step of an answer, from one, or the maze of a run, from zero.
        int part = 0;

        /// "✓", or "✗ (2, 3)".
        QString text() const;
    };

    struct Row {
        QString student;
        /// One for each column.
        std::vector<Entry> entries;
        QStringList notes;
        QStringList files;
        /// It has no columns, as no mazes were chosen or it could not be confined.
        bool hasProgramNotRun = false;

        int count(Grade grade) const;
    };

    std::vector<Column> columns;
    /// Those that have a total of their own, which they have only if there are several.
    QStringList groups;
    std::vector<Row> rows;

    static GradeSheet of(const ClassGrades& grades);

    /// The student and the totals stand before the columns, and the notes and the files after them.
    int fieldsBeforeColumns() const { return 3 + static_cast<int>(groups.size()); }
    /// `separator` stands between the group and the part of a column.
    QStringList headings(const QString& separator) const;
    QStringList fieldsOf(const Row& row) const;
    TextTable toTable() const;
};

} // namespace mazewright
