#pragma once

#include "core/files/map_file.h"
#include "core/text/note_text.h"

#include <QCoreApplication>

#include <stop_token>

namespace mazewright {

/// A problem or a read error, in the shape that both are reported in.
struct Finding {
    QString code;
    bool isError = true;
    QString message;
    std::vector<Cell> cells;
    std::int64_t moreCells = 0;
    std::optional<FilePlace> place;
    std::vector<Cell> repair;
    /// The fewest moves into a trap, or a shortcut.
    QString route;
    /// Set for an ambiguous file: the arguments that choose each way to read it.
    std::optional<QList<QStringList>> readings;
};

/// A map that was read and validated, and what there is to say of it.
class CheckedMap {
    Q_DECLARE_TR_FUNCTIONS(CheckedMap)

public:
    CheckedMap(const MapSource& source, const ReadOptions& options, const std::stop_token& stop = {});

    const QString& file() const { return m_file; }
    const ReadResult& loaded() const { return m_loaded; }
    const Report& report() const { return m_report; }
    const std::optional<Maze>& maze() const { return m_report.maze; }
    /// Of a map that is not valid too. Walking if it cannot be read.
    ActionList actions() const { return m_loaded ? m_loaded->draft.actions() : Walking; }
    QStringList notes() const { return NoteText::forCommandLine(m_loaded ? m_loaded->notes : Notes()); }
    std::vector<Finding> findings() const;

    /// Its row in the table for marking. Scripts rely on the headings, so they are never translated.
    QStringList tableRow() const;
    static QStringList tableHeadings() { return {"file", "valid", "size", "shortest", "problems", "notes"}; }
    /// "12 maps: 9 valid, 3 not valid; 2 other entries skipped".
    static QString summary(std::int64_t maps, std::int64_t valid, std::int64_t skipped);

private:
    QString m_file;
    ReadResult m_loaded;
    Report m_report;
};

} // namespace mazewright
