#include "app/files/importer.h"

#include "app/board/board.h"
#include "app/files/legend_dialog.h"
#include "app/files/notes_bar.h"
#include "app/files/reading_dialog.h"
#include "app/widgets/plain_message_box.h"
#include "app/widgets/progress.h"
#include "editor/document.h"

namespace mazewright {

Importer::Importer(Document& document, const Board& board, std::function<bool()> mayReplace)
    : m_document(document), m_board(board), m_mayReplace(std::move(mayReplace)), m_bar(new NotesBar)
{
    connect(m_bar, &NotesBar::readingChosen, this, &Importer::readAgain);
    connect(m_bar, &NotesBar::legendRequested, this, &Importer::askForLegend);
    connect(&document.map(), &MapModel::replaced, this, [this] {
        m_bar->hide();
        m_current.reset();
    });
}

bool Importer::open(const MapSource& source, const ReadOptions& options)
{
    const auto bytes = runCancellably(*m_board.window(), tr("Reading “%1”…").arg(source.name()),
                                      [source](const std::stop_token&) { return source.readBytes(); });
    if (bytes && !*bytes) {
        refuse(source, bytes->error().cause);
    }
    return bytes && *bytes && read({source, **bytes, options});
}

bool Importer::read(Import import)
{
    const auto result =
        runCancellably(*m_board.window(), tr("Reading “%1”…").arg(import.source.name()),
                       [import](const std::stop_token&) { return readMap(import.bytes, import.options); });
    if (!result) {
        return false;
    }
    const ReadResult& map = *result;
    if (!map && map.error().code == ReadError::Code::Ambiguous) {
        ReadingDialog dialog(*m_board.window(), import.source.name(), map.error(), m_board.theme());
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
        import.options.wall = dialog.wall();
        return read(import);
    }
    if (!map) {
        refuse(import.source, map.error().cause);
        return false;
    }
    m_document.open(import.source, import.options, *map);
    m_bar->present(*map, import.options);
    if (!m_bar->isHidden()) {
        import.draft = map->draft;
        m_current = std::move(import);
    }
    return true;
}

void Importer::readAgain(const ReadOptions& options)
{
    const Import import{m_current->source, m_current->bytes, options};
    if (m_document.draft() == m_current->draft || m_mayReplace()) {
        read(import);
    }
}

void Importer::askForLegend()
{
    // With a legend in force, the draft no longer holds the file's own characters.
    const auto read =
        runCancellably(*m_board.window(), tr("Reading “%1”…").arg(m_current->source.name()),
                       [bytes = m_current->bytes](const std::stop_token&) { return readMap(bytes); });
    if (!read || !m_current) {
        return;
    }
    const ReadResult& typed = *read;
    LegendDialog dialog(*m_board.window(), typed ? typed->draft : m_current->draft,
                        m_current->options.legend.value_or(knownLegends().front()), m_board.theme());
    if (dialog.exec() == QDialog::Accepted) {
        readAgain({.legend = dialog.legend()});
    }
}

void Importer::refuse(const MapSource& source, const QString& cause)
{
    PlainMessageBox(*m_board.window(), QMessageBox::Critical, tr("Cannot Open"),
                    tr("Cannot open “%1”: %2.").arg(source.text(), cause))
        .exec();
}

} // namespace mazewright
