#include "core/formats/image.h"

#include "core/formats/picture/read_picture.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QImageReader>
#include <QMimeDatabase>

#include <zlib.h>

namespace mazewright {
namespace {

struct Images {
    Q_DECLARE_TR_FUNCTIONS(Images)
};

constexpr std::int64_t MaxPixels = 32'000'000;

constexpr QLatin1StringView ChecksumKey("Mazewright pixels");

/// Image editors keep the text of a PNG, whatever they do to its pixels.
QString checksumOf(const QImage& picture)
{
    uLong sum = 0;
    for (int y = 0; y < picture.height(); ++y) {
        const QImage line = picture.copy(0, y, picture.width(), 1).convertToFormat(QImage::Format_RGBA8888);
        sum = crc32(sum, line.constBits(), static_cast<uInt>(line.sizeInBytes()));
    }
    return QStringLiteral("%1x%2 %3").arg(picture.width()).arg(picture.height()).arg(sum, 8, 16, QChar('0'));
}

/// The text comes in numbered parts, as libpng drops one of more than eight million bytes.
QString keyOfPart(int part)
{
    return QStringLiteral("Mazewright map %1").arg(part + 1);
}

QByteArray textCarriedIn(const QImage& picture)
{
    QByteArray text;
    for (int part = 0; !picture.text(keyOfPart(part)).isEmpty() && text.size() <= MaxFileBytes; ++part) {
        text += picture.text(keyOfPart(part)).toUtf8();
    }
    return text;
}

ReadResult readChangedPicture(const QImage& picture)
{
    ReadResult map = readPicture(picture);
    if (map) {
        map->notes.prepend(notes::IgnoredCarriedMap{});
        return map;
    }
    ReadError error = map.error();
    error.cause = Images::tr("the picture has changed since Mazewright wrote it, so the map that it carries "
                             "does not count") +
                  "; " + error.cause;
    return error;
}

} // namespace

Result<QImage, ReadError> decodeImage(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    if (const QSize size = reader.size(); std::int64_t{size.width()} * size.height() > MaxPixels) {
        return ReadError{ReadError::Code::TooLarge,
                         Images::tr("the image has %1×%2 pixels, more than the limit of 32 megapixels")
                             .arg(size.width())
                             .arg(size.height())};
    }
    QImageReader::setAllocationLimit(256); // MiB: 32 megapixels at 16 bits a channel
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull()) {
        return ReadError{.cause = Images::tr("the image is damaged or cut short")};
    }
    return image;
}

void carryMapIn(QImage& picture, const Draft& draft)
{
    constexpr qsizetype PartLength = 4'000'000;
    const QString text = QString::fromStdString(draft.withField("solution", {}).toText());
    for (int part = 0; part * PartLength < text.size(); ++part) {
        picture.setText(keyOfPart(part), text.mid(part * PartLength, PartLength));
    }
    picture.setText(ChecksumKey, checksumOf(picture));
}

Recognised readImage(const QByteArray& bytes, const ReadOptions&)
{
    static const QStringList Types{"image/png", "image/jpeg", "image/bmp", "image/gif"};
    if (!Types.contains(QMimeDatabase().mimeTypeForData(bytes).name())) {
        return std::nullopt;
    }
    const auto image = decodeImage(bytes);
    if (!image) {
        return image.error();
    }
    const QByteArray text = textCarriedIn(*image);
    if (text.isEmpty()) {
        return readPicture(*image);
    }
    // The pictures of version 0.1 have no checksum.
    if (const QString written = image->text(ChecksumKey);
        !written.isEmpty() && written != checksumOf(*image)) {
        return readChangedPicture(*image);
    }
    const ReadResult carried = readMap(text, {.reading = Reading::Native});
    return carried
               ? LoadedMap{.draft = carried->draft, .notes = {notes::ReadCarriedMap{}}, .mayOverwrite = false}
               : carried;
}

} // namespace mazewright
