#pragma once

#include "core/files/map_file.h"

#include <QImage>
#include <QObject>

namespace mazewright {

class Board;
class MapDocument;
class NotesBar;

/// Brings a map of any family into the document. It asks what the reader cannot decide, and keeps the bytes
/// so that the notes bar can have them read another way.
class Importer : public QObject {
    Q_OBJECT

public:
    /// Pictures take the theme of `board`. `mayReplace` asks about unsaved work.
    Importer(MapDocument& document, const Board& board, std::function<bool()> mayReplace);

    /// The caller gives it a place in the window.
    NotesBar* bar() const { return m_bar; }
    /// It does not ask about unsaved work. False if the document is as it was, after a message or a cancel.
    bool open(const MapSource& source, const ReadOptions& options = {});

signals:
    /// The user would rather grow a maze in the picture's shape. They have been asked about unsaved work.
    void shapeChosen(const QImage& picture);

private:
    struct Import {
        MapSource source;
        QByteArray bytes;
        ReadOptions options;
        Draft draft;
    };
    enum class Purpose { Choose, CheckPicture, AssignSymbols };

    bool read(Import import);
    /// Asks what the reader could not decide, or offers what else can be done with the file.
    bool recover(Import import, const ReadError& error);
    /// The options that the user chose in the reading dialog, or nothing after a cancel.
    std::optional<ReadOptions> askHowToRead(const Import& import, Purpose purpose, const QString& question,
                                            const std::vector<Interpretation>& readings = {});
    void useAsShape(const Import& import);
    void readAgain(const ReadOptions& options);
    void askForLegend();
    /// True if the user chose the other use that the error offers.
    bool refuse(const MapSource& source, const ReadError& error);

    MapDocument& m_document;
    const Board& m_board;
    std::function<bool()> m_mayReplace;
    NotesBar* m_bar;
    std::optional<Import> m_current;
};

} // namespace mazewright
