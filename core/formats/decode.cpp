#include "core/formats/decode.h"

#include "core/base/utf8.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace mazewright {
namespace {

struct Decode {
    Q_DECLARE_TR_FUNCTIONS(Decode)
};

FilePlace placeAfter(std::string_view before)
{
    const std::string_view line = before.substr(before.rfind('\n') + 1); // npos wraps to the first line
    return {std::ranges::count(before, '\n') + 1, static_cast<qsizetype>(utf8::length(line)) + 1};
}

} // namespace

Result<DecodedText, ReadError> decodeText(QByteArray bytes)
{
    const bool isUtf16 = bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF");
    if (isUtf16) {
        const QString text = QStringDecoder(QStringDecoder::Utf16).decode(bytes);
        if (bytes.size() % 2 != 0 || !QStringView(text).isValidUtf16()) {
            return ReadError{.cause =
                                 Decode::tr("the file begins as UTF-16 text but is damaged or cut short")};
        }
        bytes = text.toUtf8();
    } else if (bytes.startsWith("\xEF\xBB\xBF")) {
        bytes.remove(0, 3);
    }
    if (bytes.contains('\0')) {
        return ReadError{.cause = Decode::tr("the file is binary data, not a map in UTF-8 text")};
    }
    if (bytes.contains('\r')) {
        bytes.replace("\r\n", "\n").replace('\r', '\n');
    }
    const std::string_view text(bytes.constData(), bytes.size());
    if (const auto offset = utf8::firstError(text)) {
        const FilePlace place = placeAfter(text.substr(0, *offset));
        return ReadError{.cause = Decode::tr("line %1, column %2 is not UTF-8 text; save the file as UTF-8")
                                      .arg(place.line)
                                      .arg(place.column),
                         .place = place};
    }
    return DecodedText{std::move(bytes), isUtf16};
}

} // namespace mazewright
