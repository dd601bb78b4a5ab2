#include "core/formats/tiled/layer_data.h"

#include "core/text/words.h"

#include <QCoreApplication>
#include <QScopeGuard>
#include <QtEndian>

#include <zlib.h>

namespace mazewright {

namespace {

struct LayerData {
    Q_DECLARE_TR_FUNCTIONS(LayerData)
};

Result<TileNumbers, ReadError> fromCsv(QStringView data, std::size_t count)
{
    TileNumbers numbers;
    numbers.reserve(std::min<std::size_t>(count, data.size() / 2 + 1));
    for (const QStringView field : data.tokenize(u',')) {
        bool isNumber = false;
        const std::uint32_t number = field.toUInt(&isNumber);
        if (isNumber && numbers.size() < count) {
            numbers.push_back(number);
        } else if (!field.trimmed().isEmpty()) {
            return damagedLayer();
        }
    }
    return numbers;
}

/// Qt's qUncompress would take whatever memory the data ask for, and knows no gzip.
Result<TileNumbers, ReadError> inflated(QByteArray& bytes, std::size_t count)
{
    constexpr int ZlibOrGzip = MAX_WBITS + 32;
    constexpr std::size_t MaxBytes = BytesATile * MaxSide * MaxSide;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    int status = inflateInit2(&stream, ZlibOrGzip);
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    TileNumbers numbers(count);
    TileNumbers surplus;
    while (status == Z_OK && stream.total_out <= MaxBytes) {
        surplus.resize(stream.total_out == 0 ? 1 : 1 << 14);
        TileNumbers& target = stream.total_out == 0 && count > 0 ? numbers : surplus;
        stream.next_out = reinterpret_cast<Bytef*>(target.data());
        stream.avail_out = static_cast<uInt>(target.size() * BytesATile);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    if (stream.total_out > MaxBytes) {
        return ReadError{ReadError::Code::TooLarge,
                         LayerData::tr("a tile layer inflates to more than the limit of %n cell(s) a side",
                                       nullptr, MaxSide)};
    }
    if (status != Z_STREAM_END || stream.total_out != count * BytesATile) {
        return damagedLayer();
    }
    qFromLittleEndian<quint32>(numbers.data(), std::ssize(numbers), numbers.data());
    return numbers;
}

Result<TileNumbers, ReadError> fromBase64(QStringView data, QStringView compression, std::size_t count)
{
    QByteArray bytes = QByteArray::fromBase64Encoding(data.toLatin1()).decoded;
    if (compression == u"zlib" || compression == u"gzip") {
        return inflated(bytes, count);
    }
    if (!compression.isEmpty()) {
        return ReadError{
            .cause =
                LayerData::tr(
                    "its tile layers are compressed with “%1”; in Tiled's map properties, choose CSV or zlib")
                    .arg(Words::excerpt(compression.toString()))};
    }
    TileNumbers numbers(bytes.size() / BytesATile);
    if (!numbers.empty()) { // An empty vector may have a null pointer, which must not be copied to.
        qFromLittleEndian<quint32>(bytes.constData(), std::ssize(numbers), numbers.data());
    }
    return numbers;
}

} // namespace

Result<TileNumbers, ReadError> decodeLayer(QStringView data, QStringView encoding, QStringView compression,
                                           std::size_t count)
{
    return encoding == u"base64" ? fromBase64(data, compression, count) : fromCsv(data, count);
}

ReadError damagedLayer()
{
    return {.cause = LayerData::tr(
                "a tile layer is damaged or cut short: it does not have as many tiles as its size says")};
}

} // namespace mazewright
