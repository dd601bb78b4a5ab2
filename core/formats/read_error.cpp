#include "core/formats/read_error.h"

#include "core/text/words.h"

namespace mazewright {
namespace {

struct Limits {
    Q_DECLARE_TR_FUNCTIONS(Limits)
};

} // namespace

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

QStringList Interpretation::arguments() const
{
    QStringList all;
    if (wall) {
        all << "--wall" << QString::number(*wall);
    }
    for (const Assignment& assignment : assigned) {
        all << "--as" << assignment.toText();
    }
    for (const auto& [option, cell] : {std::pair("--start", start), std::pair("--exit", exit)}) {
        if (cell) {
            all << option << QStringLiteral("%1,%2").arg(toPosition(*cell).row).arg(toPosition(*cell).col);
        }
    }
    return all;
}

Error ReadError::toError() const
{
    return {code == Code::TooLarge ? ErrorCode::TooLarge : ErrorCode::Unreadable, {}, Words::sentence(cause)};
}

ReadError fileTooLarge()
{
    return {ReadError::Code::TooLarge,
            Limits::tr("the file is larger than the limit of %1 MiB").arg(MaxFileBytes >> 20)};
}

ReadError tooManyRows(qsizetype line)
{
    return {ReadError::Code::TooLarge,
            Limits::tr("the map has more than the limit of %n row(s)", nullptr, MaxSide), FilePlace{line, 1}};
}

ReadError tooManyColumns(FilePlace place)
{
    return {ReadError::Code::TooLarge,
            Limits::tr("line %1 has more than the limit of %n column(s)", nullptr, MaxSide).arg(place.line),
            place};
}

ReadError tooManyCells(std::int64_t rows, std::int64_t cols)
{
    return {ReadError::Code::TooLarge,
            Limits::tr("the map has %1×%2 cells, more than the limit of %3 a side")
                .arg(Words::number(rows), Words::number(cols), Words::number(MaxSide))};
}

} // namespace mazewright
