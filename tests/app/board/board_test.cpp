#include "core/edit/edits.h"
#include "core/text/words.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QLabel>
#include <QTest>
#include <QWheelEvent>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QString roomOf(Size size)
{
    return toQString(newRoom(size, false).toText());
}

void zoomAt(Board& board, QPointF place, int notches)
{
    QWheelEvent wheel(place, board.mapToGlobal(place), {}, {0, 120 * notches}, {}, Qt::ControlModifier,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(board.viewport(), &wheel);
}

bool shows(const Board& board, Cell cell)
{
    return board.viewport()->rect().contains(board.centreOf(cell).toPoint());
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void fitsAnOblongMap()
    {
        WindowDriver app(roomOf({20, 300}));
        app.keys("Ctrl+2");
        QVERIFY(shows(app.board(), at(1, 1)));
        QVERIFY(shows(app.board(), at(20, 300)));
        app.keys("Ctrl++ Ctrl++ Ctrl++");
        QVERIFY(!shows(app.board(), at(20, 300)));
        app.keys("Ctrl+0");
        QVERIFY(shows(app.board(), at(20, 300)));
    }

    void zoomsAtThePointerAndKeepsItsPlaceBetweenModes()
    {
        WindowDriver app(roomOf({30, 40}));
        const QPointF pointer = app.board().centreOf(at(5, 33));
        const qreal side = app.board().cellSide();
        for (int notch = 0; notch < 6; ++notch) {
            zoomAt(app.board(), pointer, 1);
        }
        QVERIFY(app.board().cellSide() > 3 * side);
        QCOMPARE(app.board().cellAt(pointer), at(5, 33));
        const QPointF place = app.board().centreOf(at(5, 33));
        app.keys("Ctrl+2");
        QCoreApplication::processEvents();
        QCOMPARE(app.board().centreOf(at(5, 33)), place);
    }

    void aMiddleDragPans()
    {
        WindowDriver app(roomOf({30, 40}));
        app.keys("Ctrl++");
        const QPointF before = app.board().centreOf(at(1, 1));
        QTest::mousePress(app.board().viewport(), Qt::MiddleButton, {}, {200, 200});
        QTest::mouseMove(app.board().viewport(), {230, 150});
        QTest::mouseRelease(app.board().viewport(), Qt::MiddleButton, {}, {230, 150});
        QCOMPARE(app.board().centreOf(at(1, 1)), before + QPointF(30, -50));
    }

    void followsThePlayer()
    {
        WindowDriver app(roomOf({1, 200}));
        zoomAt(app.board(), app.board().centreOf(at(1, 1)), 1);
        QVERIFY(!shows(app.board(), at(1, 200)));
        app.keys("Shift+Right");
        QTRY_VERIFY(shows(app.board(), at(1, 200)));
    }

    void animationTrailsTheGameAndCanBeSwitchedOff()
    {
        WindowDriver app;
        app.keys("Right");
        QCOMPARE(app.workspace.game().state().here.cell, at(2, 3));
        QTRY_COMPARE(app.board().playerPose()->place, QPointF(2, 1));
        app.action("animate").trigger();
        app.keys("Right");
        QCOMPARE(app.board().playerPose()->place, QPointF(3, 1));
    }

    void namesTheCellUnderThePointer()
    {
        WindowDriver app;
        app.moveTo(at(2, 6));
        QCOMPARE(app.find<QLabel>("hovered-cell").text(), "(2, 6) exit");
        app.moveTo(at(6, 2));
        QCOMPARE(app.find<QLabel>("hovered-cell").text(), "");
    }

    void wallsHaveNoSeamsAtAnyScale()
    {
        MapModel map;
        map.replace(draftOf(QString("#########/").repeated(7)));
        Board board;
        board.setTheme(themes().back()); // plain white walls
        board.setModels(&map, nullptr);
        board.resize(413, 307);
        board.show();
        for (int notches = 0; notches < 5; ++notches) {
            const qreal scale = board.devicePixelRatio();
            const QImage picture = board.viewport()->grab().toImage();
            const QRect inside =
                QRectF(board.centreOf(at(2, 2)) * scale, board.centreOf(at(6, 8)) * scale).toRect();
            const QImage walls = picture.copy(inside & picture.rect().adjusted(50, 50, 0, 0));
            QImage white = walls;
            white.fill(Qt::white);
            QCOMPARE_GT(walls.width(), 50);
            QCOMPARE(walls, white);
            zoomAt(board, {200.5, 150.5}, notches % 2 == 0 ? -3 : 4);
        }
    }
};

MAZEWRIGHT_TEST(BoardTest)
#include "board_test.moc"
