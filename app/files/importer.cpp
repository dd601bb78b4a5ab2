#include "app/files/importer.h"

#include "app/board/board.h"
#include "app/files/legend_dialog.h"
#include "app/files/notes_bar.h"
#include "app/files/picture_dialog.h"
#include "app/files/reading_dialog.h"
#include "app/widgets/plain_message_box.h"
#include "app/widgets/progress.h"
#include "core/formats/image.h"
#include "editor/map_document.h"

#include <QPushButton>

namespace mazewright {

Importer::Importer(MapDocument& document, const Board& board, std::function<bool()> mayReplace)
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
        refuse(source, bytes->error());
    }
    return bytes && *bytes && read({source, **bytes, options});
}

bool Importer::read(Import import)
{
    const auto result = runCancellably(
        *m_board.window(), tr("Reading “%1”…").arg(import.source.name()),
        [import](const std::stop_token&) { return import.source.read(import.bytes, import.options); });
    if (!result) {
        return false;
    }
    const ReadResult& map = *result;
    if (!map) {
        return recover(std::move(import), map.error());
    }
    if (map->picture && !confirmPicture(import, *map)) {
        return false;
    }
    m_document.open(import.source, import.bytes, import.options, *map);
    m_bar->present(*map, import.options);
    if (!m_bar->isHidden()) {
        import.draft = map->draft;
        import.symbols = map->symbols;
        m_current = std::move(import);
    }
    return true;
}

bool Importer::recover(Import import, const ReadError& error)
{
    if (!error.readings.empty()) {
        ReadingDialog dialog(*m_board.window(), import.source.name(), error, m_board.theme());
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
        import.options.wall = dialog.wall();
    } else if (!error.symbols.empty()) {
        const std::optional<Assignments> assigned = askForMeanings(import, error.symbols);
        if (!assigned) {
            return false;
        }
        import.options.assigned = *assigned;
    } else if (!refuse(import.source, error)) {
        return false;
    } else if (error.use == ReadError::Use::Shape) {
        useAsShape(import);
        return false;
    } else {
        import.options = {.reading = Reading::Exact};
    }
    return read(std::move(import));
}

bool Importer::confirmPicture(const Import& import, const LoadedMap& map)
{
    QWidget& window = *m_board.window();
    const auto overlay =
        runCancellably(window, tr("Drawing the picture…"),
                       [bytes = import.bytes, map, size = PictureDialog::pictureSizeOver(window),
                        scale = window.devicePixelRatio()](const std::stop_token&) {
                           const auto picture = decodeImage(bytes);
                           return picture ? PictureDialog::overlayOf(*picture, map, size, scale) : QImage();
                       });
    const int answer =
        overlay ? PictureDialog(window, import.source.name(), map, *overlay).exec() : QDialog::Rejected;
    if (answer == PictureDialog::UseAsShape) {
        useAsShape(import);
    }
    return answer == QDialog::Accepted;
}

void Importer::useAsShape(const Import& import)
{
    const auto picture =
        runCancellably(*m_board.window(), tr("Reading “%1”…").arg(import.source.name()),
                       [bytes = import.bytes](const std::stop_token&) { return decodeImage(bytes); });
    if (picture && *picture) {
        emit shapeChosen(**picture);
    }
}

std::optional<Assignments> Importer::askForMeanings(const Import& import, const FileSymbols& symbols)
{
    const auto readWith = [import](const Assignments& assigned) {
        return import.source.read(import.bytes, {.assigned = assigned});
    };
    LegendDialog dialog(*m_board.window(), symbols, readWith, m_board.theme());
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.assignments()) : std::nullopt;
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
    const Import import = *m_current;
    if (const std::optional<Assignments> assigned = askForMeanings(import, import.symbols);
        assigned && m_current) {
        readAgain({.assigned = *assigned});
    }
}

bool Importer::refuse(const MapSource& source, const ReadError& error)
{
    const bool isShape = error.use == ReadError::Use::Shape;
    PlainMessageBox message(*m_board.window(), isShape ? QMessageBox::Information : QMessageBox::Critical,
                            tr("Cannot Open"), tr("Cannot open “%1”: %2.").arg(source.text(), error.cause));
    QPushButton* other = nullptr;
    if (error.use != ReadError::Use::None) {
        other = message.addButton(isShape ? tr("&Grow a Maze in Its Shape…") : tr("Open as &Typed"),
                                  QMessageBox::ActionRole);
        other->setObjectName("other-use");
        message.setDefaultButton(QMessageBox::Ok);
        message.setEscapeButton(QMessageBox::Ok);
    }
    message.exec();
    return other && message.clickedButton() == other;
}

} // namespace mazewright
