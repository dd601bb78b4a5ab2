#include "core/store/stored_read_options.h"

#include "core/text/words.h"

#include <QJsonArray>

#include <algorithm>

namespace mazewright {

void addReadOptions(QJsonObject& entry, const ReadOptions& options)
{
    if (options.reading != Reading::Detect) {
        entry["reading"] = options.reading == Reading::Native ? "native" : "exact";
    }
    if (const std::optional<Legend>& legend = options.legend) {
        entry["legend"] =
            QString::fromStdU32String(legend->walls + legend->floors + legend->starts + legend->exits);
    }
    if (options.wall) {
        entry["wall"] = *options.wall;
    }
    if (options.start) {
        entry["start"] = Words::cell(*options.start);
    }
    if (options.exit) {
        entry["exit"] = Words::cell(*options.exit);
    }
    if (options.hasPieces) {
        entry["pieces"] = true;
    }
    QJsonArray assigned;
    for (const Assignment& assignment : options.assigned) {
        assigned.append(assignment.toText());
    }
    if (!assigned.isEmpty()) {
        entry["as"] = assigned;
    }
}

ReadOptions readOptionsIn(const QJsonObject& entry)
{
    ReadOptions options{.legend = Legend::parse(entry["legend"].toString()),
                        .start = Words::parseCell(entry["start"].toString()),
                        .exit = Words::parseCell(entry["exit"].toString()),
                        .hasPieces = entry["pieces"].toBool()};
    if (entry["reading"].isString()) {
        options.reading = entry["reading"] == "native" ? Reading::Native : Reading::Exact;
    }
    if (entry["wall"].isDouble()) {
        options.wall = std::clamp(entry["wall"].toInt(), 0, 1);
    }
    for (const QJsonValue text : entry["as"].toArray()) {
        if (const std::optional<Assignment> assignment = Assignment::parse(text.toString())) {
            options.assigned.push_back(*assignment);
        }
    }
    return options;
}

} // namespace mazewright
