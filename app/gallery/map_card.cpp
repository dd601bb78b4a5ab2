#include "app/gallery/map_card.h"

#include "app/picture/thumbnail.h"
#include "core/map/validation.h"
#include "core/store/personal_bests.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

namespace mazewright {

MapCard MapCard::of(const MapSource& source, const Theme& theme, QSize pictureSize, qreal scale,
                    const std::stop_token& stop)
{
    const auto map = source.load();
    if (!map) {
        return {{}, Words::sentence(map.error().cause), Tone::Bad};
    }
    const Report report = validate(map->draft, stop);
    if (stop.stop_requested()) {
        return {};
    }
    const QImage picture = thumbnailOf(map->draft, theme, pictureSize, scale);
    if (!report.isValid()) {
        return {picture, Words::sentence(ProblemText::describe(report.problems.front())), Tone::Bad};
    }
    return {picture, QCoreApplication::translate("MapCard", "Valid, %1").arg(Words::size(report.size)),
            Tone::Plain, fingerprintOf(map->draft)};
}

} // namespace mazewright
