#pragma once

#include "core/formats/read_error.h"
#include "core/map/draft.h"
#include "core/map/result.h"

#include <QByteArray>
#include <QStringList>

namespace mazewright {

enum class Reading {
    /// The native format in the forms that every editor saves it in: blank lines around the map and blanks
    /// after a row are dropped.
    Native,
    /// Every line is a row and every character a cell, as in the text pane.
    Exact,
};

struct ReadOptions {
    Reading reading = Reading::Native;
};

struct LoadedMap {
    Draft draft;
    /// Whatever the reader assumed or skipped, as clauses in lower case.
    QStringList notes;
    /// The line of the file that holds the first row.
    qsizetype firstLine = 1;
    /// False if saving would replace the file by one in another form.
    bool mayOverwrite = true;

    FilePlace placeOf(Cell cell) const { return {firstLine + cell.row, toPosition(cell).col}; }
};

/// The one way from bytes to a draft. An invalid map is not an error: it is validation that judges it.
Result<LoadedMap, ReadError> readMap(QByteArray bytes, const ReadOptions& options = {});

/// The answer to more than MaxFileBytes.
ReadError fileTooLarge();

} // namespace mazewright
