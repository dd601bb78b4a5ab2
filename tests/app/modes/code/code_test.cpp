#include "app/modes/code/fox_functions.h"
#include "app/modes/code/starters.h"
#include "tests/app/modes/code/code_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QFile>
#include <QScopeGuard>
#include <QTextBlock>
#include <QTreeView>

using namespace mazewright;
using namespace mazewright::test;

class CodeTest : public QObject {
    Q_OBJECT

private slots:
    void theEditorIndentsAsPythonWants()
    {
        CodeDriver app;
        QVERIFY(app.editor().hasFocus());
        app.paste({});
        app.type("while True:  # go\nif x:\nbreak\nprint('#:')\n");
        app.keys("Backspace");
        app.type("end");
        QCOMPARE(app.editor().toPlainText(),
                 "while True:  # go\n    if x:\n        break\n    print('#:')\nend");
        app.keys("Ctrl+A Tab");
        QCOMPARE(app.editor().toPlainText(),
                 "    while True:  # go\n        if x:\n            break\n        print('#:')\n    end");
        app.keys("Shift+Backtab Shift+Backtab");
        QCOMPARE(app.editor().toPlainText(), "while True:  # go\nif x:\n    break\nprint('#:')\nend");
        app.keys("Esc");
        QVERIFY(app.board().hasFocus());
        app.keys("Tab");
        QVERIFY(!app.editor().hasFocus());
        app.keys("Esc Return");
        QVERIFY(app.editor().hasFocus());
    }

    void wordsAreColouredByWhatTheyAre()
    {
        CodeDriver app;
        app.paste("if move mvoe '#' # if\n\"\"\"\nif\n\"\"\"");
        const auto colourAt = [&](int line, int column) {
            for (const auto& range : app.editor().document()->findBlockByNumber(line).layout()->formats()) {
                if (column >= range.start && column < range.start + range.length) {
                    return range.format.foreground().color();
                }
            }
            return QColor();
        };
        const Theme& theme = app.board().theme();
        QTRY_COMPARE(colourAt(0, 0), theme.rival);
        QCOMPARE(colourAt(0, 3), theme.accent);
        QCOMPARE(colourAt(0, 8), QColor());
        QCOMPARE(colourAt(0, 14), theme.warning);
        QCOMPARE(colourAt(0, 19), theme.muted);
        QCOMPARE(colourAt(2, 0), theme.warning);
    }

    void theListHasEveryFunctionAndInsertsOne()
    {
        CodeDriver app;
        app.run("import fox\nprint(*[name + '()' for name in fox.__all__])");
        QCOMPARE(app.output().trimmed(),
                 app.column("fox-functions", 0).join(' ').remove("\"R\"").remove("cell"));
        app.paste("while True:");
        app.clickRow("fox-functions", 4);
        QTest::keyClick(&app.find<QTreeView>("fox-functions"), Qt::Key_Return);
        QCOMPARE(app.editor().toPlainText(), "while True:\n    move()");
    }

    void eachStepLightsItsLineAndTheResultWaitsForTheLast()
    {
        CodeDriver app("S.E");
        app.paste("from fox import *\ndef go():\n    "
                  "move()\nprint('a')\ngo()\nturn_left()\nprint('b')\nmove()\nright()\nprint('c')");
        app.click("step-program");
        QTRY_COMPARE_WITH_TIMEOUT(app.editor().litLine(), 3, 30'000);
        QCOMPARE(app.fox(), (Cell{0, 1}));
        app.keys("F6");
        QTRY_COMPARE(app.editor().litLine(), 6);
        QCOMPARE(app.message(), "Turned to face Up");
        QCOMPARE(app.marked(MarkRole::Hint), (std::vector<Cell>{{-1, 1}}));
        QTRY_COMPARE(app.output(), "a\n");
        app.keys("F6");
        QTRY_COMPARE(app.editor().litLine(), 8);
        QCOMPARE(app.message(), "Cannot move Up: (0, 2) is outside the map.");
        QCOMPARE(app.output(), "a\nb\n");
        QCOMPARE(app.state(), "Running");
        app.click("start-program");
        app.wait();
        QCOMPARE(app.state(), "Won in 2 moves");
        QCOMPARE(app.output(), "a\nb\nc\n");
        QVERIFY(app.workspace.game().turns().empty());
        VERIFY_CONTAINS(app.message(), "Line 8 could not move Up");
        app.type("#");
        QCOMPARE(app.state(), "Code");
    }

    void mistakesSayWhereAndWhatToDo_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& lines, const QString& headline,
                            const QString& message) {
            QTest::newRow(name) << "from fox import *\n" + lines << headline << message;
        };
        row("colon", "while True\n    move()", "Error on line 2",
            "SyntaxError: expected ':'\nA line that begins");
        row("no block", "while True:\nmove()", "Error on line 3", "Press Tab");
        row("capital", "While True:\n    move()", "Error on line 2", "Did you mean while?");
        row("name", "move()\nmvoe()", "Error on line 3",
            "NameError: name 'mvoe' is not defined\nDid you mean move?");
        row("new name", "def f():\n    jump()\nf()", "Error on line 3", "Python does not know jump.");
        row("brackets", "while not at_exit:\n    move()", "Error on line 2", "Write at_exit().");
        row("argument", "right(3)", "Error on line 2", "Write right() with nothing");
        row("input", "input()", "Error on line 2", "no keyboard");
        row("markup", "raise ValueError('<b>%1\\x1b')", "Error on line 2", "ValueError: <b>%1");
        row("spinning", "\nwhile True:\n    turn_left()", "Endless loop at line 3", "Put a move inside");
        row("printing", "\nwhile True:\n    try:\n        print(1)\n    except:\n        pass",
            "Endless loop at line 3", "without moving");
        row("after an import", "import fractions\nwhile True:\n    pass", "Endless loop at line 3",
            "without moving");
        row("module", "import tourch", "Error on line 2", "Check the module's name");
        row("pushing", "while True:\n    move()", "Going nowhere",
            "Line 3 could not move Right: (2, 5) is a wall.");
        row("stuck later", "up()\nwhile True:\n    down()", "Going nowhere",
            "Line 4 could not move Down: (5, 2) is a wall.");
        row("short", "right()", "Not there yet", "at (2, 3), and the treasure is at (2, 6). Add more moves");
        QTest::newRow("no import") << "right()" << "Error on line 1" << "“from fox import *” the first line";
        QTest::newRow("hello") << "print('hello')" << "The fox did not move" << "Add one";
    }

    void mistakesSayWhereAndWhatToDo()
    {
        QFETCH(QString, program);
        QFETCH(QString, headline);
        QFETCH(QString, message);
        CodeDriver app;
        app.run(program);
        QCOMPARE(app.state(), headline);
        VERIFY_CONTAINS(app.message(), message);
        QVERIFY(!app.output().contains("launcher"));
        if (const int line = headline.section(' ', -1).toInt(); line > 0) {
            QCOMPARE(app.editor().litLine(), line);
            QCOMPARE(app.editor().textCursor().blockNumber() + 1, line);
            app.type("#");
            QCOMPARE(app.editor().litLine(), 0);
            QCOMPARE(app.state(), headline);
        }
    }

    void aSlowImportIsNoEndlessLoop()
    {
        const QTemporaryDir libraries;
        writeFile(libraries.filePath("heavy.py"),
                  "import time\nwhile time.process_time() < 2.5:\n    pass\n");
        CodeDriver app("S.E");
        app.run("import sys\nsys.path.append('" + libraries.path() +
                "')\nprint('Eva, 7B')\nimport heavy\nfrom fox import *\nright()\nright()");
        QCOMPARE(app.state(), "Won in 2 moves");
    }

    void nobodyHasToWatchAllOfAnEndlessLoop()
    {
        CodeDriver app;
        app.paste("from fox import *\nwhile True:\n    move()");
        app.keys("F5");
        // All 350 turns would take 70 s.
        QTRY_COMPARE_WITH_TIMEOUT(app.state(), "Going nowhere", 40'000);
        QCOMPARE(app.window.activity().boardContent().game->turns().size(), 350U);
    }

    void f5PausesAndGoesOnAndCtrlRRestarts()
    {
        CodeDriver app("S" + QString(200, '.') + "E");
        app.paste("from fox import *\nwhile not at_exit():\n    right()");
        app.keys("F5");
        QTRY_VERIFY_WITH_TIMEOUT(app.fox().col > 0, 30'000);
        app.keys("F5");
        QCOMPARE(app.action("start-program").iconText(), "Run");
        const int paused = app.fox().col;
        app.keys("F6");
        QTRY_COMPARE(app.fox().col, paused + 1);
        app.keys("F5");
        QCOMPARE_GT(app.fox().col, paused);
        QCOMPARE(app.action("start-program").iconText(), "Pause");
        app.keys("Ctrl+R");
        QCOMPARE(app.fox(), at(1, 1));
        QVERIFY(!app.action("stop-program").isEnabled());
    }

    void stopEndsAProgramThatSleeps()
    {
        CodeDriver app;
        app.paste("from fox import *\nimport os, time\nprint(os.getpid())\ntime.sleep(100)");
        app.keys("F5");
        QTRY_VERIFY_WITH_TIMEOUT(app.output().endsWith('\n'), 30'000);
        const QString process = "/proc/" + app.output().trimmed();
        QVERIFY(QFile::exists(process));
        app.keys("Shift+F5");
        QVERIFY(!QFile::exists(process));
        QCOMPARE(app.message(), "Run starts the program again.");
    }

    void aProgramThatSpeaksTheProtocolRunsFromTheEditorToo()
    {
        CodeDriver app;
        app.run(contentOf(MAZEWRIGHT_SOURCE "/docs/examples/solver.py"));
        QCOMPARE(app.state(), "Won in 8 moves");
    }

    void everyStarterRunsWithoutAnError()
    {
        CodeDriver app;
        app.hurry();
        QStringList results;
        for (std::size_t number = 1; number <= starters().size(); ++number) {
            app.action(QString("starter-%1").arg(number)).trigger();
            app.keys("F5");
            app.wait();
            results << app.state();
        }
        QCOMPARE(results, QStringList(5, "Not there yet") << "Won in 8 moves" << "Won in 8 moves");
    }

    void aTrialShowsWhetherAProgramIsGeneral()
    {
        CodeDriver app;
        app.hurry();
        app.action("starter-6").trigger();
        app.click("try-mazes");
        app.wait();
        VERIFY_CONTAINS(app.window.activity().boardContent().announcement, "Won 20 of 20");

        app.paste("from fox import *\nwhile True:\n    if wall_ahead():\n        turn_right()\n    else:\n   "
                  "     move()");
        app.keys("Ctrl+T");
        app.wait();
        VERIFY_CONTAINS(app.message(), "Click a maze that failed");
        const auto failed = static_cast<int>(app.column("trial", 1).indexOf("Going nowhere"));
        QCOMPARE_GE(failed, 0);
        app.clickRow("trial", failed);
        QCOMPARE(app.workspace.recipe()->seed, failed + 1U);
        QCOMPARE(app.workspace.mode(), Mode::Code);
        app.wait();
        QCOMPARE(app.state(), "Going nowhere");
    }

    void aTrialOfAProgramThatCannotBeginShowsItsError()
    {
        CodeDriver app;
        app.paste("from fox import *\nright(");
        app.keys("Ctrl+T");
        QTRY_COMPARE_WITH_TIMEOUT(app.state(), "Error on line 2", 30'000);
        QVERIFY(!app.find<QTreeView>("trial").isVisible());
    }

    void anotherMapKeepsTheModeAndTheProgram()
    {
        CodeDriver app("S.E");
        app.run("from fox import *\nright()");
        app.keys("Ctrl+2 Right Space Space Ctrl+4");
        QCOMPARE(app.fox(), (Cell{0, 0}));
        app.answer(QMessageBox::Discard);
        app.keys("Ctrl+G");
        QVERIFY(app.workspace.recipe());
        QCOMPARE(app.workspace.mode(), Mode::Code);
        QCOMPARE(app.window.activity().boardContent().game->maze()->size(), app.draft().extent());
        QVERIFY(app.editor().toPlainText().endsWith("right()"));
    }

    void theModeHasItsOwnRules()
    {
        CodeDriver app("S.E");
        app.action("code-rules-treasure").trigger();
        app.run("from fox import *\nwhile True:\n    up()");
        QCOMPARE(app.state(), "Lost");
        QCOMPARE(app.workspace.game().rules(), classicRules());

        app.window.open(MapSource(
            writeFile(app.mapPath(), "mazewright level 1\nrules: gridworld,slip=0.5\n\nS.......E\n")));
        app.action("code-rules-own").trigger();
        app.run("from fox import *\nwhile not at_exit():\n    right()");
        // The replay slips where the game did, or it would not arrive.
        QCOMPARE(app.window.activity().boardContent().game->rules().slip, 0.5);
        QCOMPARE(app.fox(), (Cell{0, 8}));
    }

    void withoutPythonItSaysWhatToInstall()
    {
        CodeDriver app;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", app.folder.path().toUtf8());
        app.keys("F5");
        VERIFY_CONTAINS(app.message(), "Install the package python3");
    }
};

MAZEWRIGHT_TEST(CodeTest)
#include "code_test.moc"
