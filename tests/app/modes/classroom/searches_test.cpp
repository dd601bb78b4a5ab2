#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QComboBox>
#include <QLabel>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class SearchesTest : public QObject {
    Q_OBJECT

private slots:
    void aSearchIsWatchedToEitherEnd()
    {
        WindowDriver app;
        app.keys("F4 Right Right");
        QCOMPARE(app.message(), "It takes (2, 3), the oldest entry. It adds (2, 4).");
        QCOMPARE(app.column("neighbours", 1), QStringList({"(2, 2) was expanded before", "(1, 3) is a wall",
                                                           "(2, 4) is added, g = 2", "(3, 3) is a wall"}));
        QCOMPARE(app.column("frontier", 0), QStringList({"(3, 2)", "(2, 4)"}));
        QCOMPARE(app.column("frontier", 2), QStringList({"5", "2"}));
        QCOMPARE(app.marked(MarkRole::Queued), (std::vector{at(3, 2), at(2, 4)}));
        app.keys("Left");
        QCOMPARE(app.marked(MarkRole::Cursor), std::vector{at(2, 2)});
        app.find<QComboBox>("search-pace").setCurrentIndex(5);
        app.keys("F5");
        QTRY_COMPARE(app.marked(MarkRole::Found).size(), 9U);
        app.keys("Ctrl+1 Ctrl+I F4 End");
        QVERIFY(app.message().startsWith("Its frontier ran empty"));
        QCOMPARE(app.state(), "Invalid map");
        app.keys("Ctrl+2 Down Right Space F4");
        VERIFY_CONTAINS(app.message(), "There is no start");
    }

    void twoSearchesFollowThePaintingUntilItIsKept()
    {
        WindowDriver app("S..E/....");
        app.keys("F4");
        QVERIFY(!app.find<Board>("second-board").isVisible());
        app.find<QComboBox>("second-search").setCurrentText("Dijkstra");
        QCOMPARE(app.label("second-heading"), "Dijkstra");
        QVERIFY(app.find<Board>("second-board").isVisible());
        app.find<QComboBox>("search-ink").setCurrentIndex(1);
        QCoreApplication::processEvents();
        app.stroke({at(1, 2), at(1, 4)});
        QCOMPARE(app.column("search-totals", 2), QStringList({"3", "5"}));
        QCOMPARE(app.column("search-totals", 3), QStringList({"11", "5"}));
        QCOMPARE(app.draft(), draftOf("S..E/...."));

        app.click("keep-painting");
        QCOMPARE(app.draft(), levelOf("S::E/...."));
        QCOMPARE(app.state(), "Searches");
        app.keys("Ctrl+2 Ctrl+Z");
        QCOMPARE(app.draft(), draftOf("S..E/...."));
    }

    void searchesShowsTheEstimateThatAStarUses()
    {
        WindowDriver app("mazewright level 1/S~~~.E");
        app.keys("F4");
        app.find<QComboBox>("first-search").setCurrentText("Greedy");
        QCOMPARE(app.column("frontier", 2), QStringList{"5"});
        QVERIFY(!app.label("search-key").contains("onto ice"));
        app.find<QComboBox>("second-search").setCurrentText("A*");
        QCOMPARE(app.column("second-frontier", 2), QStringList{"2"});
        VERIFY_CONTAINS(app.label("search-key"), "none onto ice");
    }

    void theSentencesOfTwoSearchesAreShownWhole()
    {
        WindowDriver app;
        app.window.open(MapSource::builtin("treasure-original"));
        app.window.resize(1280, 720);
        app.keys("F4");
        app.find<QComboBox>("second-search").setCurrentText("Greedy");
        app.keys(QString("Right ").repeated(22).trimmed());
        const auto labels = app.window.findChildren<QLabel*>();
        const auto sentences = std::ranges::find(labels, app.message(), &QLabel::text);
        QVERIFY(sentences != labels.end());
        QTRY_COMPARE_GE((*sentences)->height(), (*sentences)->heightForWidth((*sentences)->width()));
    }
};

MAZEWRIGHT_TEST(SearchesTest)
#include "searches_test.moc"
