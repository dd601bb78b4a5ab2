#include "core/text/words.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QSpinBox>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

const QString OpenField = "S...../....../....../.....E";

struct Editing : WindowDriver {
    explicit Editing(const QString& rows) : WindowDriver(rows) { keys("Ctrl+2"); }

    /// Shift stays down from the first arrow to the last.
    void shiftArrows(const char* route)
    {
        for (const Action action : routeOf(route)) {
            QKeyEvent press(QEvent::KeyPress, arrowKey(directionOf(action)), Qt::ShiftModifier);
            QCoreApplication::sendEvent(&board(), &press);
        }
        QTest::keyRelease(&board(), Qt::Key_Shift);
    }

    int undoAll()
    {
        int steps = 0;
        for (; action("undo").isEnabled(); ++steps) {
            action("undo").trigger();
        }
        return steps;
    }
};

void editAtRandom(Editing& app, std::mt19937& random)
{
    const auto oneOf = [&](const QStringList& names) {
        return names[between(random, 0, static_cast<int>(names.size()) - 1)];
    };
    const Size extent = app.draft().extent();
    const Cell cell{between(random, -1, extent.rows), between(random, -1, extent.cols)};
    switch (between(random, 0, 11)) {
    case 0:
        app.action(oneOf({"brush", "line", "rectangle", "filled-rectangle", "fill", "select", "select",
                          "start", "exit"}))
            .trigger();
        break;
    case 1:
    case 2:
        app.press(cell, between(random, 0, 1) == 0 ? Qt::LeftButton : Qt::RightButton);
        break;
    case 3:
    case 4:
    case 5:
        app.moveTo(cell);
        break;
    case 6:
        app.release();
        break;
    case 7:
        app.keys(oneOf({"Right", "Down", "Shift+Left", "Shift+Up", "Ctrl+Right", "Space", "S", "E", "Return",
                        "Esc", "Del", "Ctrl+Z"}));
        break;
    case 8:
        app.action(oneOf({"copy", "cut", "paste", "flip-left-right", "flip-top-bottom", "rotate-clockwise",
                          "rotate-anticlockwise", "invert", "clear"}))
            .trigger();
        break;
    case 9:
        app.action(oneOf({"add-border", "insert-row-above", "insert-column-right", "delete-rows",
                          "delete-columns", "delete-rows", "delete-columns"}))
            .trigger();
        break;
    case 10:
        app.clickRow("problems", between(random, 0, static_cast<int>(app.column("problems", 0).size()) - 1));
        break;
    default:
        QGuiApplication::clipboard()->setText(oneOf({"é#\nS", "E.E", "#\n\n.."}));
        app.keys("Ctrl+1 Ctrl+2");
    }
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void shapesArePreviewedAndCanBeCancelled_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("result");
        QTest::newRow("line") << "L" << "S##.../..##../...##./.....E";
        QTest::newRow("rectangle") << "R" << "S####./.#..#./.####./.....E";
        QTest::newRow("filled") << "Shift+R" << "S####./.####./.####./.....E";
        QTest::newRow("fill") << "F" << "S#####/######/######/#####E";
    }

    void shapesArePreviewedAndCanBeCancelled()
    {
        QFETCH(QString, key);
        QFETCH(QString, result);
        Editing app(OpenField);
        app.keys(key);
        app.press(at(1, 2));
        app.moveTo(at(4, 1));
        app.moveTo(at(3, 5));
        QCOMPARE(app.board().draft(), draftOf(result));
        app.keys("Esc");
        app.moveTo(at(2, 2));
        app.release();
        QCOMPARE(app.draft(), draftOf(OpenField));
        QVERIFY(!app.action("undo").isEnabled());

        app.stroke({at(1, 2), at(3, 5)});
        QCOMPARE(app.draft(), draftOf(result));
        QCOMPARE(app.undoAll(), 1);
    }

    void fillShowsItsRegionBeforeTheClick()
    {
        Editing app("S.#../##.#E");
        app.keys("F");
        app.moveTo(at(1, 5));
        QCOMPARE(app.marked(MarkRole::Hover), (std::vector{at(1, 4), at(1, 5)}));
        app.stroke({at(2, 1)}, Qt::RightButton);
        QCOMPARE(app.draft(), draftOf("S.#../...#E"));
    }

    void everyToolWorksFromTheKeyboard()
    {
        Editing app(OpenField);
        app.keys("R Right");
        app.shiftArrows("RRRDD");
        QCOMPARE(app.draft(), draftOf("S####./.#..#./.####./.....E"));
        app.keys("F Up Left Return");
        QCOMPARE(app.draft(), draftOf("S####./.####./.####./.....E"));
        app.keys("Shift+Return M");
        QCOMPARE(app.draft(), draftOf(OpenField));
        app.keys("Space");
        app.shiftArrows("R");
        app.keys("Ctrl+Down Left Return");
        QCOMPARE(app.draft(), draftOf("S...../....../..#.../.....E"));
    }

    void aMovedSelectionUncoversWhatItPassesOver()
    {
        const QString rows = "S#..../....#./....../.....E";
        Editing app(rows);
        app.keys("M");
        app.stroke({at(1, 1), at(1, 2)});
        app.stroke({at(1, 1), at(2, 4)});
        QCOMPARE(app.draft(), draftOf("....../...S#./....../.....E"));
        app.stroke({at(2, 5), at(3, 9)});
        QCOMPARE(app.draft(), draftOf("....../....#./....S#/.....E"));
        app.keys("Esc");
        QCOMPARE(app.draft(), draftOf(rows));
        QCOMPARE(app.marked(MarkRole::Selection), (std::vector{at(1, 1), at(1, 2)}));

        app.stroke({at(1, 1), at(2, 1)});
        app.stroke({at(2, 1), at(3, 1)});
        app.stroke({at(1, 6)});
        QVERIFY(app.marked(MarkRole::Selection).empty());
        QCOMPARE(app.undoAll(), 1);
    }

    void theClipboardHoldsNativeText()
    {
        Editing app("S#./..E");
        app.keys("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), "S#.\n..E\n");
        app.keys("M");
        app.stroke({at(1, 2), at(2, 3)});
        app.keys("Ctrl+X");
        QCOMPARE(QGuiApplication::clipboard()->text(), "#.\n.E\n");
        QCOMPARE(app.draft(), draftOf("S../..."));
    }

    void pastesAMovableSelectionOrANewMap()
    {
        Editing app(OpenField);
        QGuiApplication::clipboard()->setText("\r\n#E \r\n#.\r\n");
        app.keys("Ctrl+V Right Down");
        QVERIFY(app.action("select").isChecked());
        QCOMPARE(app.draft(), draftOf("S...../.#E.../.#..../......"));
        app.keys("Esc");
        QCOMPARE(app.draft(), draftOf(OpenField));

        app.keys("Ctrl+Shift+V");
        QCOMPARE(app.draft(), draftOf("#E/#."));
        QVERIFY(app.window.isWindowModified());
        QGuiApplication::clipboard()->clear();
        app.keys("Ctrl+V");
        QVERIFY(app.statusBar().startsWith("Nothing was pasted"));
        app.answer(QMessageBox::Discard);
        app.window.open(MapSource::builtin("five-by-seven"));
        QVERIFY(!app.window.isWindowModified());
    }

    void transformsTakeTheSelectionOrElseTheMap()
    {
        Editing app("S.#.#/.##../....E");
        app.keys("M");
        app.stroke({at(2, 2), at(2, 4)});
        app.keys("Ctrl+Shift+Right");
        QCOMPARE(app.draft(), draftOf("S.#.#/..#../....E"));
        app.keys("Ctrl+Shift+Right Return");
        QCOMPARE(app.draft(), draftOf("S.#.#/..##./....E"));
        app.keys("Esc Shift+H");
        QCOMPARE(app.draft(), draftOf("#.#.S/.##../E...."));
        QCOMPARE(app.undoAll(), 2);
    }

    void aFastDragLeavesNoGaps()
    {
        Editing app(OpenField);
        app.stroke({at(2, -3), at(2, 40)});
        QCOMPARE(app.draft(), draftOf("S...../######/....../.....E"));
    }

    void anInterruptedDragLeavesTheHistoryWhole_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("result");
        QTest::addColumn<int>("steps");
        const QString painted = "S....#/###.../....../.....E";
        QTest::newRow("undo") << "Ctrl+Z" << "S....#/....../....../.....E" << 1;
        QTest::newRow("undo and redo") << "Ctrl+Z Ctrl+Y" << painted << 2;
        QTest::newRow("tool") << "L" << painted << 2;
        QTest::newRow("mode") << "Ctrl+1 Ctrl+2" << painted << 2;
        QTest::newRow("save") << "Ctrl+S" << painted << 2;
    }

    void anInterruptedDragLeavesTheHistoryWhole()
    {
        QFETCH(QString, keys);
        QFETCH(QString, result);
        Editing app(OpenField);
        app.stroke({at(1, 6)});
        app.press(at(2, 1));
        app.moveTo(at(2, 3));
        app.keys(keys);
        app.moveTo(at(3, 3));
        app.release();
        QCOMPARE(app.draft(), draftOf(result));
        QTEST(app.undoAll(), "steps");
        QCOMPARE(app.draft(), draftOf(OpenField));
    }

    void aReleaseOutsideTheWindowEndsTheStroke()
    {
        Editing app(OpenField);
        app.press(at(2, 1));
        const QPointF place = app.board().centreOf(at(2, 4));
        QMouseEvent back(QEvent::MouseMove, place, app.board().mapToGlobal(place), Qt::NoButton, Qt::NoButton,
                         {});
        QCoreApplication::sendEvent(app.board().viewport(), &back);
        app.moveTo(at(2, 5));
        QCOMPARE(app.draft(), draftOf("S...../#...../....../.....E"));
    }

    void undoingAResizeBringsBackWhatWasCutOff()
    {
        Editing app(FiveBySeven);
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("rows")->setValue(2);
            dialog.findChild<QSpinBox*>("columns")->setValue(3);
            for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
                if (button->accessibleName() == "Bottom right") {
                    button->click();
                }
            }
            dialog.accept();
        });
        app.keys("Ctrl+E");
        QCOMPARE(app.draft(), draftOf("..#/###"));
        app.keys("Ctrl+Z");
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
    }

    void rowsAndColumnsAreNotSwapped()
    {
        Editing app("S.#../....E");
        app.keys("Right Right Alt+Down");
        QCOMPARE(app.draft(), draftOf("S.#../...../....E"));
        app.keys("Ctrl+Shift+D");
        QCOMPARE(app.draft(), draftOf("S.../..../...E"));
        app.keys("Down Ctrl+D Alt+Left");
        QCOMPARE(app.draft(), draftOf("S..../....E"));
        app.keys("Ctrl+Shift+Right");
        app.stroke({at(4, 2)});
        QCOMPARE(app.draft(), draftOf(".S/../../.#/E."));
    }

    void aMapCannotGrowPastTheLimit()
    {
        Editing app("S" + QString(MaxSide - 2, '.') + "E");
        app.keys("Alt+Right");
        QCOMPARE(app.draft().extent().cols, MaxSide);
        QCOMPARE(app.statusBar(), "A map has at most 5,000 cells a side.");
    }

    void randomEditsKeepTheReportLiveAndTheHistoryWhole()
    {
        for (unsigned seed = 1; seed <= 8; ++seed) {
            std::mt19937 random(seed);
            const Draft first = randomMap(random, 9);
            Editing app(toQString(first.toText()));
            for (int step = 0; step < 150; ++step) {
                editAtRandom(app, random);
                const Report& live = *app.workspace.document().map().report();
                const Report fresh = validate(Draft::fromText(app.draft().toText()));
                QCOMPARE(live.problems, fresh.problems);
                QCOMPARE(live.verdicts, fresh.verdicts);
                QCOMPARE(app.action("play").isEnabled(), fresh.isValid());
            }
            app.release();
            const Draft last = app.draft();
            const int steps = app.undoAll();
            QVERIFY(steps > 5);
            QCOMPARE(app.draft(), first);
            for (int step = 0; step < steps; ++step) {
                app.action("redo").trigger();
            }
            QCOMPARE(app.draft(), last);
        }
    }
};

MAZEWRIGHT_TEST(ToolsTest)
#include "tools_test.moc"
