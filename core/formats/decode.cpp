#include "core/formats/decode.h"

#include "core/text/note_text.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace mazewright {

Result<DecodedText, ReadError> decodeText(const QByteArray& bytes)
{
    using enum QStringConverter::Encoding;
    const QStringConverter::Encoding encoding = QStringConverter::encodingForData(bytes).value_or(Utf8);
    QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
    DecodedText text{QString(decoder.decode(bytes)).toUtf8()};
    text.wasUtf16 = encoding == Utf16LE || encoding == Utf16BE;
    text.wasUtf8 = encoding == Utf8 && !decoder.hasError();
    if (text.utf8.contains('\0')) {
        return ReadError{
            .cause = QCoreApplication::translate("Decode", "the file is binary data, not text in UTF-8")};
    }
    if (text.utf8.contains('\r')) {
        text.utf8.replace("\r\n", "\n").replace('\r', '\n');
    }
    if (decoder.hasError()) {
        text.firstBadLine = text.utf8.left(text.utf8.indexOf("\uFFFD")).count('\n') + 1;
    }
    return text;
}

Result<DecodedText, ReadError> decodeValidText(const QByteArray& bytes)
{
    Result<DecodedText, ReadError> text = decodeText(bytes);
    if (text && text->firstBadLine) {
        return ReadError{.cause =
                             NoteText::forCommandLine({notes::ReplacedBadBytes{*text->firstBadLine}}).first(),
                         .place = FilePlace{*text->firstBadLine, 1}};
    }
    return text;
}

} // namespace mazewright
