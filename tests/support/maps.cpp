#include "tests/support/maps.h"

#include "core/base/random.h"
#include "core/text/words.h"
#include "tests/support/test_main.h"

#include <QAbstractItemModel>
#include <QFile>

namespace mazewright {

char* toString(Cell cell)
{
    return qstrdup(qPrintable(Words::cell(cell)));
}

char* toString(Cost cost)
{
    return qstrdup(QByteArray::number(cost.toReal(), 'g', 12).constData());
}

char* toString(const Draft& draft)
{
    return qstrdup(qPrintable(toQString(draft.toText()).replace('\n', '/')));
}

} // namespace mazewright

namespace mazewright::test {

Draft draftOf(QString rows)
{
    return Draft::fromText(rows.replace('/', '\n').toStdString());
}

Draft levelOf(const QString& rows)
{
    return draftOf(rows).asLevel();
}

Draft levelOf(const QString& rows, const char* movement)
{
    return levelOf(rows).withMovement(*parseMovement(movement));
}

Maze mazeOf(const QString& rows)
{
    return validate(levelOf(rows).hasPieces() ? levelOf(rows) : draftOf(rows)).maze.value();
}

Route routeOf(const char* text)
{
    return *parseAnyRoute(text);
}

Cell at(int row, int col)
{
    return toCell({row, col});
}

QString codesOf(const Report& report)
{
    QStringList codes;
    for (const Problem& problem : report.problems) {
        codes << toQString(nameOf(problem.code));
    }
    return codes.join(' ');
}

int between(std::mt19937& random, int low, int high)
{
    return low + static_cast<int>(random() % (high - low + 1));
}

Draft randomMap(std::mt19937& random, int largestSide)
{
    const int rows = between(random, 1, largestSide);
    const int cols = between(random, 2, largestSide);
    const int wallPercent = between(random, 5, 55);
    std::string cells;
    for (int index = 0; index < rows * cols; ++index) {
        cells += between(random, 1, 100) <= wallPercent ? '#' : '.';
    }
    const int start = between(random, 0, rows * cols - 1);
    cells[start] = 'S';
    cells[(start + between(random, 1, rows * cols - 1)) % cells.size()] = 'E';
    std::vector<Row> lines;
    for (std::size_t first = 0; first < cells.size(); first += cols) {
        lines.emplace_back(cells.substr(first, cols));
    }
    return Draft(std::move(lines));
}

Draft randomLevel(std::mt19937& random, int largestSide)
{
    constexpr std::array<std::string_view, 7> Grounds{
        "....#", "..#~~~", "~~~~~~#.", "......#<^>v", "....#::", ".......#O", "........##~~~:O<^>vA"};
    // Enough things to pick up, at times, to fill more than one word of a StateSet.
    constexpr std::array<std::string_view, 9> Extras{"aA", "bbB", "cCC", "d", "D", "*", "***", "11", "99"};
    const Size size{between(random, 4, largestSide), between(random, 6, largestSide)};
    const std::string_view ground = Grounds[between(random, 0, Grounds.size() - 1)];
    std::string cells = "SE";
    const int share = between(random, 10, 85);
    const int wallPercent = between(random, 0, 35);
    for (const std::string_view extra : Extras) {
        cells += between(random, 1, 100) <= share ? extra : "";
    }
    while (std::ssize(cells) < size.cellCount()) {
        cells += between(random, 1, 100) <= wallPercent ? '#' : ground[random() % ground.size()];
    }
    Random(random()).shuffle(cells);
    std::vector<Row> rows;
    for (std::size_t first = 0; first < cells.size(); first += size.cols) {
        rows.emplace_back(cells.substr(first, size.cols));
    }
    return Draft(std::move(rows)).asLevel();
}

Draft randomChangingLevel(std::mt19937& random)
{
    constexpr std::array<std::string_view, 6> Grounds{".......#",   "...#~~~", "........#<^>v",
                                                      ".......#:O", ".....",   "........##~~:O<^>v"};
    constexpr std::array<std::string_view, 6> Extras{"aA", "*", "11", "", "", ""};
    constexpr std::array<std::string_view, 12> Changing{"$",  "$_", "$_",   "$$__", "$&_", "$$_O",
                                                        "$O", "&",  "!==-", "!=",   "%%%", "M"};
    const auto pick = [&](const auto& choices) { return choices[random() % choices.size()]; };
    const Size size{between(random, 4, 5), between(random, 4, 5)};
    std::string cells = "SE";
    cells += pick(Extras);
    const std::string_view first = pick(Changing);
    cells += first;
    // Two sets of several crates would take the oracle too long.
    if (const std::string_view second = pick(Changing);
        second != first && !(second.starts_with('$') && first.starts_with('$'))) {
        cells += second;
    }
    for (const std::string_view ground = pick(Grounds); std::ssize(cells) < size.cellCount();) {
        cells += pick(ground);
    }
    Random(random()).shuffle(cells);
    std::vector<Row> rows;
    for (std::size_t start = 0; start < cells.size(); start += size.cols) {
        rows.emplace_back(cells.substr(start, size.cols));
    }
    const Draft level = Draft(std::move(rows)).asLevel();
    return between(random, 1, 3) == 1 ? level.withMovement(randomMovement(random)) : level;
}

Movement randomMovement(std::mt19937& random)
{
    Movement movement = Movement().withSteps(namedSteps()[between(random, 0, 2)].steps);
    for (int changes = std::max(0, between(random, -8, 8)); changes > 0; --changes) {
        const int farthest = between(random, 0, 1) == 0 ? 1 : LongestStep;
        if (const auto step =
                actionWith({between(random, -farthest, farthest), between(random, -farthest, farthest)})) {
            movement = withStepSwitched(movement, *step).value_or(movement);
        }
    }
    for (const MovementOption option : AllMovementOptions) {
        movement = movement.with(option, between(random, 1, 4) == 1);
    }
    return movement;
}

QStringList columnOf(const QAbstractItemModel& model, int index)
{
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        texts << model.index(row, index).data().toString();
    }
    return texts;
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        failTest("Cannot write " + path);
    }
    return path;
}

} // namespace mazewright::test
