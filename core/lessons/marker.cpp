#include "core/lessons/marker.h"

#include "core/store/personal_bests.h"
#include "core/text/words.h"

#include <QCoreApplication>

namespace mazewright {

QStringList Marked::unmetConditions() const
{
    QStringList conditions;
    std::ranges::transform(unmet, std::back_inserter(conditions), &Shortfall::condition);
    return conditions;
}

QStringList Marked::tableRow() const
{
    const QStringList extra{unmetConditions().join("; "), sameAs};
    if (map) {
        return map->tableRow() + extra;
    }
    return QStringList{file,
                       isValid() ? "true" : "false",
                       {},
                       {},
                       isValid() ? QString() : lesson->error() + " [bad-lesson]",
                       Marker::tr("a lesson")} +
           extra;
}

void MarkingTally::add(const Marked& marked)
{
    ++files;
    valid += marked.isValid() ? 1 : 0;
    fallingShort += marked.unmet.empty() ? 0 : 1;
    copies += marked.sameAs.isEmpty() ? 0 : 1;
}

QString MarkingTally::summary(std::int64_t skipped) const
{
    QStringList parts{CheckedMap::summary(files, valid, skipped)};
    if (fallingShort > 0) {
        parts << Words::counted(fallingShort, Marker::tr("1 fails a condition"),
                                Marker::tr("%1 fail a condition"));
    }
    if (copies > 0) {
        parts << Words::counted(copies, Marker::tr("1 is a copy"), Marker::tr("%1 are copies"));
    }
    return parts.join("; ");
}

Marker::Marker(ReadOptions options, std::vector<Condition> conditions, bool findsCopies)
    : m_options(std::move(options)), m_conditions(std::move(conditions)), m_findsCopies(findsCopies)
{
}

Marked Marker::mark(const MapSource& source, const std::stop_token& stop)
{
    Marked marked{Words::fileName(source.text())};
    // One that cannot be read at all is reported as a map would be.
    if (isLesson(source) && source.readBytes()) {
        marked.lesson = loadLesson(source);
        return marked;
    }
    const CheckedMap& map = marked.map.emplace(source, m_options, stop);
    if (m_findsCopies && map.loaded() && !map.loaded()->draft.rows().empty()) {
        QString& first = m_filesByFingerprint[fingerprintOf(map.loaded()->draft)];
        marked.sameAs = first;
        first = first.isEmpty() ? marked.file : first;
    }
    if (const auto statistics = m_conditions.empty() ? std::nullopt : statisticsOf(map.report(), stop)) {
        const QJsonObject figures = figuresOf(*map.maze(), *statistics, stop);
        for (const Condition& condition : m_conditions) {
            if (!condition.isMetBy(figures)) {
                marked.unmet.push_back({condition.text, figures[condition.figure].toDouble()});
            }
        }
    }
    return marked;
}

} // namespace mazewright
