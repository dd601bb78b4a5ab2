#include "core/files/map_file.h"
#include "core/formats/write_map.h"
#include "core/generate/generator.h"
#include "core/text/note_text.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>
#include <Qt>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QByteArray textOf(const QString& lines)
{
    return QString(lines).replace('/', '\n').toUtf8();
}

QStringList rowsOf(const Draft& draft, const QString& legend, const QString& between = {})
{
    QStringList lines;
    for (const Row& row : draft.rows()) {
        QStringList cells;
        for (const char symbol : row.bytes()) {
            cells << legend.split('|')[static_cast<qsizetype>(std::string_view("#.SE").find(symbol))];
        }
        lines << cells.join(between);
    }
    return lines;
}

QStringList wrapped(QStringList lines, const QString& opening, const QString& pattern, const QString& closing)
{
    for (QString& line : lines) {
        line = pattern.arg(line);
    }
    return QStringList{opening} + lines + QStringList{closing};
}

QStringList drawingOf(const Draft& draft, QChar post, int width)
{
    QStringList lines = rowsOf(draft, "#| |S|G");
    for (int row = 0; row < lines.size(); ++row) {
        QString line;
        for (int col = 0; col < lines[row].size(); ++col) {
            const QChar cell = lines[row][col];
            const QChar wall = col % 2 == 1 ? '-' : row % 2 == 0 ? post : '|';
            line += cell == '#' ? QString(col % 2 == 1 ? width : 1, wall)
                                : QString(cell).leftJustified(col % 2 == 1 ? width : 1);
        }
        lines[row] = line;
    }
    return lines;
}

QStringList withPandasLabels(QStringList lines, int cols)
{
    QString header;
    for (int row = 0; row < lines.size(); ++row) {
        lines[row].prepend(QString::number(row) + ',');
    }
    for (int col = 0; col < cols; ++col) {
        header += ',' + QString::number(col);
    }
    return QStringList{header} + lines;
}

/// The same lines as another person or program would have saved them.
QByteArray saved(QStringList lines, std::mt19937& random)
{
    const auto sometimes = [&] { return between(random, 0, 3) == 0; };
    if (sometimes()) {
        lines.replaceInStrings(QRegularExpression("^"), "    ");
    }
    if (sometimes()) {
        lines.replaceInStrings(QRegularExpression("$"), "  ");
    }
    QString text = lines.join(sometimes() ? "\n\n" : "\n");
    if (sometimes()) {
        text = "```text\n" + text + "\n```";
    }
    if (sometimes()) {
        text = "Week nine, the third puzzle that we will try in Moves, with a title that is quite a bit "
               "wider than any row can be\n\n" +
               text + "\n\nhi";
    }
    text = (sometimes() ? "\n \n" : "") + text + (sometimes() ? "" : "\n\n");
    text.replace('\n', QStringList{"\n", "\r\n", "\r"}[between(random, 0, 2)]);
    if (sometimes()) {
        return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text);
    }
    return (sometimes() ? "\xEF\xBB\xBF" : "") + text.toUtf8();
}

QByteArray pictureOf(const Draft& draft, qreal cell, int margin, const char* format)
{
    QImage cells(draft.extent().cols, draft.extent().rows, QImage::Format_RGB32);
    cells.fill(Qt::white);
    draft.forEach(symbols::Wall, Area::of(draft.extent()),
                  [&](Cell wall) { cells.setPixel(wall.col, wall.row, qRgb(20, 30, 90)); });
    const QImage scaled = cells.scaled(cells.size() * cell);
    QImage page(scaled.size() + QSize(2 * margin, 3 * margin), QImage::Format_ARGB32);
    page.fill(qstrcmp(format, "PNG") == 0 ? Qt::transparent : Qt::white);
    QPainter(&page).drawImage(margin, margin, scaled);
    QBuffer buffer;
    page.save(&buffer, format);
    return buffer.data();
}

} // namespace

class FamiliesTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextFamilyReadsBack()
    {
        std::mt19937 random(5);
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Size size{2 * between(random, 2, 7) + 1, 2 * between(random, 2, 7) + 1};
            const Draft draft = generate({*findMazeKind("prim"), size, seed, 30})->draft;
            const std::vector<QStringList> files{
                rowsOf(draft, "#|.|S|E"),
                rowsOf(draft, "#| |s|e"),
                rowsOf(draft, "X|O|A|B"),
                rowsOf(draft, "█| |S|F"),
                rowsOf(draft, "%|.|s|g"),
                rowsOf(draft, "%| |P|."),
                rowsOf(draft, "H|F|S|G"),
                rowsOf(draft, "#|.|S|T"),
                rowsOf(draft, "W|_|S|E"),
                rowsOf(draft, "#|.|S|E", " "),
                rowsOf(draft, "#||S|E", ","),
                rowsOf(draft, "#|.|S|E", ";"),
                rowsOf(draft, "#|.|S|E", "\t"),
                rowsOf(draft, "1|0|2|3"),
                rowsOf(draft, "0|1|S|E", ", "),
                rowsOf(draft, "1.0|0.0|2.0|3.0", " "),
                rowsOf(draft, "\"0\"|\"1\"|\"a\"|\"b\"", ";"),
                rowsOf(draft, "1e+00|0e+00|2e+00|3e+00", "\t"),
                withPandasLabels(rowsOf(draft, "0|1|2|3", ","), size.cols),
                QStringList{QString("%1 %2").arg(size.cols).arg(size.rows)} + rowsOf(draft, "1|0|S|G", " "),
                wrapped(rowsOf(draft, "#| |S|E"), "LEVEL = [", "'%1',", "]"),
                wrapped(rowsOf(draft, "'#'|'.'|'S'|'E'", ","), "char m[][99] = {", "{%1}, // it's a row",
                        "};"),
                wrapped(rowsOf(draft, "0.|1.|2.|3.", ", "), "maze = np.array([", "[%1],  # [one] more",
                        "], dtype=float)"),
                drawingOf(draft, '+', 2),
                drawingOf(draft, 'o', 3)};
            for (const QStringList& lines : files) {
                const QByteArray bytes = saved(lines, random);
                const ReadResult map = readMap(bytes);
                QVERIFY2(map, bytes);
                QCOMPARE(map->draft, draft);
                QVERIFY(!map->mayOverwrite || &lines == &files.front());
            }
            for (const QStringList& lines :
                 {rowsOf(draft, "#|-|P|$"), rowsOf(draft, "1|0|m|e"), rowsOf(draft, "W|_|@|X", ","),
                  rowsOf(draft, "0|1|5|9", " "), rowsOf(draft, ".| |u|e"),
                  rowsOf(draft, "rock|-1|in|out", ";")}) {
                const QByteArray bytes = saved(lines, random);
                const ReadResult map = readMap(bytes);
                QVERIFY2(!map, bytes);
                QVERIFY2(std::ranges::any_of(map.error().readings,
                                             [&](const Interpretation& reading) {
                                                 return readMap(bytes, ReadOptions().with(reading))->draft ==
                                                        draft;
                                             }),
                         bytes);
            }
        }
    }

    void aTypingMistakeIsNeverGuessedAway()
    {
        std::mt19937 random(6);
        for (int round = 0; round < 1500; ++round) {
            const Draft draft =
                generate({*findMazeKind("prim"), {between(random, 5, 9), between(random, 5, 9)}, random()})
                    ->draft;
            const Cell cell{between(random, 0, draft.extent().rows - 1),
                            between(random, 0, draft.extent().cols - 1)};
            const QString typos = "x,;3Oo0%X-@'[GFé";
            QStringList lines = rowsOf(draft, "#|.|S|E");
            if (isMarker(*draft.at(cell))) {
                continue;
            }
            lines[cell.row][cell.col] = typos[between(random, 0, static_cast<int>(typos.size()) - 1)];
            const bool hasTitle = round % 2 == 0;
            const QByteArray bytes =
                (hasTitle ? "My first maze\n-------------\n\n  " : "  ") + lines.join("\n  ").toUtf8();
            const ReadResult map = readMap(bytes);
            QVERIFY2(map, bytes);
            QCOMPARE(codesOf(map->report()), "unknown-symbol");
            QCOMPARE(map->report().problems.front().cells, std::vector{cell});
            QCOMPARE(map->placeOf(cell).line, cell.row + (hasTitle ? 4 : 1));
            QCOMPARE(map->placeOf(cell).column, cell.col + 3);
        }
    }

    void readsAsTheRuleSays_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const char* text, const char* rows, const char* note) {
            QTest::newRow(name) << text << rows << note;
        };
        row("padding", "A #/#/ B#", "S.#/#../.E#", "padded row 2 with floor");
        row("floor only at the left", " S#/#E#", ".S#/#E#", "a space as floor");
        row("closed right edge", "S # /E##  ", "S.#/E##", "dropped 2 blank columns at the right");
        row("open right edge", "S # /E#  ", "S.#./E#..", "kept 1 blank column");
        row("a blank row is floor", "S #/# #//##E", "S.#/#.#/.../##E", "padded row 3");
        row("a title of walls", "### One ###//#S.E#/#####", "#S.E#/#####", "skipped line 1 (“### One ###”)");
        row("a size as wide as the rows", "3 3/S../.#./..E", "S../.#./..E", "skipped line 1");
        row("a size that could be a row", "1 1/0 1", "S./#E", "took 0 as wall");
        row("one value", "1,1/1,1", "S./.E", "took 0 as wall");
        row("openings", "@-@/@-@/@-@", "#S#/#.#/#E#", "openings");
        row("Moving AI", "type octile/height 2/width 3/map/.T@/GSW", ".##/..#", "Moving AI");
        row("Excel", "sep=|/1|0|/1|1|/||", "S#/.E", "“|”");
        row("printed by pandas", "   0  1  2/0  1  0  1/1  1  1  1", "S#./..E", "row numbers");
        row("a header alone", "0,1,2,3,4/1,0,1,1,1/1,1,1,0,1", "S#.../...#E", "skipped line 1");
        row("JSON", "{\"name\": \"a\", \"size\": [2, 2], \"grid\": [[0,/1],/[0,/0]]}", "S#/.E", "lists");
        row("one row", "[1, 1, 1, 1]", "S..E", "took 0 as wall");
        row("wide rooms", "+  +----+/|       |/+--+    +", "#S###/#...#/###E#", "1×2 rooms");
    }

    void readsAsTheRuleSays()
    {
        QFETCH(QString, text);
        QFETCH(QString, rows);
        QFETCH(QString, note);
        const ReadResult map = readMap(textOf(text));
        QVERIFY2(map, qPrintable(map ? QString() : map.error().cause));
        QCOMPARE(map->draft, draftOf(rows));
        VERIFY_CONTAINS(NoteText::forCommandLine(map->notes).join("; "), note);
        QVERIFY(!map->mayOverwrite);
        QVERIFY(map->differsFromText);
    }

    void saysWhatIsWrong()
    {
        const auto outcome = [](const QString& text, const ReadOptions& options = {}) {
            const ReadResult map = readMap(textOf(text), options);
            return map ? codesOf(map->report()) : map.error().codeName();
        };
        QCOMPARE(outcome("#..G#"), "unknown-symbol no-start no-exit");
        QCOMPARE(outcome("%S %/%%%%"), "no-exit");
        QCOMPARE(outcome("1,0/1,1,1/0,1"), "ragged-row");
        QCOMPARE(outcome("#,#,#,#/#,S,,,#/#,,E,#/#,#,#,#"), "ragged-row");
        QCOMPARE(outcome("1,1,/1,#,1/0,1,1"), "unknown-symbol unknown-symbol");
        QCOMPARE(outcome("+-+-+/|S E|/+-+"), "ragged-row");
        QCOMPARE(outcome("o-o-o-o/|G S G|/o-o-o-o"), "many-exits");
        QCOMPARE(outcome("#s.e#", {.reading = Reading::Native}),
                 "unknown-symbol unknown-symbol no-start no-exit");
        QCOMPARE(outcome("*a_b*", {.legend = Legend::parse("*_ab")}), "");
        QCOMPARE(outcome("*a.b*", {.legend = Legend::parse("*_ab")}), "unknown-symbol");
        QCOMPARE(outcome("S.#E", {.start = at(1, 3), .exit = at(4, 4)}), "blocked-start blocked-exit");
        QCOMPARE(outcome("S.#E", {.exit = at(1, 2)}), "unreachable-floor");
        QCOMPARE(outcome(QString(17, '[') + '1' + QString(17, ']')), "too-large");
        QCOMPARE(outcome(QString("1,").repeated(5001)), "too-large");
        QCOMPARE(outcome(QString("1,0/").repeated(5001)), "too-large");
    }

    void aFieldKeepsItsPlace()
    {
        const ReadResult table = readMap("é\n,0,1\n0,1.0,1.0\n1,1.0,0.5\n");
        QCOMPARE(table->draft, draftOf("S./.…"));
        QCOMPARE(std::pair(table->placeOf(at(2, 2)).line, table->placeOf(at(2, 2)).column),
                 std::pair(qsizetype{4}, qsizetype{7}));
        const ReadResult list = readMap("m = [[1, 1], [1,\n  7]]");
        QCOMPARE(std::pair(list->placeOf(at(2, 2)).line, list->placeOf(at(2, 2)).column),
                 std::pair(qsizetype{2}, qsizetype{3}));
    }

    void imagesOfAnyScaleReadBack()
    {
        const Draft draft = draftOf("#S#######/#...#...#/###.#.#.#/#.....#.#/#######E#");
        for (const char* format : {"PNG", "BMP"}) {
            for (const qreal cell : {1.0, 2.0, 13.0, 7.4}) {
                for (const int margin : {0, 5}) {
                    QCOMPARE(readMap(pictureOf(draft, cell, margin, format))->draft, draft);
                }
            }
        }
        const Draft openEdge = draftOf("S.#./.#../...E");
        QCOMPARE(readMap(pictureOf(openEdge, 4, 0, "PNG"))->draft, openEdge);
        QCOMPARE(readMap(QByteArray::fromHex(
                             "47494638396101000100800000ffffff0000002c00000000010001000002024401003b"))
                     ->draft,
                 draftOf("S"));
        QCOMPARE(readMap(pictureOf(openEdge, 4, 0, "PNG").left(60)).error().codeName(), "unreadable");
    }

    void whatIsWrittenReadsBack()
    {
        std::mt19937 random(8);
        for (int round = 0; round < 400; ++round) {
            const Draft draft = randomMap(random, 6);
            if (const std::optional<Maze> maze = validate(draft).maze) {
                for (const std::string& text : {toCsv(*maze), toJsonMatrix(*maze)}) {
                    QCOMPARE(readMap(QByteArray::fromStdString(text), {.wall = 0})->draft, draft);
                }
            }
        }
        const Draft treasure = MapSource("builtin:treasure-original").load()->draft;
        QCOMPARE(
            readMap("import numpy as np\n\nmaze = " + QByteArray::fromStdString(toNumPy(treasure)))->draft,
            treasure);
    }
};

MAZEWRIGHT_TEST(FamiliesTest)
#include "families_test.moc"
