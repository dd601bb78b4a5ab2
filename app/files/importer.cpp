#include "app/files/importer.h"

#include "app/board/board.h"
#include "app/files/notes_bar.h"
#include "app/files/reading_dialog.h"
#include "app/widgets/plain_message_box.h"
#include "app/widgets/progress.h"
#include "core/formats/image.h"
#include "core/text/words.h"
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
    if (map->picture) {
        const QString question = tr("“%1” was read as %2 cells. The walls that were found are tinted blue.")
                                     .arg(import.source.name(), Words::size(map->draft.extent()));
        if (!askHowToRead(import, Purpose::CheckPicture, question)) {
            return false;
        }
    }
    m_document.open(import.source, import.bytes, import.options, *map);
    m_bar->present(*map, import.options);
    if (!m_bar->isHidden()) {
        import.draft = map->draft;
        m_current = std::move(import);
    }
    return true;
}

bool Importer::recover(Import import, const ReadError& error)
{
    if (error.code == ReadError::Code::Ambiguous) {
        const QString question =
            tr("“%1” can be read in more than one way: %2.").arg(import.source.name(), error.cause);
        const std::optional<ReadOptions> chosen =
            askHowToRead(import, Purpose::Choose, question, error.readings);
        if (!chosen) {
            return false;
        }
        import.options = *chosen;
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

std::optional<ReadOptions> Importer::askHowToRead(const Import& import, Purpose purpose,
                                                  const QString& question,
                                                  const std::vector<Interpretation>& readings)
{
    QWidget& window = *m_board.window();
    const ReadingPreviewer previewer{
        import.source, import.bytes, m_board.theme(),
        ReadingDialog::pictureSizeOver(window, readings.size(), purpose == Purpose::CheckPicture),
        window.devicePixelRatio()};
    const auto previews =
        runCancellably(window, tr("Drawing “%1”…").arg(import.source.name()),
                       [previewer, options = import.options, readings](const std::stop_token& stop) {
                           return previewer.previewsOf(options, readings, stop);
                       });
    if (!previews) {
        return std::nullopt;
    }
    ReadingDialog dialog(window, question, previewer, *previews);
    if (purpose == Purpose::CheckPicture) {
        dialog.offerUseAsShape();
    } else if (purpose == Purpose::AssignSymbols) {
        dialog.unfoldSymbols();
    }
    const int answer = dialog.exec();
    if (answer == ReadingDialog::UseAsShape) {
        useAsShape(import);
    }
    return answer == QDialog::Accepted ? std::optional(dialog.chosenOptions()) : std::nullopt;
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
    const QString question = tr("What do the symbols of “%1” stand for?").arg(import.source.name());
    const std::optional<ReadOptions> chosen = askHowToRead(import, Purpose::AssignSymbols, question);
    if (chosen && m_current) {
        readAgain(*chosen);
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
