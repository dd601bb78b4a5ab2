#include "core/formats/tiled/tiled.h"
#include "core/formats/tiled/tiled_map.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QIODevice>
#include <QRectF>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace mazewright {

namespace {

class TmxReader {
    Q_DECLARE_TR_FUNCTIONS(TmxReader)

public:
    /// The text is UTF-8 by now, whatever its declaration says, so that is left out.
    explicit TmxReader(std::string_view text)
    {
        const std::size_t first = text.find('<');
        const std::size_t begin =
            text.substr(first).starts_with("<?xml") ? text.find("?>", first) + 2 : first;
        m_linesBefore = std::ranges::count(text.substr(0, begin), '\n');
        m_bytes.setData(
            QByteArray::fromRawData(text.data() + begin, static_cast<qsizetype>(text.size() - begin)));
        m_bytes.open(QIODevice::ReadOnly);
        m_xml.setDevice(&m_bytes);
    }

    ReadResult read(const ReadOptions& options) &&
    {
        if (enterDocument(m_xml)) {
            m_map.orientation = text("orientation");
            m_map.tileSize = {number("tilewidth"), number("tileheight")};
            m_map.isInfinite = text("infinite") == "1";
        }
        // Groups only hold more layers, so they are walked through.
        while (!m_xml.atEnd() && !m_error) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement && m_xml.name() != u"group" &&
                m_xml.name() != u"objectgroup") {
                readElement();
            }
        }
        if (m_xml.hasError()) {
            const FilePlace place{m_linesBefore + m_xml.lineNumber(), m_xml.columnNumber() + 1};
            return ReadError{.cause = tr("the Tiled map is damaged or cut short on line %1 (%2)")
                                          .arg(place.line)
                                          .arg(m_xml.errorString().remove(QRegularExpression("\\.$"))),
                             .place = place};
        }
        return m_error ? *m_error : std::move(m_map).read(options);
    }

private:
    QString text(const char* attribute) const { return m_xml.attributes().value(attribute).toString(); }
    double number(const char* attribute) const { return text(attribute).toDouble(); }
    QRectF box() const { return {number("x"), number("y"), number("width"), number("height")}; }

    void readElement()
    {
        if (m_xml.name() == u"tileset") {
            m_entriesOfSets += 1 + m_map.sets.emplace_back(TileSet::of(m_xml)).tiles.size();
            if (m_entriesOfSets > TileSet::MaxEntries) {
                m_error = {ReadError::Code::TooLarge,
                           tr("its tile sets have more than the limit of %1 labelled tiles")
                               .arg(Words::number(TileSet::MaxEntries))};
            }
        } else if (m_xml.name() == u"properties" && m_map.labels.properties.empty()) {
            m_map.labels = TileLabels::of(m_xml);
        } else if (m_xml.name() == u"object") {
            const QRectF place = box();
            const bool showsTile = m_xml.attributes().hasAttribute("gid");
            m_map.addObject(TileLabels::of(m_xml), place, showsTile);
        } else if (m_xml.name() == u"layer" && m_map.wantsLayer()) {
            readLayer();
        } else {
            m_xml.skipCurrentElement();
        }
    }

    void readLayer()
    {
        const QString name = text("name");
        const QSizeF size = box().size();
        while (!m_error && m_xml.readNextStartElement()) {
            if (m_xml.name() != u"data") {
                m_xml.skipCurrentElement();
                continue;
            }
            const auto decode =
                std::bind_front(&TmxReader::readTiles, this, text("encoding"), text("compression"));
            if (!m_map.isInfinite) {
                m_error = m_map.addChunk({}, size, decode);
            }
            while (m_map.isInfinite && !m_error && m_xml.readNextStartElement()) {
                m_error = m_map.addChunk(box().topLeft(), box().size(), decode);
            }
        }
        m_error = m_error ? m_error : m_map.finishLayer(name);
    }

    Result<TileNumbers, ReadError> readTiles(const QString& encoding, const QString& compression,
                                             std::size_t count)
    {
        // The text is decoded where the parser has it, as it may be most of the file. The oldest form has an
        // element for each tile instead.
        Result<TileNumbers, ReadError> numbers = TileNumbers();
        while (numbers && !m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isStartElement()) {
                numbers->push_back(text("gid").toUInt());
                m_xml.skipCurrentElement();
            } else if (m_xml.isCharacters() && !m_xml.isWhitespace()) {
                numbers = numbers->empty() ? decodeLayer(m_xml.text(), encoding, compression, count)
                                           : damagedLayer();
            }
        }
        return numbers;
    }

    QBuffer m_bytes;
    QXmlStreamReader m_xml;
    qsizetype m_linesBefore = 0;
    std::size_t m_entriesOfSets = 0;
    TiledMap m_map;
    std::optional<ReadError> m_error;
};

} // namespace

ReadResult readTmx(std::string_view text, const ReadOptions& options)
{
    return TmxReader(text).read(options);
}

} // namespace mazewright
