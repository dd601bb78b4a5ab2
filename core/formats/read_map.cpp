#include "core/formats/read_map.h"

#include "core/formats/foreign.h"
#include "core/formats/format_table.h"
#include "core/formats/markers.h"
#include "core/text/note_text.h"
#include "core/text/words.h"

namespace mazewright {

std::optional<Assignment> Assignment::parse(const QString& given)
{
    const qsizetype sign = given.lastIndexOf('=');
    const QString meaning = given.sliced(sign + 1);
    for (const Tile& tile : Tiles) {
        if (sign >= 0 && !tile.isPiece() &&
            (meaning.toUpper() == QChar(tile.symbol) || meaning.toLower() == toQString(tile.name))) {
            return Assignment{given.first(sign), tile.symbol};
        }
    }
    return std::nullopt;
}

QString LoadedMap::optionFor(const Problem& problem) const
{
    constexpr qsizetype MaxQuoted = 5;
    if (problem.code != ProblemCode::UnknownSymbol || !isForeign || problem.symbol == BadBytes) {
        return {};
    }
    QStringList fields;
    for (const FileSymbol& symbol : symbols) {
        if (problem.symbol == LongField && !symbol.meaning && symbol.text.size() > 1 &&
            fields.size() < MaxQuoted) {
            fields << NoteText::quoted(symbol.text);
        }
    }
    return fields.isEmpty() ? QCoreApplication::translate("LoadedMap", "--as FROM=TO says what it stands for")
                            : QCoreApplication::translate("LoadedMap", "--as FROM=TO gives a meaning to %1")
                                  .arg(Words::list(fields));
}

Report LoadedMap::report(const std::stop_token& stop) const
{
    Report result = validate(draft, stop);
    for (const Problem& problem : blocked) {
        const ProblemCode missing =
            problem.code == ProblemCode::BlockedStart ? ProblemCode::NoStart : ProblemCode::NoExit;
        std::ranges::replace_if(
            result.problems, [missing](const Problem& each) { return each.code == missing; }, problem);
    }
    for (Problem& problem : result.problems) {
        problem.isStandIn =
            problem.code == ProblemCode::UnknownSymbol && standIns.find(problem.symbol) != standIns.npos;
    }
    if (cutShort && result.problems.size() < Report::MaxProblems) {
        result.problems.push_back(*cutShort);
    }
    return result;
}

ReadResult readMap(QByteArray bytes, const ReadOptions& options)
{
    if (bytes.size() > MaxFileBytes) {
        return fileTooLarge();
    }
    if (const std::optional<ReadError> refusal =
            options.reading == Reading::Exact ? std::nullopt : refusalOfBytes(bytes)) {
        return *refusal;
    }
    const Format& format = options.reading == Reading::Detect ? formatOfContent(bytes) : nativeFormat();
    ReadResult map = format.read(std::move(bytes), options);
    if (map) {
        placeGivenMarkers(*map, options);
    }
    return map;
}

} // namespace mazewright
