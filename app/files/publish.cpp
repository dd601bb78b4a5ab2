#include "app/files/publish.h"

#include "app/files/book_dialog.h"
#include "app/files/file_dialogs.h"
#include "app/picture/puzzle.h"
#include "app/picture/web_page.h"
#include "app/widgets/plain_message_box.h"
#include "app/widgets/progress.h"
#include "core/analysis/figures/difficulty.h"
#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"
#include "core/files/checked_map.h"
#include "core/files/map_set.h"
#include "core/formats/format_table.h"
#include "core/lessons/lesson.h"
#include "core/text/words.h"

#include <QByteArray>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QString>
#include <QStringList>
#include <QWidget>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace mazewright {

namespace {

struct Publishing {
    Q_DECLARE_TR_FUNCTIONS(Publishing)
};

struct ReadSet {
    std::vector<Puzzle> puzzles;
    std::vector<Puzzle> easiestFirst;
    QStringList leftOut;
};

ReadSet readSet(const MapSet& maps, const std::stop_token& stop)
{
    ReadSet set;
    std::multimap<std::int64_t, Puzzle> byPoints;
    for (auto source = maps.begin(); source != maps.end(); ++source) {
        throwIfCancelled(stop);
        if (isLesson(*source)) {
            continue;
        }
        if (const CheckedMap map(*source, {}, stop); map.maze()) {
            set.puzzles.push_back({source->name(), map.loaded()->draft, *map.maze()});
            byPoints.emplace(difficultyPointsOf(map.report(), bestRoute(*map.maze(), stop), stop),
                             set.puzzles.back());
        } else {
            set.leftOut << Words::printable(source->name());
        }
    }
    for (const auto& [points, puzzle] : byPoints) {
        set.easiestFirst.push_back(puzzle);
    }
    return set;
}

/// Nothing if there is no valid map, or the user does not want to go on.
std::optional<ReadSet> validMapsOf(QWidget& parent, const TitledSet& set)
{
    const auto read =
        runCancellably(parent, Publishing::tr("Reading the maps…"), std::bind_front(readSet, set.levels));
    if (read && read->puzzles.empty()) {
        tellOfFailure(parent, Publishing::tr("No Valid Map"),
                      Publishing::tr("“%1” has no valid map.").arg(set.title));
        return std::nullopt;
    }
    if (read && !read->leftOut.isEmpty()) {
        constexpr qsizetype MostNamed = 8;
        QStringList names = read->leftOut.mid(0, MostNamed);
        if (read->leftOut.size() > MostNamed) {
            names << Publishing::tr("%1 more").arg(read->leftOut.size() - MostNamed);
        }
        PlainMessageBox question(
            parent, QMessageBox::Warning, Publishing::tr("Maps Left Out"),
            Publishing::tr("What is not a valid map will be left out: %1.").arg(Words::list(names)),
            QMessageBox::Ok | QMessageBox::Cancel);
        return question.exec() == QMessageBox::Ok ? read : std::nullopt;
    }
    return read;
}

/// Beside a folder's maps, without an extension.
QString suggestionFor(const TitledSet& set)
{
    return QFileInfo(set.levels.front().path()).dir().filePath(asFileName(set.title));
}

} // namespace

QString printBookOf(QWidget& parent, const TitledSet& set)
{
    const std::optional<ReadSet> read = validMapsOf(parent, set);
    if (!read) {
        return {};
    }
    BookDialog dialog(parent, set.title, read->puzzles, read->easiestFirst, suggestionFor(set));
    dialog.exec();
    return dialog.outcome();
}

QString exportWebPageOf(QWidget& parent, const TitledSet& set)
{
    const std::optional<ReadSet> read = validMapsOf(parent, set);
    if (!read) {
        return {};
    }
    const auto page = runCancellably(
        parent, Publishing::tr("Making the page…"),
        [title = set.title, puzzles = read->puzzles](const std::stop_token&) -> Result<QByteArray> {
            if (const QString obstacle = whyNotOnAWebPage(mazesOf(puzzles)); !obstacle.isEmpty()) {
                return Error{ErrorCode::Invalid, {}, Words::sentence(obstacle)};
            }
            return webPageOf(title, puzzles);
        });
    if (page && !*page) {
        tellOfFailure(parent, Publishing::tr("Cannot Export"), page->error().text());
    }
    const QString path = page && *page
                             ? askSavePath(parent, Publishing::tr("Export"), suggestionFor(set) + ".html",
                                           writtenFilters(Format::Kind::WebPage))
                             : QString();
    if (const Format* format = writtenFormatOf(path);
        !path.isEmpty() && (!format || format->kind != Format::Kind::WebPage)) {
        tellOfFailure(parent, Publishing::tr("Cannot Export"),
                      Publishing::tr("“%1” must end in .html.").arg(path));
        return {};
    }
    return !path.isEmpty() && writeOrTell(parent, path, **page) ? Publishing::tr("Exported %1").arg(path)
                                                                : QString();
}

} // namespace mazewright
