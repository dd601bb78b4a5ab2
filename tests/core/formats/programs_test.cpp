#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

/// Mazes inside programs and notebooks, and texts that have none.
class ProgramsTest : public QObject {
    Q_OBJECT

    static inline const QString Maze = "S.#/#.#/#.E";
    static inline const QByteArray Before =
        "/* A game. It's mine (mostly. */\n####################\n# The main program #\n####################\n"
        "moves = [[0, 1], [1, 0], [0, -1], [-1, 0]]\nseen = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, "
        "0, 0, 0]]\n"
        "words = ['You found the way out', 'Try once more', 'Press any key to go on']\n";
    static inline const QByteArray After =
        "\ndef main():\n    paint(1, 0, 0)\n    paint(0, 1, 0)\n    paint(0, 0, 1)\n    paint(1, 1, 1)\n    "
        "print(\"a \\\" and a [\", m[0][1])\n";

private slots:
    void aLiteralIsFoundInAProgram_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("lists") << "m = [[0, 0, 1], [1, 0, 1], [1, 0, 0]]";
        QTest::newRow("booleans") << "m = [[True, True, False], [False, True, False], [False, True, True]]";
        QTest::newRow("Java")
            << "int[][] m = new int[][] {new int[]{0,0,1}, new int[]{1,0,1}, new int[]{1,0,0}};";
        QTest::newRow("Kotlin") << "val m = listOf(listOf(0,0,1), listOf(1,0,1), listOf(1,0,0))";
        QTest::newRow("Rust") << "let m = vec![vec![0,0,1], vec![1,0,1], vec![1,0,0]];";
        QTest::newRow("strings in calls") << "m = [list('S.#'), list('#.#'), list('#.E')]";
        QTest::newRow("statements") << "void f() { log(); name = \"level\"; m[0] = \"S.#\"; m[1] = \"#.#\"; "
                                       "m[2] = \"#.E\"; x = \"done\"; }";
        QTest::newRow("escapes") << "m = \"S.#\\n#.#\\n#.E\\n\"";
        QTest::newRow("triple quotes") << "m = '''\\\nS.#\n#.#\n#.E'''";
        QTest::newRow("indented") << "m = \"\"\"\n    S.#\n    #.#\n    #.E\n    \"\"\"";
        QTest::newRow("verbatim") << "var m = @\"S.#\n          #.#\n          #.E\";";
        QTest::newRow("raw") << "auto m = R\"(\nS.#\n#.#\n#.E\n)\";";
        QTest::newRow("template") << "const m = `\n0,0,1\n1,0,1\n1,0,0\n`;";
        QTest::newRow("a later fence") << "```sh\nmake\n```\n\n```text\nS.#\n#.#\n#.E\n```";
        QTest::newRow("code in a fence") << "```\nm = [[0,0,1],\n[1,0,1],\n[1,0,0]]\n```";
        QTest::newRow("objects")
            << R"(m = [{"y": 0, "row": "S.#"}, {"y": 1, "row": "#.#"}, {"y": 2, "row": "#.E"}])";
        QTest::newRow("the first of equals")
            << "a = [[0,0,1],[1,0,1],[1,0,0]]\nb = [[0, 1, 1],  [0, 1, 1],  [0, 0, 0]]";
        QTest::newRow("deep in calls")
            << QString("f(a, ").repeated(30) + "[[0,0,1],[1,0,1],[1,0,0]]" + QString(30, ')');
        QTest::newRow("a long line") << "s = '" + QString("ab c").repeated(3000) +
                                            "'\nm = ['S.#', '#.#', '#.E']";
        QTest::newRow("many lines") << QString("n += 1\n").repeated(21'000) + "m = ['S.#', '#.#', '#.E']";
    }

    void aLiteralIsFoundInAProgram()
    {
        QFETCH(QString, code);
        QCOMPARE(readLikeliest(Before + code.toUtf8() + After)->draft, draftOf(Maze));
    }

    void theLargestLiteralWinsEvenWithAMistake()
    {
        const QByteArray code =
            Before +
            "small = [[0,0,1],[1,0,1],[1,0,0]]\nlarge = [[2,0,1,1],\n[1,0,7,1],\n[1,0,0,1],\n[1,1,0,3]]" +
            After;
        QCOMPARE(readingOf(code, {.wall = 1}), "S.##/#.7#/#..#/##.E");
        VERIFY_CONTAINS(remarksOn(code), "the largest of 2 lists, which begins on line 9");
        VERIFY_CONTAINS(remarksOn(code), "--as");
        QCOMPARE(readMap(code)->placeOf(at(2, 3)).line, 10);
    }

    void aNotebookIsReadByItsCode()
    {
        const auto notebook = [](const QString& code) {
            const QJsonArray printed{QJsonObject{{"text", "[[1 0 1 1]\n [1 0 1 1]\n [1 1 1 1]\n [0 0 0 1]]"},
                                                 {"image/png", QString(9000, 'A')}}};
            const QJsonArray cells{
                QJsonObject{{"cell_type", "markdown"}, {"source", QJsonArray{"S...\n", "###.\n", "E...\n"}}},
                QJsonObject{{"cell_type", "code"}, {"source", "import numpy"}, {"outputs", printed}},
                QJsonObject{{"cell_type", "code"}, {"source", QJsonArray{"m = [\n", code, "]"}}}};
            return QJsonDocument(QJsonObject{{"cells", cells}, {"nbformat", 4}}).toJson();
        };
        const QByteArray bytes = notebook("\"S.#\", \"#.#\", \"#.E\"");
        QCOMPARE(readingOf(bytes), Maze);
        VERIFY_CONTAINS(remarksOn(bytes), "code cell 2 of the notebook");
        VERIFY_CONTAINS(readingOf(notebook("name")), "unreadable: it is a notebook with no whole grid");
        VERIFY_CONTAINS(readingOf(bytes.chopped(40)), "unreadable: the JSON is damaged or cut short");
    }

    void whatIsNoMazeIsRefusedInOneLine_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const QByteArray& bytes, const char* says) {
            QTest::newRow(name) << bytes << says;
        };
        row("a program", Before + After, "no grid");
        row("a long program", (Before + After).repeated(3000), "no grid");
        row("prose", "Dear class,\n\nplease read chapter\n1\nand bring a pencil ...\n\nE\nThanks!",
            "no grid");
        row("one long paragraph", QByteArray("We went to the hedge maze (and got lost. ").repeated(400),
            "no grid");
        row("marks", "name,mark\nAda,12\nBo,9\nCy,14\n", "no grid");
        row("settings", "{\"volume\": 3, \"name\": \"Ada\"}", "no grid");
        row("a web page", "<!DOCTYPE html>\n<html>\n<body><p>Hello there</p></body>\n</html>", "web page");
        row("SVG",
            "<?xml version='1.0'?>\n<!-- a > b -->\n<!DOCTYPE svg [<!ENTITY a 'b'>]>\n<svg a='" +
                QByteArray(9000, '1') + "'/>",
            "SVG");
        row("PDF", "%PDF-1.4\n%%%%\n", "PDF");
        row("Excel", "PK\3\4....xl/workbook.xml", "CSV");
        row("Word", "PK\3\4....word/document.xml", "word processor");
        row("RTF", "{\\rtf1 S.E}", "word processor");
        row("ZIP", "PK\3\4....maze.txt", "unpack");
        row("gzip", "\x1F\x8B\x08", "unpack");
        row("columns left out", "[[1 0 1 ... 1 0 1]\n [1 1 1 ... 0 0 1]]", "NumPy");
        row("rows left out", "array([[1, 0, 1],\n       [1, 1, 1],\n       ...,\n       [0, 0, 1]])",
            "NumPy");
        row("pandas", "    0  1  ...  98  99\n0   1  0  ...   1   1\n\n[1 rows x 100 columns]\n", "pandas");
    }

    void whatIsNoMazeIsRefusedInOneLine()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, says);
        VERIFY_CONTAINS(readingOf(bytes), "unreadable: it is");
        VERIFY_CONTAINS(readingOf(bytes), says);
    }
};

MAZEWRIGHT_TEST(ProgramsTest)
#include "programs_test.moc"
