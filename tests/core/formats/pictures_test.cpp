#include "core/analysis/routes/solution.h"
#include "core/edit/edits.h"
#include "core/generate/generator.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class PicturesTest : public QObject {
    Q_OBJECT

    /// A maze with walls of one width and rooms of another.
    struct Drawing {
        static constexpr int Margin = 14;

        Draft draft;
        int wall = 2;
        int room = 12;

        int pixelOf(int cell) const { return Margin + cell / 2 * (wall + room) + cell % 2 * wall; }
        QRect boxOf(Cell cell) const
        {
            return {QPoint(pixelOf(cell.col), pixelOf(cell.row)),
                    QPoint(pixelOf(cell.col + 1) - 1, pixelOf(cell.row + 1) - 1)};
        }

        QImage image(QColor colour = Qt::black) const
        {
            QImage result(pixelOf(draft.extent().cols) + Margin, pixelOf(draft.extent().rows) + Margin,
                          QImage::Format_RGB32);
            result.fill(Qt::white);
            QPainter painter(&result);
            draft.forEach(symbols::Wall, Area::of(draft.extent()),
                          [&](Cell cell) { painter.fillRect(boxOf(cell), colour); });
            return result;
        }
    };

    static QByteArray bytesOf(const QImage& image, const char* format = "PNG")
    {
        QBuffer buffer;
        image.save(&buffer, format, 75);
        return buffer.data();
    }

    static Draft closedMaze(std::mt19937& random)
    {
        return generate({*findMazeKind("prim"),
                         {2 * between(random, 3, 9) + 1, 2 * between(random, 3, 9) + 1},
                         random()})
            ->draft;
    }

    static Draft openMaze(std::mt19937& random)
    {
        const Draft draft = closedMaze(random);
        return withSymbol(withSymbol(draft, {0, 1}, symbols::Start),
                          {draft.extent().rows - 1, draft.extent().cols - 2}, symbols::Exit);
    }

private slots:
    void thinWallsBecomeRoomsThroughScalingAndJpeg()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 40; ++round) {
            const bool hasBlocks = round % 4 == 0;
            const Drawing drawing{openMaze(random), hasBlocks ? 9 : between(random, 1, 4),
                                  hasBlocks ? 9 : between(random, 9, 24)};
            const QImage image = drawing.image(round % 3 == 0 ? QColor(0, 0, 140) : Qt::black);
            QCOMPARE(readMap(bytesOf(image))->draft, drawing.draft);
            const QImage scaled = image.scaledToWidth(image.width() * between(random, 100, 190) / 100,
                                                      Qt::SmoothTransformation);
            QCOMPARE(readingOf(bytesOf(scaled, "JPEG")), readingOf(bytesOf(image)));
        }
    }

    void greenAndRedMarksAreTheEnds()
    {
        std::mt19937 random(3);
        for (const auto& [wall, room, mark] :
             {std::tuple(1, 1, 1), std::tuple(2, 14, 1), std::tuple(2, 14, 10), std::tuple(8, 8, 8)}) {
            const Drawing drawing{closedMaze(random), wall, room};
            const Report report = validate(drawing.draft);
            QImage image = drawing.image();
            for (const auto& [cell, colour] :
                 {std::pair(*report.start, QColor(0, 128, 0)), std::pair(*report.exit, QColor(Qt::red))}) {
                QPainter(&image).fillRect(
                    QRect(drawing.boxOf(cell).topLeft() + QPoint(room - mark, room - mark) / 2,
                          QSize(mark, mark)),
                    colour);
            }
            QCOMPARE(readMap(bytesOf(image))->draft, drawing.draft);
        }
    }

    void aRouteInColourIsFloor()
    {
        std::mt19937 random(4);
        for (const auto& [wall, room, colour] :
             {std::tuple(1, 1, Qt::blue), std::tuple(2, 12, Qt::red), std::tuple(6, 6, Qt::darkGreen)}) {
            const Drawing drawing{openMaze(random), wall, room};
            const Maze maze = *validate(drawing.draft).maze;
            QImage image = drawing.image();
            Cell cell = maze.start();
            for (const Action action : bestRoute(maze)) {
                cell = targetOf(cell, action);
                QPainter(&image).fillRect(drawing.boxOf(cell), colour);
            }
            QCOMPARE(readMap(bytesOf(image))->draft, drawing.draft);
            VERIFY_CONTAINS(remarksOn(bytesOf(image)), "in colour as floor");
        }
    }

    void aCaptionIsLeftOutAndTheGridSaysWhereTheCellsAre()
    {
        std::mt19937 random(5);
        const Drawing drawing{openMaze(random)};
        QImage image = drawing.image();
        for (int letter = 0; letter < 6; ++letter) {
            QPainter(&image).fillRect(5 + 7 * letter, 1, 3, 8, Qt::black);
        }
        const ReadResult map = readMap(bytesOf(image));
        QCOMPARE(map->draft, drawing.draft);
        QCOMPARE(map->picture->across[3], drawing.pixelOf(3));
        QCOMPARE(map->picture->down.back(), drawing.pixelOf(drawing.draft.extent().rows));
    }

    void aDoorNarrowerThanItsRoomIsNotRoundedOff()
    {
        const Draft draft = draftOf(
            "#S#######/#...#...#/#.......#/#...#...#/##.###.##/#...#...#/#...#...#/#...#...#/#######E#");
        QCOMPARE(readMap(bytesOf(Drawing{draft, 10, 10}.image()))->draft, draft);
    }

    void aShadedPictureIsOnlyAShape()
    {
        QImage image(120, 90, QImage::Format_RGB32);
        QRadialGradient shading(60, 45, 50);
        shading.setStops({{0, Qt::black}, {1, Qt::white}});
        QPainter(&image).fillRect(image.rect(), shading);
        QCOMPARE(readMap(bytesOf(image, "JPEG")).error().use, ReadError::Use::Shape);
    }
};

MAZEWRIGHT_TEST(PicturesTest)
#include "pictures_test.moc"
