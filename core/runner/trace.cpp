#include "core/runner/trace.h"

#include <QByteArrayView>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {

namespace {

constexpr qsizetype LongestRecord = 8000;
constexpr qsizetype MaxShownBytes = 16'000;
constexpr qsizetype MaxKeptBytes = qsizetype{1} << 20;
// Past this many steps, only moves are recorded.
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
            takeRecord(head.first(lineEnd));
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

void Trace::takeRecord(QByteArrayView line)
{
    Q_ASSERT(line.startsWith(RecordMark));
    const QJsonObject record =
        QJsonDocument::fromJson(line.sliced(RecordMark.size() - 1).toByteArray()).object();
    m_usesFox = m_usesFox || record.contains("began");
    m_hasSteps = m_hasSteps || record.contains("traced");
    m_hasReachedItsEnd = m_hasReachedItsEnd || record.contains("ended");
    m_hasSpun = m_hasSpun || record["cause"] == "spinning";
    if (record.contains("importing")) {
        m_isImporting = record["importing"].toBool();
        m_importCount += m_isImporting ? 1 : 0;
    } else if (record.contains("cause") && !m_error) {
        m_error = {record["line"].toInt(), record["cause"].toString(), record["word"].toString(),
                   record["message"].toString()};
    } else if (record.contains("deed")) {
        takeStep(record);
    }
}

void Trace::takeStep(const QJsonObject& record)
{
    Step step = m_steps.empty() ? Step() : m_steps.back();
    step.line = record["line"].toInt();
    step.faces = AllDirections[record["faces"].toInt() & 3];
    step.textSize = textSize();
    step.deed = Deed::Turn;
    if (record["deed"] == "move") {
        step.deed = Deed::Move;
        ++step.turns;
    } else if (record["deed"] == "mark") {
        step.deed = Deed::Mark;
        ++step.marks;
    }
    // A program could make up moves without end, though no game has so many.
    if (m_steps.size() < (step.deed == Deed::Move ? 2 * MaxTurningSteps : MaxTurningSteps)) {
        m_steps.push_back(step);
    }
}

QString Trace::text(qint64 size) const
{
    const qint64 end = std::clamp<qint64>(size - m_dropped, 0, m_text.size());
    return QString::fromUtf8(QByteArrayView(m_text).first(end).last(std::min<qint64>(end, MaxShownBytes)));
}

} // namespace mazewright
