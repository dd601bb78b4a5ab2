#pragma once

#include "core/map/draft.h"
#include "core/text/error.h"

#include <QStringList>

#include <optional>

namespace mazewright {

constexpr qsizetype MaxFileBytes = qsizetype{64} << 20;

/// A line and a column of a file, both counted from one.
struct FilePlace {
    qsizetype line = 1;
    qsizetype column = 1;
};

/// A character, a field or a tile number of a file.
struct FileSymbol {
    QString text;
    std::int64_t count = 0;
    /// What it was read as, if anything.
    std::optional<Symbol> meaning;
};

/// The commonest first.
using FileSymbols = std::vector<FileSymbol>;

/// What the user says that a character, a field or a tile number stands for.
struct Assignment {
    QString text;
    /// One of the four map symbols.
    Symbol meaning = symbols::Floor;

    /// From "4=#" or "4=wall".
    static std::optional<Assignment> parse(const QString& given);
    QString toText() const { return text + '=' + QChar(meaning); }

    bool operator==(const Assignment&) const = default;
};

using Assignments = std::vector<Assignment>;

/// One way to read an ambiguous file, as the options that choose it.
struct Interpretation {
    std::optional<int> wall;
    Assignments assigned;
    std::optional<Cell> start;
    std::optional<Cell> exit;

    /// As they are added to a command.
    QStringList arguments() const;
};

/// Why a file gave no draft at all.
struct ReadError {
    enum class Code { Unreadable, TooLarge, Ambiguous };
    /// What the file is still good for: to be opened as typed, or as a shape to grow a maze in.
    enum class Use { None, Text, Shape };

    Code code = Code::Unreadable;
    /// A clause in lower case. It does not name the file, which the caller knows.
    QString cause;
    std::optional<FilePlace> place;
    /// Ambiguous: the ways to read it, the likeliest first. There may be none to offer.
    std::vector<Interpretation> readings;

    /// What to do about it on the command line, where the window asks instead. A clause, or nothing.
    QString option;
    /// Ambiguous: the symbols of a map, of which some have no meaning.
    FileSymbols symbols;
    Use use = Use::None;

    /// The name that the command line prints. Scripts rely on it.
    QString codeName() const
    {
        return std::array{"unreadable", "too-large", "ambiguous"}[static_cast<int>(code)];
    }
    /// For a file that is not read as a map, and so has no readings to choose from.
    Error toError() const;
    QString causeWithOption() const { return option.isEmpty() ? cause : cause + "; " + option; }
};

ReadError fileTooLarge();
/// `line` is that of the first row too many.
ReadError tooManyRows(qsizetype line);
ReadError tooManyColumns(FilePlace place);
/// For a file that states its size.
ReadError tooManyCells(std::int64_t rows, std::int64_t cols);

} // namespace mazewright
