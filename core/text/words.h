#pragma once

#include "core/map/action.h"
#include "core/map/cost.h"
#include "core/map/draft.h"

#include <QCoreApplication>
#include <QString>

namespace mazewright {

/// The names, numbers and lists that messages take as arguments.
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
    /// "8 moves", as a label by itself. A sentence has its own "%n move(s)".
    static QString moves(int count);
    static QString direction(Direction direction);
    /// "Right", or for a step of several letters "up-right".
    static QString direction(Action action);
    /// "right" or "up-right", for the middle of a sentence.
    static QString step(Action action);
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
    /// For a name that stands at the start of a label.
    static QString capitalised(QString text);
    /// Gives a capital and a full stop to a statement that is complete without them: a headline, or a
    /// diagnostic, which the commands print in lower case as a compiler does. Never pass it a fragment.
    static QString sentence(const QString& statement);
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
