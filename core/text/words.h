#pragma once

#include "core/map/action.h"
#include "core/map/cost.h"
#include "core/map/draft.h"

#include <QCoreApplication>
#include <QString>

namespace mazewright {

/// The small phrases that sentences are built from.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// "(2, 5)", counted from one.
    static QString cell(Cell cell);
    /// From "2,5", "2 5" or "(2, 5)".
    static std::optional<Cell> parseCell(const QString& text);
    /// "(2, 2), (2, 6) and 3 more", where `total` counts cells that may not all be in `cells`.
    static QString cells(const std::vector<Cell>& cells, std::int64_t total);
    /// "5×7".
    static QString size(Size size);
    /// "12,345".
    static QString number(std::int64_t value);
    /// The same, with two decimals unless it is whole.
    static QString cost(Cost cost);
    /// `one` for 1, and otherwise `many` with the number in place of %1.
    static QString counted(std::int64_t count, const QString& one, const QString& many);
    static QString moves(std::int64_t count);
    static QString direction(Direction direction);
    /// "Right", or for a step of several letters "up-right".
    static QString direction(Action action);
    static QStringList directions(const std::vector<Action>& actions);
    /// "→", "↗", or for a longer step its letters.
    static QString arrow(Action action);
    /// A symbol in quotes, with its code where it could be mistaken or cannot be seen.
    static QString symbol(Symbol symbol);
    /// "wall", "floor", "start", "exit", or what else stands in a cell.
    static QString content(std::optional<Symbol> symbol);
    /// "a, b and c".
    static QString list(const QStringList& items);
    /// "a, b or c".
    static QString alternatives(const QStringList& items);
    static QString capitalised(QString text);
    /// With a capital and a full stop.
    static QString sentence(const QString& clause);
    /// A user's text with its control characters spelled out, so that they cannot act on a terminal.
    static QString printable(const QString& text, QStringView keptControls = {});
    /// A file's name with each byte that is not UTF-8 spelled out, as in "jos\xE9".
    static QString fileName(const QString& name);
    /// A user's text, less what a file's name cannot have.
    static QString asFileName(const QString& text);
    /// The printable beginning of a user's text, with an ellipsis if it is longer or `goesOn`.
    static QString excerpt(const QString& text, bool goesOn = false);
};

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace mazewright
