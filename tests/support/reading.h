#pragma once

#include "core/files/checked_map.h"
#include "tests/support/maps.h"

#include <QByteArray>
#include <QString>

namespace mazewright::test {

/// The rows that the bytes are read as, with a slash between them, or else the error's code and cause.
inline QString readingOf(const QByteArray& bytes, const ReadOptions& options = {})
{
    const ReadResult map = readMap(bytes, options);
    return map ? QString::fromStdString(map->draft.rowsText()).trimmed().replace('\n', '/')
               : map.error().codeName() + ": " + map.error().causeWithOption();
}

/// The arguments of each reading of an ambiguous file.
inline QStringList readingsOffered(const QByteArray& bytes, const ReadOptions& options = {})
{
    const ReadResult map = readMap(bytes, options);
    QStringList offered;
    for (const Interpretation& reading : map ? std::vector<Interpretation>() : map.error().readings) {
        offered << reading.arguments().join(' ');
    }
    return offered;
}

/// The map, or else its first reading, as Enter takes it in the window.
inline ReadResult readLikeliest(const QByteArray& bytes)
{
    const ReadResult map = readMap(bytes);
    return map || map.error().readings.empty()
               ? map
               : readMap(bytes, ReadOptions().with(map.error().readings.front()));
}

/// All that `check` says of them, notes first.
inline QString remarksOn(const QByteArray& bytes, const ReadOptions& options = {})
{
    const QStringList row = CheckedMap(MapSource::unsaved("file", bytes), options).tableRow();
    return row[5] + "; " + row[4];
}

/// From "1=#" and the like.
inline ReadOptions assigning(const QStringList& given)
{
    ReadOptions options;
    for (const QString& each : given) {
        options.assigned.push_back(Assignment::parse(each).value());
    }
    return options;
}

} // namespace mazewright::test
