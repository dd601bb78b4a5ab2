#include "core/files/json_file.h"

#include "core/formats/decode.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonParseError>
#include <QRegularExpression>

namespace mazewright {

Result<QJsonObject> parseJsonObject(const QByteArray& bytes)
{
    const auto text = decodeValidText(bytes);
    if (!text) {
        return text.error().toError();
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text->utf8, &error);
    if (error.error == QJsonParseError::NoError) {
        return document.object();
    }
    // A word processor curls the quotation marks. Where one was to close a text, the parser notices a line
    // later.
    const qsizetype line = text->utf8.left(error.offset).count('\n');
    const QList<QByteArray> lines = text->utf8.split('\n');
    static const QRegularExpression MisplacedMark(QStringLiteral(
        "[{\\[,:]\\s*[“”„](?=[^\"]*$|\\w+[“”\"]\\s*:)|^\\s*[“”„]|[“”]\\s*(:|[}\\],]*\\s*$|,\\s*[\"“])"));
    for (const qsizetype suspect : {line, line - 1}) {
        if (QString::fromUtf8(lines.value(suspect)).contains(MisplacedMark)) {
            return Error{
                ErrorCode::Unreadable,
                {},
                QCoreApplication::translate(
                    "JsonFile",
                    "Line %1 has a curly quotation mark, “ or ”, where JSON needs a straight one, \".")
                    .arg(suspect + 1)};
        }
    }
    return Error{ErrorCode::Unreadable,
                 {},
                 QCoreApplication::translate("JsonFile", "Line %1 is not JSON: %2.")
                     .arg(line + 1)
                     .arg(error.errorString())};
}

} // namespace mazewright
