#include "app/board/board.h"
#include "app/widgets/banner.h"
#include "core/edit/edits.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class LevelEditTest : public QObject {
    Q_OBJECT

    static void choose(WindowDriver& app, const char* symbol)
    {
        app.keys("I");
        QTest::keyClicks(QApplication::focusWidget(), symbol);
    }

private slots:
    void theFirstPieceMakesALevelInOneUndoStep()
    {
        WindowDriver app("S...E");
        app.keys("Ctrl+2");
        QVERIFY(!app.find<QWidget>("palette").isVisible());
        app.keys("Right");
        choose(app, "a");
        QVERIFY(app.find<QWidget>("palette").isVisible());
        app.keys("Return");
        QCOMPARE(app.draft(), levelOf("Sa..E"));
        VERIFY_CONTAINS(app.statusBar(), "now a level");
        app.keys("Ctrl+S");
        QCOMPARE(contentOf(app.mapPath()), "mazewright level 1\n\nSa..E\n");
        app.keys("Ctrl+Z");
        QCOMPARE(app.draft(), draftOf("S...E"));
    }

    void theArrowsAndTheMouseChooseAPieceForEveryTool()
    {
        WindowDriver app("S..../...../....E");
        app.keys("Ctrl+2 I Home Right Return");
        QCOMPARE(app.label("piece-name"), "Key b");
        app.clickRow("piece-list", 13);
        app.keys("L");
        app.stroke({at(2, 1), at(2, 4)});
        app.clickRow("piece-list", 14);
        app.keys("F");
        app.stroke({at(1, 3)});
        QCOMPARE(app.draft(), levelOf("S::::/~~~~:/....E"));
        app.action("pieces").trigger();
        app.keys("B");
        app.stroke({at(3, 1)});
        QCOMPARE(app.draft().at(at(3, 1)), symbols::Wall);
    }

    void aGateTurnsOnASecondClick()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+2");
        choose(app, ">");
        app.stroke({at(1, 2)});
        app.stroke({at(1, 2)});
        QCOMPARE(app.draft(), levelOf("SvE"));
        app.stroke({at(1, 2)});
        VERIFY_CONTAINS(app.message(), "against a one-way gate, at (1, 2)");
        QVERIFY(!app.action("play").isEnabled());
    }

    void portalsComeInPairs()
    {
        WindowDriver app("S..#..E");
        app.keys("Ctrl+2");
        choose(app, "1");
        app.stroke({at(1, 2)});
        VERIFY_CONTAINS(app.message(), "has no twin");
        app.stroke({at(1, 6)});
        app.stroke({at(1, 3), at(1, 4), at(1, 5)});
        QCOMPARE(app.draft(), levelOf("S12#21E"));
        app.moveTo(at(1, 2));
        const Marks& marks = app.board().marks();
        const auto link = std::ranges::find_if(
            marks, [](const Mark& mark) { return std::holds_alternative<LinkMark>(mark); });
        QVERIFY(link != marks.end());
        QCOMPARE(std::get<LinkMark>(*link).to, at(1, 6));
    }

    void aTypedPieceIsAStrayUntilTheMapIsMadeALevel()
    {
        WindowDriver app("S.E");
        app.keys("Ctrl+2");
        app.find<QPlainTextEdit>("text-pane").setPlainText("S~E");
        QCOMPARE(app.state(), "Invalid map");
        app.clickRow("problems", app.problemRow("Make this a level"));
        QCOMPARE(app.draft(), levelOf("S~E"));
        app.find<QPlainTextEdit>("text-pane").setPlainText("S~~E");
        QCOMPARE(app.draft(), levelOf("S~~E"));
    }

    void propertiesAreOneUndoStepAndKeepUnknownFields()
    {
        WindowDriver app("mazewright level 1/mood: calm//SaAE");
        app.onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("title"), " The  yard ");
            dialog.findChild<QSpinBox*>("sight")->setValue(3);
            dialog.accept();
        });
        app.keys("Ctrl+2 Alt+Return Ctrl+S");
        QCOMPARE(contentOf(app.mapPath()),
                 "mazewright level 1\nmood: calm\ntitle: The yard\nsight: 3\n\nSaAE\n");
        app.keys("Ctrl+Z");
        QCOMPARE(app.draft().toText(), "mazewright level 1\nmood: calm\n\nSaAE\n");
    }

    void theCauseIsMarked()
    {
        const WindowDriver app("mazewright level 1//SA.a.E");
        VERIFY_CONTAINS(app.message(), "key a at (1, 4) lies behind its own door");
        QCOMPARE(app.marked(MarkRole::Error), (std::vector{at(1, 4), at(1, 2), at(1, 6)}));
    }

    void aTrapIsAWarningThatCanBeWatched()
    {
        WindowDriver app("mazewright level 1//aS.>AE/b#####");
        app.keys("Ctrl+2");
        QVERIFY(app.action("play").isEnabled());
        QCOMPARE(app.marked(MarkRole::Trap), std::vector{at(1, 4)});
        QVERIFY(app.column("problems", 0).contains("Key b is spare: no win needs it."));
        app.clickRow("problems", app.problemRow("Show me"));
        QTRY_COMPARE(app.window.activity().panel()->findChild<Banner*>()->headline(),
                     "Trapped after 2 moves");
        QCOMPARE(app.window.activity().boardContent().game->state().here.cell, at(1, 4));
        app.stroke({at(1, 3)});
        QVERIFY(!app.board().playerPose());
        QVERIFY(!app.workspace.document().isModified());
    }

    void aLargeLevelNeverShowsAStaleVerdict()
    {
        WindowDriver app;
        app.workspace.document().replace(
            painted(newRoom({64, 64}, false), {{9, 1}, {9, 2}, {9, 3}, {9, 4}, {9, 5}, {9, 6}, {9, 7}}, U'*'),
            {"large"});
        QTRY_VERIFY(app.action("play").isEnabled());
        app.keys("Ctrl+2");
        app.workspace.document().edit("pit", painted(app.draft(), {{0, 1}, {1, 0}}, U'O'));
        QVERIFY(!app.action("play").isEnabled());
        VERIFY_CONTAINS(app.message(), "until the map has been checked");
        QTRY_COMPARE(app.state(), "Invalid map");
    }

    void aCopiedPieceMakesAPlainMapALevel()
    {
        WindowDriver app("mazewright level 1/title: T//S>.E");
        app.keys("Ctrl+2 M Shift+Right Ctrl+C");
        app.workspace.document().replace(draftOf("S..E"), {"plain"});
        app.keys("Left Ctrl+V Return");
        QCOMPARE(app.draft(), levelOf("S>.E"));
        QVERIFY(!app.action("copy-numpy").isEnabled());
    }
};

MAZEWRIGHT_TEST(LevelEditTest)
#include "level_edit_test.moc"
