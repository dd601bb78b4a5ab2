#pragma once

#include "core/base/one_of.h"
#include "core/map/draft.h"

#include <QList>
#include <QStringList>

#include <optional>
#include <vector>

namespace mazewright {

/// What a reader assumed, skipped or padded. NoteText puts each into words.
namespace notes {

struct ReadAsUtf16 {};
struct SkippedBlankLines {
    qsizetype count = 0;
};
struct SkippedLines {
    qsizetype first = 1;
    qsizetype last = 1;
    /// The beginning of the first.
    QString text;
};
struct SkippedDoubleSpacing {};
struct SkippedRowNumbers {};
struct DroppedTrailingBlanks {
    qsizetype rows = 0;
};
struct BlankColumns {
    enum class Fate { DroppedAtTheLeft, DroppedAtTheRight, KeptAtTheRight };

    Fate fate = Fate::DroppedAtTheLeft;
    int count = 0;
};
struct PaddedRows {
    std::vector<int> rows;
};
struct ReadWithLegend {
    /// Each character or field of the file, and the map symbol that it stands for.
    std::vector<std::pair<QString, Symbol>> meanings;
    /// Of the program that writes such files, if there is one.
    QString name;
    /// Whether one of the characters could be a piece instead.
    bool offersPieces = false;
    /// Whether wall and floor were told apart by the border.
    bool isFromBorder = false;
};
struct ReadAssigned {
    /// Each character, field or tile number that the user gave a meaning.
    std::vector<std::pair<QString, Symbol>> meanings;
};
struct NoKnownLegend {};
struct ReadTable {
    Symbol separator = U',';
};
struct ShowsOddFields {};
struct ReadLists {};
struct ReadStrings {};
struct ReadStringOfLines {};
struct ReadNotebook {
    /// Counted from one, among the cells with code.
    int cell = 1;
};
struct ReadArray {};
struct ReadRooms {
    enum class Layout { Hexadecimal, Pyamaze, Micromouse, Numbers };

    Layout layout = Layout::Hexadecimal;
    Size rooms;
};
struct ChoseGoal {
    Cell exit;
    int rooms = 0;
};
struct ReadTileLayers {
    QStringList names;
    /// What the cells without a tile became, if there are any.
    std::optional<Symbol> empty;
};
struct TookLargestList {
    int count = 0;
    qsizetype line = 1;
};
struct TookAsWall {
    int value = 1;
};
struct ReadDrawing {
    Size rooms;
};
struct ReadImage {
    double pixelsPerCell = 1;
};
struct ReadImageOfRooms {
    Size rooms;
};
struct ReadColours {
    /// Green as the start, and red as the exit.
    bool hasMarks = false;
};
struct TrimmedMargin {};
struct ReadCarriedMap {};
struct ReadWebPage {};
struct IgnoredCarriedMap {};
struct ReplacedBadBytes {
    qsizetype line = 1;
};
struct IgnoredTiles {
    QStringList numbers;
};
struct ReadEverySecondCharacter {};
struct PlacedMarkers {
    std::vector<std::pair<Cell, Symbol>> markers;
    bool areOpenings = false;
};
struct UnknownField {
    QString name;
};

} // namespace notes

using Note =
    OneOf<notes::ReadAsUtf16, notes::SkippedBlankLines, notes::SkippedLines, notes::SkippedDoubleSpacing,
          notes::SkippedRowNumbers, notes::DroppedTrailingBlanks, notes::BlankColumns, notes::PaddedRows,
          notes::ReadWithLegend, notes::NoKnownLegend, notes::ReadTable, notes::ShowsOddFields,
          notes::ReadLists, notes::ReadStrings, notes::TookLargestList, notes::TookAsWall, notes::ReadDrawing,
          notes::ReadImage, notes::TrimmedMargin, notes::ReadCarriedMap, notes::ReadWebPage,
          notes::ReadEverySecondCharacter, notes::PlacedMarkers, notes::UnknownField, notes::ReadAssigned,
          notes::ReadStringOfLines, notes::ReadNotebook, notes::ReadArray, notes::ReadRooms, notes::ChoseGoal,
          notes::ReadTileLayers, notes::ReadImageOfRooms, notes::ReadColours, notes::IgnoredCarriedMap,
          notes::ReplacedBadBytes, notes::IgnoredTiles>;
using Notes = QList<Note>;

} // namespace mazewright
