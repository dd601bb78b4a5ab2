#include "app/files/reading_preview.h"

#include "app/files/picture_overlay.h"
#include "app/picture/thumbnail.h"
#include "core/base/cancellation.h"
#include "core/formats/image.h"
#include "core/text/note_text.h"
#include "core/text/problem_text.h"
#include "core/text/words.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct ReadingText {
    Q_DECLARE_TR_FUNCTIONS(ReadingText)
};

/// A line for each thing that it settles.
QString titleOfReading(const Interpretation& reading)
{
    QStringList lines;
    if (reading.wall) {
        lines << ReadingText::tr("%1 is wall").arg(*reading.wall);
    }
    for (const auto& [text, meaning] : reading.assigned) {
        lines << Words::capitalised(
            ReadingText::tr("%1 is %2").arg(NoteText::quoted(text), Words::content(meaning)));
    }
    if (reading.start) {
        lines << ReadingText::tr("Start at %1").arg(Words::cell(*reading.start));
    }
    if (reading.exit) {
        lines << ReadingText::tr("Exit at %1").arg(Words::cell(*reading.exit));
    }
    return lines.join('\n');
}

/// While symbols have no meaning, the commonest is shown as floor and the rest as wall, to bring out the
/// pattern.
Interpretation sketchOf(const FileSymbols& symbols)
{
    Interpretation sketch;
    for (const FileSymbol& symbol : symbols) {
        if (!symbol.meaning) {
            sketch.assigned.push_back(
                {symbol.text, &symbol == &symbols.front() ? symbols::Floor : symbols::Wall});
        }
    }
    return sketch;
}

} // namespace

ReadingPreview ReadingPreviewer::previewOf(const ReadOptions& options, const std::stop_token& stop) const
{
    ReadingPreview preview{options};
    const ReadResult map = source.read(bytes, options);
    if (!map) {
        const ReadError& error = map.error();
        const ReadResult sketch = source.read(
            bytes, options.with(error.readings.empty() ? sketchOf(error.symbols) : error.readings.front()));
        preview.picture = thumbnailOf(sketch ? sketch->draft : Draft(), theme, pictureSize, scale);
        preview.verdict = Words::sentence(error.cause);
        preview.symbols = error.symbols;
        return preview;
    }
    preview.isReadable = true;
    preview.symbols = map->symbols;
    const Report report = map->report(stop);
    preview.verdict = report.isValid() || report.problems.empty()
                          ? ReadingText::tr("The map is valid.")
                          : Words::sentence(ProblemText::describe(report.problems.front()));
    if (!map->picture) {
        preview.picture = thumbnailOf(map->draft, theme, pictureSize, scale);
    } else if (const auto picture = decodeImage(bytes)) {
        preview.picture = overlayOf(*picture, *map, pictureSize, scale);
        preview.verdict = NoteText::forWindow(map->notes) + ' ' + preview.verdict;
    }
    return preview;
}

std::vector<ReadingPreview> ReadingPreviewer::previewsOf(const ReadOptions& options,
                                                         const std::vector<Interpretation>& readings,
                                                         const std::stop_token& stop) const
{
    std::vector<ReadingPreview> previews;
    for (const Interpretation& reading : readings.empty() ? std::vector<Interpretation>(1) : readings) {
        throwIfCancelled(stop);
        previews.push_back(previewOf(options.with(reading), stop));
        previews.back().title = titleOfReading(reading);
    }
    return previews;
}

} // namespace mazewright
