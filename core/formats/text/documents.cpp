#include "core/formats/text/documents.h"

#include "core/formats/text/fields.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

namespace mazewright {
namespace {

struct Documents {
    Q_DECLARE_TR_FUNCTIONS(Documents)
};

constexpr int MaxValues = 4'000'000;

ReadError tooManyValues()
{
    return {
        ReadError::Code::TooLarge,
        Documents::tr(
            "the file has more than the limit of %n value(s); in Tiled, save the layers as Base64 with zlib",
            nullptr, MaxValues)};
}

/// Moves to the outermost element. Given a QString, the parser ignores the encoding that the text declares.
void enterRoot(QXmlStreamReader& xml)
{
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (xml.isDTD() && xml.text().contains(u'[')) {
            xml.raiseError(Documents::tr("It declares entities, which are not followed."));
        }
    }
}

QJsonObject elementAsJson(QXmlStreamReader& xml, int depth, std::ptrdiff_t& values)
{
    constexpr int MaxDepth = 100;
    static const QHash<QString, QString> ListNames{
        {"layer", "layers"},        {"objectgroup", "layers"},       {"group", "layers"},
        {"property", "properties"}, {"properties", "propertyLists"}, {"data", "data"}};
    QJsonObject element;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element[attribute.name()] = attribute.value().toString();
    }
    values += 1 + element.size();
    const bool isLayerData = xml.name() == u"data" || xml.name() == u"chunk";
    std::map<QString, QJsonArray> children;
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement && values <= MaxValues) {
        if (xml.isCharacters() && !xml.isWhitespace()) {
            text += xml.text();
        } else if (xml.isStartElement() && isLayerData && xml.name() == u"tile") {
            // The oldest form has an element for each tile, which is kept as CSV.
            text += QString::number(xml.attributes().value("gid").toUInt()) + ',';
            xml.skipCurrentElement();
        } else if (xml.isStartElement() && depth == MaxDepth) {
            xml.raiseError(Documents::tr("Its elements are nested too deeply."));
        } else if (xml.isStartElement()) {
            const QString tag = xml.name().toString();
            children[ListNames.value(tag, tag + 's')] << elementAsJson(xml, depth + 1, values);
        }
    }
    for (const auto& [key, list] : children) {
        element[key] = list;
    }
    if (!text.isEmpty()) {
        element["text"] = text;
    }
    return element;
}

} // namespace

std::optional<Result<QJsonObject, ReadError>> jsonWithKey(std::string_view text, const char* key)
{
    if (!trimmed(text).starts_with('{') || text.find('"' + std::string(key) + '"') == text.npos) {
        return std::nullopt;
    }
    if (std::ranges::count_if(text, [](char byte) { return byte == ',' || byte == '[' || byte == '{'; }) >
        MaxValues) {
        return tooManyValues();
    }
    QJsonParseError error;
    const QJsonObject document =
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error).object();
    if (error.error != QJsonParseError::NoError) {
        const FilePlace place =
            Line{text, {}}.from(std::clamp<qsizetype>(error.offset - 1, 0, std::ssize(text))).place;
        return ReadError{.cause = Documents::tr("the JSON is damaged or cut short on line %1: %2")
                                      .arg(place.line)
                                      .arg(error.errorString()),
                         .place = place};
    }
    if (!document.contains(key)) {
        return std::nullopt;
    }
    return document;
}

QString xmlRootOf(std::string_view text)
{
    constexpr std::size_t LongestProlog = 64'000;
    if (!trimmed(text).starts_with('<')) {
        return {};
    }
    QXmlStreamReader xml(toQString(trimmed(text).substr(0, LongestProlog)));
    return xml.readNextStartElement() ? xml.name().toString() : QString();
}

Result<QJsonObject, ReadError> xmlAsJson(std::string_view text)
{
    const Line content = Line{text, {}}.from(trimmed(text).data() - text.data());
    QXmlStreamReader xml(toQString(content.text));
    enterRoot(xml);
    std::ptrdiff_t values = 0;
    const QJsonObject root = elementAsJson(xml, 0, values);
    if (values > MaxValues) {
        return tooManyValues();
    }
    if (xml.hasError()) {
        const FilePlace place{content.place.line + xml.lineNumber() - 1, xml.columnNumber() + 1};
        const QString reason = xml.errorString();
        return ReadError{.cause = Documents::tr("the XML is damaged or cut short on line %1 (%2)")
                                      .arg(place.line)
                                      .arg(reason.endsWith('.') ? reason.chopped(1) : reason),
                         .place = place};
    }
    return root;
}

} // namespace mazewright
