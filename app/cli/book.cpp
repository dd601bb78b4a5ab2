
#include "app/picture/book.h"

#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/picture/paper.h"
#include "core/files/map_set.h"

#include <QByteArray>
#include <QCommandLineOption>
#include <QPagedPaintDevice>
#include <QString>
#include <Qt>

#include <algorithm>

namespace mazewright::cli {

namespace {

struct BookCommand {
    Q_DECLARE_TR_FUNCTIONS(BookCommand)
};

/// Empty unless the sources are one set that has a title of its own.
QString titleOfSet(const std::vector<MapSource>& sources)
{
    const std::optional<TitledSet> set = sources.size() == 1 ? setNamedBy(sources.front()) : std::nullopt;
    return set && set->hasOwnTitle ? set->title : QString();
}

} // namespace

ExitStatus book(CommandLine& line)
{
    const QCommandLineOption titleOption(
        "title", BookCommand::tr("For the title page. A set's own title by default."), "TEXT");
    const QCommandLineOption perPageOption("per-page", BookCommand::tr("Puzzles on a page. One by default."),
                                           "1|2|4", "1");
    if (const auto finished = line.parse(CommandLine::Maps::ManyOrFolders,
                                         {pdfOutputOption(), titleOption, perPageOption, paperOption()})) {
        return *finished;
    }
    const QString path = line.value(pdfOutputOption());
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        return line.usageError(BookCommand::tr("Name a PDF file with -o, such as -o book.pdf."));
    }
    const int perPage = line.value(perPageOption).toInt();
    if (std::ranges::count(Book::PerPageChoices, perPage) == 0) {
        return line.usageError(
            BookCommand::tr("--per-page: “%1” is not 1, 2 or 4.").arg(line.value(perPageOption)));
    }
    const auto paper = paperOf(line);
    if (!paper) {
        return line.usageError(paper.error());
    }
    const auto puzzles = puzzlesOf(line, line.maps());
    if (!puzzles) {
        return puzzles.error();
    }
    const Book pages{line.value(titleOption).isEmpty() ? titleOfSet(line.maps()) : line.value(titleOption),
                     *puzzles, perPage, *paper};
    const QByteArray pdf =
        pdfOf(pages.title, *paper, [&](QPagedPaintDevice& device) { pages.print(device); });
    return line.write(path, pdf) ? ExitStatus::Success : ExitStatus::Trouble;
}

} // namespace mazewright::cli
