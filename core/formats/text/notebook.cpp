#include "core/formats/text/notebook.h"

#include "core/formats/text/detect.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace mazewright {

bool isNotebook(const QJsonObject& document)
{
    return document.contains("nbformat") && document["cells"].isArray();
}

ReadResult readNotebook(const QJsonObject& document, const ReadOptions& options)
{
    QByteArray code;
    std::vector<qsizetype> firstLines;
    qsizetype line = 1;
    for (const auto& cell : document["cells"].toArray()) {
        if (cell.toObject().value("cell_type") == "code") {
            const QByteArray source = cell.toObject()
                                          .value("source")
                                          .toVariant()
                                          .toStringList()
                                          .join(QString())
                                          .remove('\r')
                                          .toUtf8() +
                                      "\n\n";
            firstLines.push_back(std::exchange(line, line + source.count('\n')));
            code += source;
        }
    }
    ReadResult map = code.trimmed().isEmpty()
                         ? ReadError()
                         : readDetected({code.constData(), static_cast<std::size_t>(code.size())}, options);
    if (!map) {
        ReadError error = map.error();
        error.place.reset();
        if (error.code == ReadError::Code::Unreadable) {
            error.cause =
                QCoreApplication::translate("Notebook", "it is a notebook with no whole grid in its code; "
                                                        "save the maze from it as CSV or with numpy.save");
        }
        return error;
    }
    // The lines of the code are not those of the file, so the cell is named instead.
    const qsizetype first = map->draft.rows().empty() ? 1 : map->placeOf({}).line;
    map->placeOf = nullptr;
    map->notes.removeIf([](const Note& note) {
        return std::holds_alternative<notes::SkippedLines>(note) ||
               std::holds_alternative<notes::SkippedBlankLines>(note) ||
               std::holds_alternative<notes::TookLargestList>(note);
    });
    map->notes.prepend(notes::ReadNotebook{
        static_cast<int>(std::ranges::upper_bound(firstLines, first) - firstLines.begin())});
    map->mayOverwrite = false;
    map->differsFromText = false;
    return map;
}

} // namespace mazewright
