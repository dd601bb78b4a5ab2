#include "core/text/note_text.h"

#include "core/text/words.h"

namespace mazewright {

namespace {

class NoteWording {
    Q_DECLARE_TR_FUNCTIONS(NoteText)

public:
    bool namesOptions = false;

    QString operator()(notes::ReadAsUtf16) const { return tr("read as UTF-16"); }
    QString operator()(notes::SkippedDoubleSpacing) const
    {
        return tr("skipped the blank lines of double spacing");
    }
    QString operator()(notes::SkippedRowNumbers) const { return tr("skipped the column of row numbers"); }
    QString operator()(notes::ReadLists) const { return tr("read the rows from lists in brackets"); }
    QString operator()(notes::ReadStrings) const { return tr("read the rows from quoted strings"); }
    QString operator()(notes::ReadStringOfLines) const
    {
        return tr("read the rows from a string of several lines");
    }
    QString operator()(notes::ReadArray) const { return tr("read a NumPy array"); }
    QString operator()(notes::ReadWebPage) const
    {
        return tr("read the map that Mazewright stored in the web page");
    }
    QString operator()(notes::ReadCarriedMap) const
    {
        return tr("read the map that Mazewright stored in the picture");
    }
    QString operator()(notes::ReadEverySecondCharacter) const
    {
        return tr("took every second character as a cell, as the columns between are blank");
    }
    QString operator()(notes::TrimmedMargin) const { return tr("trimmed its light margin"); }

    QString operator()(notes::ShowsOddFields) const
    {
        return tr("an empty field is shown as ∅, and one of several characters as …");
    }

    QString operator()(notes::SkippedBlankLines note) const
    {
        return tr("skipped %n blank line(s) outside the map", nullptr, note.count);
    }

    QString operator()(const notes::SkippedLines& note) const
    {
        const QString quote = Words::excerpt(note.text, note.last > note.first);
        return note.last == note.first
                   ? tr("skipped line %1 (“%2”)").arg(QString::number(note.first), quote)
                   : tr("skipped lines %1 to %2 (“%3”)")
                         .arg(QString::number(note.first), QString::number(note.last), quote);
    }

    QString operator()(notes::DroppedTrailingBlanks note) const
    {
        return tr("dropped blanks from the end(s) of %n row(s)", nullptr, note.rows);
    }

    QString operator()(notes::BlankColumns note) const
    {
        using enum notes::BlankColumns::Fate;
        if (note.fate == DroppedAtTheLeft) {
            return tr("dropped %n blank column(s) at the left", nullptr, note.count);
        }
        return note.fate == DroppedAtTheRight
                   ? tr("dropped %n blank column(s) at the right", nullptr, note.count)
                   : tr("kept %n blank column(s) at the right as floor", nullptr, note.count);
    }

    QString operator()(const notes::PaddedRows& note) const
    {
        constexpr std::size_t MaxNamed = 100;
        QStringList numbers;
        for (std::size_t index = 0; index < std::min(note.rows.size(), MaxNamed); ++index) {
            numbers << QString::number(toPosition({note.rows[index], 0}).row);
        }
        if (note.rows.size() > MaxNamed) {
            numbers << tr("%1 more").arg(note.rows.size() - MaxNamed);
        }
        return tr("padded row(s) %1 with floor", nullptr, note.rows.size()).arg(Words::list(numbers));
    }

    QString operator()(const notes::ReadWithLegend& note) const
    {
        QStringList meanings;
        for (const auto& [character, meaning] : note.meanings) {
            //: An item in a list. %1 is a symbol of the file, and %2 such as "wall".
            meanings << tr("%1 as %2").arg(NoteText::quoted(character), Words::content(meaning));
        }
        if (note.isFromBorder) {
            return (namesOptions ? tr("read %1, going by the border (--as corrects that)")
                                 : tr("read %1, going by the border"))
                .arg(Words::list(meanings));
        }
        if (note.name.isEmpty()) {
            return tr("read %1").arg(Words::list(meanings));
        }
        return (note.offersPieces && namesOptions ? tr("read %1 (%2; --pieces makes it a level)")
                                                  : tr("read %1 (%2)"))
            .arg(Words::list(meanings), note.name);
    }

    QString operator()(const notes::ReadAssigned& note) const
    {
        QStringList meanings;
        for (const auto& [text, meaning] : note.meanings) {
            //: An item in a list. %1 is a symbol of the file, and %2 such as "wall".
            meanings << tr("%1 as %2").arg(NoteText::quoted(text), Words::content(meaning));
        }
        return tr("took %1, as assigned").arg(Words::list(meanings));
    }

    QString operator()(notes::ReadNotebook note) const
    {
        return tr("read code cell %1 of the notebook").arg(note.cell);
    }

    QString operator()(notes::ReadRooms note) const
    {
        using enum notes::ReadRooms::Layout;
        const QString layout = note.layout == Hexadecimal ? tr("hexadecimal")
                               : note.layout == Pyamaze   ? tr("pyamaze")
                               : note.layout == Numbers   ? tr("a number a room")
                                                          : tr("micromouse");
        return tr("read the walls of %1 rooms (%2), which became cells").arg(Words::size(note.rooms), layout);
    }

    QString operator()(notes::ChoseGoal note) const
    {
        return tr("put the exit at %1, the nearest of the goal's %n room(s)", nullptr, note.rooms)
            .arg(Words::cell(note.exit));
    }

    QString operator()(const notes::ReadTileLayers& note) const
    {
        const QString names = Words::excerpt(note.names.join(", "));
        if (!note.empty) {
            return tr("read the tile layer(s) “%1”", nullptr, note.names.size()).arg(names);
        }
        //: %2 is such as "floor".
        return tr("read the tile layer(s) “%1”, with %2 where they have no tile", nullptr, note.names.size())
            .arg(names, Words::content(note.empty));
    }

    QString operator()(const notes::IgnoredTiles& note) const
    {
        return tr("left out the tiles that have no meaning and share their cells with others (%1)")
            .arg(Words::excerpt(note.numbers.join(", ")));
    }

    QString operator()(notes::IgnoredCarriedMap) const
    {
        return tr("left out the map that Mazewright stored in the picture, as the picture has changed since");
    }

    QString operator()(notes::ReplacedBadBytes note) const
    {
        return tr("line %1 has bytes that are not UTF-8 text; save the file as UTF-8").arg(note.line);
    }

    QString operator()(notes::ReadImageOfRooms note) const
    {
        return tr("read an image of %1 rooms, whose walls became cells").arg(Words::size(note.rooms));
    }

    QString operator()(notes::ReadColours note) const
    {
        return note.hasMarks ? tr("took the green mark as the start and the red one as the exit")
                             : tr("took what is drawn in colour as floor");
    }

    QString operator()(notes::NoKnownLegend) const
    {
        return namesOptions ? tr("no known legend explains its characters (--legend gives one)")
                            : tr("no known legend explains its characters");
    }

    QString operator()(notes::ReadTable note) const
    {
        return tr("read a table with %1 between the cells").arg(Words::symbol(note.separator));
    }

    QString operator()(notes::TookLargestList note) const
    {
        return tr("took the largest of %n list(s), which begins on line %1", nullptr, note.count)
            .arg(note.line);
    }

    QString operator()(notes::TookAsWall note) const
    {
        const QString pattern = namesOptions ? tr("took %1 as wall and %2 as floor (--wall %2 reverses that)")
                                             : tr("took %1 as wall and %2 as floor");
        return pattern.arg(note.value).arg(1 - note.value);
    }

    QString operator()(notes::ReadDrawing note) const
    {
        return tr("read a drawing of %1 rooms, whose walls became cells").arg(Words::size(note.rooms));
    }

    QString operator()(notes::ReadImage note) const
    {
        return tr("read an image with dark as wall, at %1 px a cell").arg(note.pixelsPerCell, 0, 'g', 3);
    }

    QString operator()(const notes::PlacedMarkers& note) const
    {
        QStringList placed;
        for (const auto& [cell, marker] : note.markers) {
            //: An item in a list. %1 is "start" or "exit", and %2 a cell.
            placed << tr("the %1 at %2").arg(Words::content(marker), Words::cell(cell));
        }
        return (note.areOpenings ? tr("put %1, the openings of the border")
                                 : tr("put %1, as the file marks none"))
            .arg(Words::list(placed));
    }

    QString operator()(const notes::UnknownField& note) const
    {
        return tr("kept the unknown field “%1”, which has no effect").arg(Words::excerpt(note.name));
    }
};

QStringList clausesFor(const Notes& all, NoteWording wording)
{
    QStringList clauses;
    for (const Note& note : all) {
        note.visit([&](const auto& content) { clauses << wording(content); });
    }
    return clauses;
}

} // namespace

QStringList NoteText::forCommandLine(const Notes& all)
{
    return clausesFor(all, {.namesOptions = true});
}

QString NoteText::forWindow(const Notes& all)
{
    return Words::sentence(clausesFor(all, {}).join("; "));
}

QString NoteText::quoted(const QString& text)
{
    const std::u32string characters = text.toStdU32String();
    return characters.empty()       ? tr("the empty field")
           : characters.size() == 1 ? Words::symbol(characters.front())
                                    : tr("“%1”").arg(Words::excerpt(text));
}

} // namespace mazewright
