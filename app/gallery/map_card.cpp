#include "app/gallery/map_card.h"

#include "app/picture/thumbnail.h"
#include "core/analysis/validation.h"
#include "core/lessons/lesson.h"
#include "core/store/personal_bests.h"
#include "core/text/piece_text.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

namespace mazewright {

MapCard MapCard::of(const MapSource& source, const Theme& theme, QSize pictureSize, qreal scale,
                    const std::stop_token& stop)
{
    if (isLesson(source)) {
        const auto lesson = loadLesson(source);
        if (!lesson) {
            return {{}, Words::sentence(lesson.error()), Tone::Bad};
        }
        return {.picture = thumbnailOf(*lesson->steps.front().map, theme, pictureSize, scale),
                .verdict =
                    QCoreApplication::translate("MapCard", "A lesson in %1 steps").arg(lesson->steps.size()),
                .title = lesson->title};
    }
    const auto map = source.load();
    if (!map) {
        return {{}, Words::sentence(map.error().cause), Tone::Bad};
    }
    const Report report = validate(map->draft, stop);
    if (stop.stop_requested()) {
        return {};
    }
    const QImage picture = thumbnailOf(map->draft, theme, pictureSize, scale);
    const LevelHeader* header = map->draft.header().get();
    const QString author = PieceText::field(header, "author");
    const QString byline =
        author.isEmpty() ? QString() : QCoreApplication::translate("MapCard", "By %1. ").arg(author);
    const QString about = (byline + PieceText::field(header, "note")).trimmed();
    MapCard card{.picture = picture, .title = PieceText::field(header, "title")};
    if (!report.isValid()) {
        card.verdict = Words::sentence(ProblemText::describe(report.problems.front()));
        card.tone = Tone::Bad;
        return card;
    }
    card.verdict = about.isEmpty()
                       ? QCoreApplication::translate("MapCard", "Valid, %1").arg(Words::size(report.size))
                       : Words::size(report.size) + " · " + about;
    card.tone = Tone::Plain;
    card.fingerprint = fingerprintOf(map->draft);
    return card;
}

} // namespace mazewright
