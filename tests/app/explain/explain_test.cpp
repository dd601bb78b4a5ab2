#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void theInspectorExplainsAnyTurn()
    {
        WindowDriver app;
        app.action("rules-treasure").trigger();
        app.keys("Right Right Right Down");
        app.clickRow("history", 2);
        app.keys("Alt+2");
        const QStringList decision{"Right = 2, delta (0, +1)",
                                   "(2, 5), from zero [1, 4]",
                                   "Yes",
                                   "No: it is a wall",
                                   "invalid",
                                   "(2, 4), from zero [1, 3]",
                                   "Still 2",
                                   "-0.75 for a refused move",
                                   "Left = 0, Down = 3"};
        QCOMPARE(app.column("decision", 1), decision);
        QCOMPARE(app.label("other-reward"), "Under notebook this turn gives -0.25, not -0.75.");
        QCOMPARE(app.marked(MarkRole::ValidAction), (std::vector{at(2, 3), at(3, 4)}));
        QCOMPARE(app.workspace.game().turns().size(), 4U);
        app.keys("Home Alt+3 F9");
        QCOMPARE(app.board().playerPose()->place, QPointF(1, 1));
        QVERIFY(app.label("state-values").startsWith("P at (2, 2)"));
        app.action("copy-array").trigger();
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith("[0, 0, 0, 0, 0, 0, 0, 0, 0.5, 1, 1, 0, 1, 0,"));
        app.keys("Down");
        QCOMPARE(app.label("position"), "(3, 4)");
        app.keys("Ctrl+Shift+C");
        QVERIFY(QGuiApplication::clipboard()->text().contains(
            "|  | Right | (2, 5) is a wall | -0.75 |\n| 3 | Down | (3, 4) | -0.04 |\n"));
        app.chooseFile(app.folder.filePath("h.csv"));
        app.action("save-history").trigger();
        QVERIFY(contentOf(app.folder.filePath("h.csv")).endsWith("3,Down,\"(3, 4)\",-0.04\n"));
    }

    void routesAreWatchedPinnedAndCompared()
    {
        WindowDriver app;
        app.keys("Alt+4");
        app.click("two-routes");
        QCOMPARE(app.label("parting"), "They split at turn 1. 8 moves against 8.");
        QCOMPARE(app.marked(MarkRole::Pinned)[1], at(2, 3));
        QCOMPARE(app.marked(MarkRole::Trail)[1], at(3, 2));
        QVERIFY(!app.workspace.records().result()->counts);
        app.find<QLineEdit>("route").setText("right, sideways");
        app.click("watch-route");
        QVERIFY(app.label("parting").contains("“sideways” at character 8"));
        app.find<QLineEdit>("route").setText("right, left, down");
        app.click("watch-route");
        QTRY_COMPARE(app.workspace.game().turns().size(), 1U);
        app.keys("End");
        QCOMPARE(app.column("comparison", 2).mid(0, 4),
                 QStringList({"Right (2, 3)", "Left (2, 2)", "Down (3, 2)", ""}));
        QVERIFY(app.label("parting").startsWith("They split at turn 2."));
        app.keys("Ctrl+B Ctrl+B");
        QCOMPARE(app.marked(MarkRole::Pinned).size(), 4U);
        app.keys("Ctrl+2 Space Ctrl+1");
        QVERIFY(app.marked(MarkRole::Pinned).empty());
    }
};

MAZEWRIGHT_TEST(ExplainTest)
#include "explain_test.moc"
