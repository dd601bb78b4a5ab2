#include "core/grading/grader.h"

#include "core/store/personal_bests.h"
#include "core/text/words.h"

#include <QCoreApplication>

namespace mazewright {

QStringList Graded::unmetConditions() const
{
    QStringList conditions;
    std::ranges::transform(unmet, std::back_inserter(conditions), &Shortfall::condition);
    return conditions;
}

QStringList Graded::tableRow() const
{
    const QStringList extra{unmetConditions().join("; "), sameAs};
    if (map) {
        return map->tableRow() + extra;
    }
    return QStringList{file,
                       isValid() ? "true" : "false",
                       {},
                       {},
                       isValid() ? QString() : lesson->error().text() + " [bad-lesson]",
                       Grader::tr("a lesson")} +
           extra;
}

void GradingTally::add(const Graded& graded)
{
    ++files;
    valid += graded.isValid() ? 1 : 0;
    fallingShort += graded.unmet.empty() ? 0 : 1;
    copies += graded.sameAs.isEmpty() ? 0 : 1;
}

QString GradingTally::summary(std::int64_t skipped) const
{
    QStringList parts{CheckedMap::summary(files, valid, skipped)};
    if (fallingShort > 0) {
        parts << Grader::tr("%n fail a condition", nullptr, fallingShort);
    }
    if (copies > 0) {
        parts << Grader::tr("%n are copies", nullptr, copies);
    }
    return parts.join("; ");
}

Grader::Grader(ReadOptions options, std::vector<Condition> conditions, bool findsCopies)
    : m_options(std::move(options)), m_conditions(std::move(conditions)), m_findsCopies(findsCopies)
{
}

Graded Grader::grade(const MapSource& source, const std::stop_token& stop)
{
    Graded graded{Words::fileName(source.text())};
    // One that cannot be read at all is reported as a map would be.
    if (isLesson(source) && source.readBytes()) {
        graded.lesson = loadLesson(source);
        return graded;
    }
    const CheckedMap& map = graded.map.emplace(source, m_options, stop);
    if (m_findsCopies && map.loaded() && !map.loaded()->draft.rows().empty()) {
        QString& first = m_filesByFingerprint[fingerprintOf(map.loaded()->draft)];
        graded.sameAs = first;
        first = first.isEmpty() ? graded.file : first;
    }
    if (const auto statistics = m_conditions.empty() ? std::nullopt : statisticsOf(map.report(), stop)) {
        const QJsonObject figures = figuresOf(*map.maze(), *statistics, stop);
        for (const Condition& condition : m_conditions) {
            if (!condition.isMetBy(figures)) {
                const QJsonValue figure = figures[condition.figure];
                graded.unmet.push_back(
                    {condition.text, figure.isNull() ? std::nullopt : std::optional(figure.toDouble())});
            }
        }
    }
    return graded;
}

} // namespace mazewright
