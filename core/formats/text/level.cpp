#include "core/formats/text/level.h"

#include "core/formats/text/native.h"
#include "core/text/words.h"

#include <QCoreApplication>

namespace mazewright {

namespace {

struct LevelReader {
    Q_DECLARE_TR_FUNCTIONS(LevelReader)
};

ReadError toReadError(const LevelTextError& error)
{
    const FilePlace place{error.line, 1};
    switch (error.kind) {
    case LevelTextError::Kind::LaterVersion:
        return {ReadError::Code::Unreadable,
                LevelReader::tr("a newer Mazewright made this level; this one reads up to version %1")
                    .arg(LevelHeader::LatestVersion),
                place};
    case LevelTextError::Kind::UnknownVersion:
        return {ReadError::Code::Unreadable,
                LevelReader::tr("a level's first line must be “mazewright level 1” or “mazewright level 2”"),
                place};
    case LevelTextError::Kind::TooManyFields:
        return {ReadError::Code::TooLarge,
                LevelReader::tr("the level has more than the limit of %n field(s)", nullptr,
                                LevelHeader::MaxFields),
                place};
    case LevelTextError::Kind::LongField:
        break;
    }
    return {ReadError::Code::TooLarge,
            LevelReader::tr("the field on line %1 is longer than the limit of %n character(s)", nullptr,
                            LevelHeader::MaxValueLength)
                .arg(QString::number(error.line)),
            place};
}

} // namespace

ReadResult readLevel(std::string_view text, Reading reading)
{
    const bool isExact = reading == Reading::Exact;
    const auto level = splitLevelText(text, isExact ? BlankLines::Rows : BlankLines::Skipped);
    if (!level) {
        return toReadError(level.error());
    }
    ReadResult map = readNative(level->rows, isExact ? Reading::Exact : Reading::Native, level->firstRowLine);
    if (!map) {
        return map;
    }
    map->draft = map->draft.withHeader(level->header);
    for (std::size_t index = 0; index < level->fieldLines.size(); ++index) {
        const LevelHeader::Field& field = level->header.fields[index];
        if (field.isKnown()) {
            map->fieldLines[field.name] = level->fieldLines[index];
        } else {
            map->notes << notes::UnknownField{toQString(field.name)};
        }
    }
    return map;
}

ReadResult withAssigned(ReadResult level, const Assignments& assigned)
{
    if (!level || assigned.empty()) {
        return level;
    }
    std::map<Symbol, Symbol> meanings;
    notes::ReadAssigned note;
    for (const auto& [text, meaning] : assigned) {
        if (const std::u32string characters = text.toStdU32String(); characters.size() == 1) {
            meanings[characters.front()] = meaning;
            note.meanings.emplace_back(text, meaning);
        }
    }
    std::vector<Row> rows;
    for (const Row& row : level->draft.rows()) {
        std::u32string cells = row.symbols();
        std::ranges::transform(cells, cells.begin(),
                               [&](Symbol cell) { return meanings.contains(cell) ? meanings[cell] : cell; });
        rows.emplace_back(cells);
    }
    if (rows != level->draft.rows()) {
        level->draft = level->draft.withRows(std::move(rows));
        level->notes << note;
        level->mayOverwrite = false;
    }
    return level;
}

} // namespace mazewright
