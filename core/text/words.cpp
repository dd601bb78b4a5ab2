#include "core/text/words.h"

#include "core/map/route.h"
#include "core/text/phrases.h"

#include <QLocale>
#include <QRegularExpression>

namespace mazewright {
namespace {

QString codeOf(char32_t codePoint)
{
    return "U+" + QString::number(static_cast<uint>(codePoint), 16).toUpper().rightJustified(4, '0');
}

} // namespace

QString Words::cell(Cell cell)
{
    const Position position = toPosition(cell);
    return QStringLiteral("(%1, %2)").arg(position.row).arg(position.col);
}

std::optional<Cell> Words::parseCell(const QString& text)
{
    if (text.isEmpty()) {
        return std::nullopt;
    }
    const auto match =
        QRegularExpression(R"(^\s*\(?\s*([0-9]{1,9})\s*[, ]\s*([0-9]{1,9})\s*\)?\s*$)").match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return toCell({match.captured(1).toInt(), match.captured(2).toInt()});
}

QString Words::cells(const std::vector<Cell>& cells, std::int64_t total)
{
    constexpr qsizetype MaxNamed = 3;
    QStringList items;
    while (items.size() < std::min<qsizetype>(MaxNamed, std::ssize(cells))) {
        items << cell(cells[items.size()]);
    }
    if (total > items.size()) {
        items << phrase("and-more").arg(number(total - items.size()));
    }
    return list(items);
}

QString Words::size(Size size)
{
    return QStringLiteral("%1×%2").arg(size.rows).arg(size.cols);
}

QString Words::number(std::int64_t value)
{
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(value));
}

QString Words::cost(Cost cost)
{
    return cost.isWhole() ? number(cost.roundedDown())
                          : QLocale(QLocale::English).toString(cost.toReal(), 'f', 2);
}

QString Words::moves(int count)
{
    return phrase("moves", count);
}

QString Words::direction(Action action)
{
    if (action == Action::Wait) {
        return tr("Wait");
    }
    if (goesToASide(action)) {
        return direction(directionOf(action));
    }
    return step(action);
}

QString Words::step(Action action)
{
    Q_ASSERT(action != Action::Wait);
    const std::array sides{tr("left"), tr("up"), tr("right"), tr("down")};
    QStringList words;
    for (const char letter : lettersOf(action)) {
        words << sides[numberOf(directionOf(*parseStep({&letter, 1})))];
    }
    return words.join('-');
}

QStringList Words::directions(const std::vector<Action>& actions)
{
    QStringList names;
    for (const Action action : actions) {
        names << direction(action);
    }
    return names;
}

QString Words::arrow(Action action)
{
    if (isLeap(action) || action == Action::Wait) {
        return toQString(lettersOf(action));
    }
    return QChar(u"↖↑↗← →↙↓↘"[Size{3, 3}.indexOf(targetOf({1, 1}, action))]);
}

QString Words::direction(Direction direction)
{
    return std::array{tr("Left"), tr("Up"), tr("Right"), tr("Down")}[numberOf(direction)];
}

QString Words::symbol(Symbol symbol)
{
    if (symbol == U' ') {
        return tr("a space");
    }
    if (symbol == U'\t') {
        return tr("a tab");
    }
    if (!QChar::isPrint(symbol) || QChar::isSpace(symbol) || QChar::isMark(symbol)) {
        return codeOf(symbol);
    }
    const QString quoted = "“" + QString::fromUcs4(&symbol, 1) + "”";
    return symbol < 0x80 ? quoted : quoted + " (" + codeOf(symbol) + ")";
}

QString Words::content(std::optional<Symbol> symbol)
{
    if (!symbol) {
        return tr("no cell");
    }
    switch (*symbol) {
    case symbols::Wall:
        return tr("wall");
    case symbols::Floor:
        return tr("floor");
    case symbols::Start:
        return tr("start");
    case symbols::Exit:
        return tr("exit");
    default:
        return Words::symbol(*symbol);
    }
}

QString Words::list(const QStringList& items)
{
    if (items.size() < 2) {
        return items.value(0);
    }
    return phrase("and").arg(items.first(items.size() - 1).join(", "), items.last());
}

QString Words::alternatives(const QStringList& items)
{
    //: The end of a list of nouns. %1 is all but the last, with commas between them.
    return items.size() < 2 ? items.value(0)
                            : tr("%1 or %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

QString Words::excerpt(const QString& text, bool goesOn)
{
    constexpr qsizetype MaxLength = 40;
    return printable(text.left(MaxLength)) + (goesOn || text.size() > MaxLength ? "…" : "");
}

QString Words::capitalised(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

QString Words::sentence(const QString& statement)
{
    if (statement.endsWith('.') || statement.endsWith('!')) {
        return capitalised(statement);
    }
    //: Puts a full stop after %1, which is a complete statement.
    return capitalised(tr("%1.").arg(statement));
}

QString Words::fileName(const QString& name)
{
    QString result;
    for (const QChar character : name) {
        const bool isByte =
            character.isLowSurrogate() && (result.isEmpty() || !result.back().isHighSurrogate());
        result += isByte ? "\\x" + QString::number(character.cell(), 16).toUpper() : QString(character);
    }
    return result;
}

QString Words::asFileName(const QString& text)
{
    constexpr int LongestName = 60;
    // A file that is handed in may have to be copied to Windows too.
    static const QRegularExpression Forbidden(R"([\\:*?"<>|\p{Cc}])");
    static const QRegularExpression LeadingDots(R"(^\.+)");
    // Half of a surrogate pair, which the cut may leave, cannot be written, and no pattern matches a text
    // that has one.
    QString name = QString::fromStdU32String(text.left(LongestName).toStdU32String());
    return name.remove(QChar::ReplacementCharacter).replace('/', '-').remove(Forbidden).remove(LeadingDots);
}

QString Words::printable(const QString& text, QStringView keptControls)
{
    QString result;
    for (const QChar character : fileName(text)) {
        const bool isControl =
            character.category() == QChar::Other_Control && !keptControls.contains(character);
        result += isControl ? "<" + codeOf(character.unicode()) + ">" : QString(character);
    }
    return result;
}

} // namespace mazewright
