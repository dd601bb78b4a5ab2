#include "core/formats/image.h"

#include "core/formats/picture/read_picture.h"
#include "core/formats/text/read_text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QImageReader>

namespace mazewright {
namespace {

struct Images {
    Q_DECLARE_TR_FUNCTIONS(Images)
};

constexpr std::int64_t MaxPixels = 32'000'000;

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

bool isPng(const QByteArray& bytes)
{
    return bytes.startsWith("\x89PNG");
}

bool isBmp(const QByteArray& bytes)
{
    return bytes.startsWith("BM") && bytes.left(18).contains('\0'); // a text may begin with those letters too
}

bool isGif(const QByteArray& bytes)
{
    return bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a");
}

bool isJpeg(const QByteArray& bytes)
{
    return bytes.startsWith("\xFF\xD8\xFF");
}

void carryMapIn(QImage& picture, const Draft& draft)
{
    constexpr qsizetype PartLength = 4'000'000;
    const QString text = QString::fromStdString(draft.toText());
    for (int part = 0; part * PartLength < text.size(); ++part) {
        picture.setText(keyOfPart(part), text.mid(part * PartLength, PartLength));
    }
}

ReadResult readImage(QByteArray bytes, const ReadOptions&)
{
    const auto image = decodeImage(std::exchange(bytes, {}));
    if (!image) {
        return image.error();
    }
    if (QByteArray text = textCarriedIn(*image); !text.isEmpty()) {
        ReadResult carried = text.size() > MaxFileBytes
                                 ? fileTooLarge()
                                 : readText(std::move(text), {.reading = Reading::Native});
        return carried ? LoadedMap{.draft = carried->draft,
                                   .notes = {notes::ReadCarriedMap{}},
                                   .mayOverwrite = false}
                       : carried;
    }
    return readPicture(*image);
}

} // namespace mazewright
