#pragma once

#include "core/analysis/proof/validation.h"
#include "core/base/result.h"
#include "core/formats/legend.h"
#include "core/formats/read_error.h"
#include "core/text/note.h"

#include <functional>
#include <map>
#include <stop_token>

namespace mazewright {

enum class Reading {
    /// Whichever family of files explains the content.
    Detect,
    /// Only the native format, in the forms that every editor saves it in: blank lines around the map and
    /// blanks after a row are dropped.
    Native,
    /// Every line is a row and every character a cell, as in the text pane.
    Exact,
};

struct ReadOptions {
    Reading reading = Reading::Detect;
    std::optional<Legend> legend;
    /// The value of a matrix that is wall: 0 or 1.
    std::optional<int> wall;
    /// They override the file's markers.
    std::optional<Cell> start;
    std::optional<Cell> exit;
    /// Reads rows of symbols as a level, though the first line does not say that they are one. FrozenLake's
    /// holes become pits.
    bool hasPieces = false;
    /// They come before any legend. Of two for the same text, the later counts.
    Assignments assigned;
    /// Where the file is, for the tile sets that it refers to. Empty if it is in none.
    QString folder;
    /// It takes the place of a level's own, and makes a plain map a level.
    std::optional<Movement> movement;

    ReadOptions with(const Interpretation& chosen) const;
    bool operator==(const ReadOptions&) const = default;
};

/// Where the cells of a map lie in a picture: the pixel at which each begins, and at which the last ends.
struct PictureGrid {
    std::vector<double> across;
    std::vector<double> down;
};

struct LoadedMap {
    Draft draft;
    Notes notes;
    /// Where a cell stood in the file. It is empty for an image.
    std::function<FilePlace(Cell)> placeOf;
    /// False if saving would replace the file by one in another form.
    bool mayOverwrite = true;
    /// Whether Reading::Exact would give another draft.
    bool differsFromText = false;
    /// Whether it has strays that are characters of the file, to which the user could give a meaning.
    bool wantsLegend = false;
    /// Whether those are more likely another program's symbols than typing mistakes in a native map.
    bool isForeign = false;
    /// Whether ReadOptions::hasPieces would make a level of it.
    bool offersPieces = false;
    /// Listed unless the file is in the native symbols, without a stray.
    FileSymbols symbols;
    /// Set if it was made out in a picture.
    std::optional<PictureGrid> picture;
    /// Set for a matrix: the value that was taken as wall.
    std::optional<int> wall;
    /// A start or an exit that was given by an option or a Tiled object, and could not be placed.
    std::vector<Problem> blocked;
    /// The warning that the file has fewer rows than it says.
    std::optional<Problem> cutShort;
    /// Those of the StandIns that the file itself does not have, and so no message may quote.
    std::u32string standIns;
    /// The line of each of a level's fields, by its name.
    std::map<std::string, qsizetype> fieldLines;

    /// The report on the draft, with what only the reader knows: a blocked marker is not just a missing one.
    Report report(const std::stop_token& stop = {}) const;
    /// A clause on the option that would solve the problem, or nothing.
    QString optionFor(const Problem& problem) const;
};

using ReadResult = Result<LoadedMap, ReadError>;
/// What the reader of one format gives: nothing if it does not recognise the file.
using Recognised = std::optional<ReadResult>;

/// The one way from bytes to a draft. An invalid map is not an error: it is validation that judges it.
/// An ambiguous file has up to four readings, none of which leaves another question.
ReadResult readMap(const QByteArray& bytes, const ReadOptions& options = {});

} // namespace mazewright
