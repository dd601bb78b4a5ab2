#include "core/formats/npy.h"

#include "core/base/utf8.h"
#include "core/formats/text/symbol_grid.h"

#include <QByteArrayView>
#include <QCoreApplication>
#include <QFloat16>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <Qt>
#include <QtEndian>

#include <bit>
#include <charconv>

namespace mazewright {

namespace {

struct Npy {
    Q_DECLARE_TR_FUNCTIONS(Npy)
};

struct NpyArray {
    Size size;
    /// NumPy's letter for the type.
    char kind = 'f';
    int itemBytes = 8;
    bool isBigEndian = false;
    bool isByColumn = false;
    QByteArrayView data;

    bool hasCharacters() const { return kind == 'S' || kind == 'U'; }

    std::uint64_t bitsAt(Cell cell) const
    {
        const qsizetype index = isByColumn ? qsizetype{cell.col} * size.rows + cell.row
                                           : qsizetype{cell.row} * size.cols + cell.col;
        std::uint64_t bits = 0;
        for (int byte = 0; byte < itemBytes; ++byte) {
            bits = bits << 8 | static_cast<std::uint8_t>(
                                   data[index * itemBytes + (isBigEndian ? byte : itemBytes - 1 - byte)]);
        }
        return bits;
    }

    double numberAt(Cell cell) const
    {
        const std::uint64_t bits = bitsAt(cell);
        if (kind == 'f') {
            return itemBytes == 8 ? std::bit_cast<double>(bits)
                   : itemBytes == 4
                       ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                       : static_cast<float>(std::bit_cast<qfloat16>(static_cast<std::uint16_t>(bits)));
        }
        const int spare = 64 - 8 * itemBytes;
        return kind == 'i' ? static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare)
                           : static_cast<double>(bits);
    }

    /// Characters follow each other, and numbers have commas between them.
    std::string rowText(int row) const
    {
        std::string text;
        for (Cell cell{row, 0}; cell.col < size.cols; ++cell.col) {
            if (hasCharacters()) {
                const auto code = static_cast<Symbol>(bitsAt(cell));
                const Symbol character =
                    code == 0                                                                     ? U' '
                    : code < U' ' || code > QChar::LastValidCodePoint || QChar::isSurrogate(code) ? BadBytes
                                                                                                  : code;
                text += utf8::encode({&character, 1});
            } else if (const double number = numberAt(cell); number == 0 || number == 1) {
                text.append(number == 0 ? "0," : "1,");
            } else {
                std::array<char, 32> digits{};
                text.append(
                    digits.data(),
                    std::to_chars(digits.begin(), digits.end(), number, std::chars_format::general, 6).ptr) +=
                    ',';
            }
        }
        return text;
    }
};

ReadError damagedNpy()
{
    return {.cause = Npy::tr("the NumPy file is damaged or cut short")};
}

/// The header is a Python dictionary, which NumPy always writes in the same way.
Result<NpyArray, ReadError> arrayIn(const QByteArray& bytes)
{
    constexpr qsizetype ShortestFile = 12;
    constexpr qsizetype LongestHeader = 10'000;
    static const QRegularExpression Type(R"('descr':\s*'([<>|=]?)([A-Za-z])(\d*)')");
    static const QRegularExpression Shape(R"('shape':\s*\(([\d\sL,]*)\))");
    static const QRegularExpression ByColumn(R"('fortran_order':\s*True)");
    if (bytes.size() < ShortestFile) {
        return damagedNpy();
    }
    const bool isFirstVersion = bytes[6] == 1;
    const qsizetype begin = isFirstVersion ? 10 : 12;
    const qsizetype length = isFirstVersion ? qFromLittleEndian<quint16>(bytes.constData() + 8)
                                            : qFromLittleEndian<quint32>(bytes.constData() + 8);
    const QString header = QString::fromLatin1(bytes.mid(begin, std::min(length, LongestHeader)));
    const QRegularExpressionMatch type = Type.match(header);
    const QRegularExpressionMatch shape = Shape.match(header);
    if (begin + length > bytes.size() || !shape.hasMatch()) {
        return damagedNpy();
    }
    if (type.captured(2) == "O") {
        return ReadError{.cause = Npy::tr("the NumPy file holds pickled objects, which could run code; save "
                                          "an array of numbers, or CSV")};
    }
    static const QStringList Known = QString("b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 S1 U1").split(' ');
    if (!Known.contains(type.captured(2) + type.captured(3))) {
        return ReadError{
            .cause = Npy::tr(
                "the NumPy array holds no numbers, booleans or single characters; save one that does")};
    }
    const QStringList sides = shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts);
    if (sides.size() != 2) {
        return ReadError{.cause = Npy::tr("the NumPy array has the shape (%1); save one with two dimensions")
                                      .arg(shape.captured(1).simplified().left(40))};
    }
    const auto sideOf = [](const QString& digits) {
        return static_cast<std::int64_t>(std::min(digits.toDouble(), 1e18));
    };
    if (std::max(sideOf(sides[0]), sideOf(sides[1])) > MaxSide) {
        return tooManyCells(sideOf(sides[0]), sideOf(sides[1]));
    }
    const NpyArray array{{sides[0].toInt(), sides[1].toInt()},
                         type.captured(2).front().toLatin1(),
                         type.captured(2) == "U" ? 4 : type.captured(3).toInt(),
                         type.captured(1) == ">",
                         ByColumn.match(header).hasMatch(),
                         QByteArrayView(bytes).sliced(begin + length)};
    if (array.data.size() < array.size.cellCount() * array.itemBytes) {
        return damagedNpy();
    }
    return array;
}

} // namespace

Recognised readNpy(const QByteArray& bytes, const ReadOptions& options)
{
    if (!bytes.startsWith("\x93NUMPY")) {
        return std::nullopt;
    }
    const auto array = arrayIn(bytes);
    if (!array) {
        return array.error();
    }
    std::vector<std::string> rows;
    std::size_t length = 0;
    for (int row = 0; row < array->size.rows; ++row) {
        length += rows.emplace_back(array->rowText(row)).size();
        if (length > 2 * MaxFileBytes) {
            return ReadError{
                .cause =
                    Npy::tr("the NumPy array holds measurements rather than a maze; save one of 0 and 1")};
        }
    }
    const char separator = array->hasCharacters() ? separators::None : separators::List;
    std::vector<Line> lines;
    for (const std::string& row : rows) {
        lines.push_back({row, {std::ssize(lines) + 1, 1}});
    }
    Grid grid = Grid::ofList(lines, separator);
    grid.notes << notes::ReadArray{};
    ReadResult map = readGrid(grid, fitLegend(grid, options), options);
    if (map) {
        map->placeOf = nullptr;
        map->differsFromText = false;
    }
    return map;
}

} // namespace mazewright
