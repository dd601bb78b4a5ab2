#include "core/formats/decode.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <cstring>
#include <utility>

namespace mazewright {

namespace {

/// Such a file is a map already.
bool hasOnlyPlainRows(const QByteArray& bytes)
{
    return std::cmp_equal(std::strspn(bytes.constData(), "#.SE\n\r"), bytes.size());
}

} // namespace

Result<DecodedText, ReadError> decodeText(QByteArray bytes)
{
    using enum QStringConverter::Encoding;
    DecodedText text{std::move(bytes)};
    if (!hasOnlyPlainRows(text.utf8)) {
        const QStringConverter::Encoding encoding =
            QStringConverter::encodingForData(text.utf8).value_or(Utf8);
        const QByteArray original = std::exchange(
            text.utf8,
            QString(QStringDecoder(encoding, QStringDecoder::Flag::Stateless).decode(text.utf8)).toUtf8());
        text.wasUtf16 = encoding == Utf16LE || encoding == Utf16BE;
        text.wasUtf8 = encoding == Utf8 && original.endsWith(text.utf8);
    }
    if (text.utf8.contains('\0')) {
        return ReadError{.cause = QCoreApplication::translate(
                             "Decode", "the file is binary data, not a map in UTF-8 text")};
    }
    if (text.utf8.contains('\r')) {
        text.utf8.replace("\r\n", "\n").replace('\r', '\n');
    }
    return text;
}

} // namespace mazewright
