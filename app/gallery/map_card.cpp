#include "app/gallery/map_card.h"

#include "app/picture/thumbnail.h"
#include "core/analysis/figures/difficulty.h"
#include "core/analysis/routes/solution.h"
#include "core/lessons/lesson.h"
#include "core/models/standing.h"
#include "core/rules/names.h"
#include "core/text/piece_text.h"
#include "core/text/problem_text.h"
#include "core/text/statistics_text.h"
#include "core/text/words.h"

#include <QSize>

namespace mazewright {

namespace {

/// A level that is played in fog must not be given away.
Marks fogOver(const Report& report, int sight)
{
    if (sight == 0 || !report.maze) {
        return {};
    }
    const Area seen = Area::of({1, 1}, report.maze->start()).grown(sight);
    return {MaskMark{MarkRole::Fog, report.size, [seen, size = report.size](Cell cell) {
                         return size.contains(cell) && !seen.contains(cell);
                     }}};
}

} // namespace

MapCard MapCard::of(const MapSource& source, const Progress& progress, const Theme& theme, QSize pictureSize,
                    qreal scale, const std::stop_token& stop)
{
    if (isLesson(source)) {
        const auto lesson = loadLesson(source);
        if (!lesson) {
            return {{}, Words::sentence(lesson.error().text()), Tone::Bad};
        }
        return {.picture = thumbnailOf(*lesson->steps.front().map, theme, pictureSize, scale),
                .verdict = QCoreApplication::translate("MapCard", "A lesson in %n step(s)", nullptr,
                                                       lesson->steps.size()),
                .title = lesson->title};
    }
    const auto map = source.load();
    if (!map && map.error().code == ReadError::Code::Ambiguous) {
        return {
            {},
            QCoreApplication::translate("MapCard", "It can be read in more than one way. Open it to choose."),
            Tone::Plain};
    }
    if (!map) {
        return {{}, Words::sentence(map.error().cause), Tone::Bad};
    }
    const Report report = validate(map->draft, stop);

    const LevelHeader* header = map->draft.header().get();
    MapCard card{.title = titleOf(source, header), .sight = header ? header->sight().value_or(0) : 0};
    card.picture = thumbnailOf(map->draft, theme, pictureSize, scale, fogOver(report, card.sight));
    if (!report.isValid()) {
        card.verdict = Words::sentence(ProblemText::describe(report.problems.front()));
        card.tone = Tone::Bad;
        return card;
    }
    const QString author = PieceText::field(header, "author");
    const QString byline =
        author.isEmpty() ? QString() : QCoreApplication::translate("MapCard", "By %1. ").arg(author);
    const QString about = (byline + PieceText::field(header, "note")).trimmed();
    const Route route = bestRoute(*report.maze, stop);
    const int difficulty = difficultyFor(difficultyPointsOf(report, route, stop));
    card.figures = Words::moves(std::ssize(route)) + ' ' + StatisticsText::dots(difficulty);
    card.verdict = (Words::size(report.size) + ", " + StatisticsText::brief(std::ssize(route), difficulty) +
                    ". " + about)
                       .trimmed();
    card.tone = Tone::Plain;
    card.fingerprint = fingerprintOf(map->draft);
    card.stars = progress.starsOf(card.fingerprint, leastCostOf(*report.maze, stop));
    return card;
}

} // namespace mazewright
