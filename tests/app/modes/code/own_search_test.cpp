#include "tests/app/modes/code/code_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QLineEdit>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// The text and the colour that the board shows on a cell, or nothing.
QString paintOn(const CodeDriver& app, Cell cell)
{
    for (const Mark& mark : app.board().marks()) {
        const auto* painted = std::get_if<PaintMark>(&mark);
        if (const auto paint = painted ? painted->paintAt(cell) : std::nullopt) {
            return paint->text + (paint->colour.isValid() ? paint->colour.name() : "-");
        }
    }
    return {};
}

} // namespace

class OwnSearchTest : public QObject {
    Q_OBJECT

private slots:
    void marksAreReplayedInOrderWithTheirLines()
    {
        CodeDriver app("S..E");
        app.paste("from fox import *\nmark((1, 2), 7, 'light blue')\nright()\nmark([1, 2], colour=(255, 0, "
                  "0))\nmark((1, 3), 'a\\nb')");
        app.keys("F6");
        QTRY_COMPARE_WITH_TIMEOUT(app.message(), "Marked (1, 2) with “7”", 30'000);
        QCOMPARE(app.editor().litLine(), 2);
        QCOMPARE(paintOn(app, at(1, 2)), "7#add8e6");
        QCOMPARE(paintOn(app, at(1, 3)), "");
        app.keys("F6 F6");
        QTRY_COMPARE(paintOn(app, at(1, 2)), "#ff0000");
        QCOMPARE(app.editor().litLine(), 4);
        QCOMPARE(app.column("search-counts", 1).first(), "1 marked");
        app.keys("F6");
        QTRY_COMPARE(paintOn(app, at(1, 3)), "a b-");
        app.keys("Ctrl+R");
        QCOMPARE(paintOn(app, at(1, 2)), "");
    }

    void theStarterMarksWhatBreadthFirstExpands()
    {
        CodeDriver app;
        app.hurry();
        app.keys("@starter-7 F5");
        app.wait();
        QTRY_COMPARE(app.column("search-counts", 0).size(), 6);
        QCOMPARE(app.column("search-counts", 0).first(2), QStringList({"This program", "Breadth first"}));
        QCOMPARE(app.column("search-counts", 1).first(2), QStringList({"11 marked", "11 expanded"}));
    }

    void aCommandsMarksStandBetweenItsMoves()
    {
        CodeDriver app("S.E");
        app.keys("Ctrl+U");
        app.find<QLineEdit>("command").setText("printf \"mark 1 1\\nR\\nmark 1 3 red end\\nR\\n\"");
        for (const char* message : {"Marked (1, 1)", "Moved Right to (1, 2).", "Marked (1, 3) with “end”"}) {
            app.keys("F6");
            QTRY_COMPARE_WITH_TIMEOUT(app.message(), message, 30'000);
        }
        QCOMPARE(app.fox(), at(1, 2));
    }

    void aSearchThatGoesNowhereIsAnEndlessLoopAndAWrongCellIsNamed()
    {
        CodeDriver app;
        app.run("from fox import *\nwhile True:\n    neighbours(position())");
        QVERIFY(QStringList({"Endless loop at line 2", "The fox was kept waiting"}).contains(app.state()));
        app.run("from fox import *\nmark((0, 0))");
        QCOMPARE(app.state(), "Error on line 2");
        VERIFY_CONTAINS(app.message(), "(0, 0) is outside the map, which goes from (1, 1) to (5, 7)");
    }
};

MAZEWRIGHT_TEST(OwnSearchTest)
#include "own_search_test.moc"
