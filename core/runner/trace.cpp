#include "core/runner/trace.h"

#include <QByteArrayView>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {

namespace {

constexpr QByteArrayView RecordMark("\x1e"
                                    "fox{");
constexpr qsizetype LongestRecord = 8000;
constexpr qsizetype MaxShownBytes = 16'000;
constexpr qsizetype MaxKeptBytes = qsizetype{1} << 20;
// Past this many steps, turning on the spot is no longer recorded.
constexpr std::size_t MaxTurningSteps = 4'000'000;

} // namespace

void Trace::take(const QByteArray& bytes)
{
    m_unread += bytes;
    QByteArrayView rest(m_unread);
    while (!rest.isEmpty()) {
        const QByteArrayView head = rest.first(std::min(rest.size(), LongestRecord));
        const bool mayBeRecord = head.startsWith(RecordMark) || RecordMark.startsWith(head);
        const qsizetype lineEnd = mayBeRecord ? head.indexOf('\n') : -1;
        if (lineEnd >= 0) {
            takeRecord(head.first(lineEnd).sliced(RecordMark.size() - 1).toByteArray());
            rest = rest.sliced(lineEnd + 1);
        } else if (mayBeRecord && head.size() < LongestRecord) {
            break; // its end has yet to come
        } else {
            const qsizetype next = rest.indexOf(RecordMark.front(), 1);
            const qsizetype size = next < 0 ? rest.size() : next;
            m_text += rest.first(size);
            rest = rest.sliced(size);
        }
    }
    m_unread = rest.toByteArray();
    if (const qsizetype surplus = m_text.size() - MaxKeptBytes; surplus > MaxKeptBytes) {
        m_text.remove(0, surplus);
        m_dropped += surplus;
    }
}

void Trace::takeRecord(const QByteArray& json)
{
    const QJsonObject record = QJsonDocument::fromJson(json).object();
    m_steersTheFox = m_steersTheFox || record.contains("began");
    m_hasReachedItsEnd = m_hasReachedItsEnd || record.contains("ended");
    if (record.contains("importing")) {
        m_isImporting = record["importing"].toBool();
        m_importCount += m_isImporting ? 1 : 0;
    } else if (record.contains("cause")) {
        m_error = {record["line"].toInt(), record["cause"].toString(), record["word"].toString(),
                   record["message"].toString()};
    } else if (const bool moves = record["moves"].toBool();
               record.contains("faces") && (moves || m_steps.size() < MaxTurningSteps)) {
        m_steps.push_back({record["line"].toInt(), AllDirections[record["faces"].toInt() & 3], moves,
                           (m_steps.empty() ? 0 : m_steps.back().turns) + (moves ? 1 : 0), textSize()});
    }
}

QString Trace::text(qint64 size) const
{
    const qint64 end = std::clamp<qint64>(size - m_dropped, 0, m_text.size());
    return QString::fromUtf8(QByteArrayView(m_text).first(end).last(std::min<qint64>(end, MaxShownBytes)));
}

} // namespace mazewright
