#include "app/picture/book.h"
#include "app/picture/paper.h"
#include "app/picture/paper_map.h"
#include "app/picture/wall_lines.h"
#include "app/picture/worksheet.h"
#include "core/files/checked_map.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QPainterPathStroker>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>
#include <QTest>

#include <cmath>
#include <functional>

using namespace mazewright;
using namespace mazewright::test;

class PaperTest : public QObject {
    Q_OBJECT

    static Maze builtin(const char* name) { return *CheckedMap(MapSource::builtin(name), {}).maze(); }

    /// A puzzle that fills the picture, with `Side` pixels a cell if it is drawn as cells.
    static constexpr int Side = 40;
    static QImage puzzleOf(const Maze& maze)
    {
        const QSizeF size(maze.size().cols * Side, maze.size().rows * Side);
        return pictureOfPage(size, qRound(size.height()),
                             [&](QPainter& painter) { paintPuzzle(painter, {{}, size}, maze, {}); });
    }

    /// The share of a cell that is dark, its rim aside.
    static double inkIn(const QImage& picture, Cell cell)
    {
        constexpr int Rim = 2;
        int dark = 0;
        for (int y = Rim; y < Side - Rim; ++y) {
            for (int x = Rim; x < Side - Rim; ++x) {
                dark += qGray(picture.pixel(cell.col * Side + x, cell.row * Side + y)) < 128 ? 1 : 0;
            }
        }
        return dark / std::pow(Side - 2 * Rim, 2);
    }

    /// Prints the map's worksheet to a file through the system's dialog, and returns what each page draws.
    static QByteArrayList printedPages(WindowDriver& app, const std::function<void(QDialog&)>& choose)
    {
        const QString path = app.folder.filePath("printed.pdf");
        QFile::remove(path);
        app.onDialog([&](QDialog& sheet) {
            QTimer::singleShot(0, sheet.findChild<QPushButton*>("print"), &QPushButton::click);
        });
        app.onDialog([&](QDialog& system) {
            // The last printer is always Print to File.
            auto* printers = system.findChild<QComboBox*>("printers");
            printers->setCurrentIndex(printers->count() - 1);
            system.findChild<QLineEdit*>("filename")->setText(path);
            choose(system);
            system.accept();
        });
        app.keys("Ctrl+P");
        const QByteArray pdf = contentOf(path);
        const QByteArray pageMark = "/Type /Page\n";
        QByteArrayList pages;
        for (qsizetype page = pdf.indexOf(pageMark); page >= 0; page = pdf.indexOf(pageMark, page + 1)) {
            const qsizetype stream = pdf.indexOf("stream", page);
            pages << pdf.mid(stream, pdf.indexOf("endstream", stream) - stream);
        }
        return pages;
    }

private slots:
    void aLevelWithPiecesHasSolidWallsAndBlankFloor()
    {
        for (const char* name : {"39-the-floe", "21-the-vault"}) {
            const Maze maze = builtin(name);
            const QImage picture = puzzleOf(maze);
            for (int number = 0; number < maze.size().cellCount(); ++number) {
                const Cell cell = maze.stateAt(number).cell;
                const double ink = inkIn(picture, cell);
                if (maze.symbolAt(cell) == symbols::Wall) {
                    QCOMPARE(ink, 1.0);
                } else if (maze.symbolAt(cell) == symbols::Floor) {
                    QCOMPARE(ink, 0.0);
                } else {
                    QVERIFY(ink > 0.05 && ink < 0.9);
                }
            }
        }
    }

    void aWorksheetOfALevelWithPiecesIsNeverInLines()
    {
        const auto sheetOf = [](const QString& rows, WallStyle style) {
            return Worksheet{{}, {{"name", levelOf(rows), mazeOf(rows)}}, false, style}.preview(false, 400);
        };
        QCOMPARE(sheetOf("S~#/.#./..E", WallStyle::Lines), sheetOf("S~#/.#./..E", WallStyle::Blocks));
        QVERIFY(sheetOf("S.#/.#./..E", WallStyle::Lines) != sheetOf("S.#/.#./..E", WallStyle::Blocks));
    }

    void noArrowCanBeTakenForAGate()
    {
        QCOMPARE(markerStyleFor(builtin("five-by-seven"), MarkerStyle::Arrows), MarkerStyle::Arrows);
        QCOMPARE(markerStyleFor(builtin("07-the-orchard"), MarkerStyle::Arrows), MarkerStyle::Letters);
        QCOMPARE(markerStyleFor(builtin("39-the-floe"), MarkerStyle::Arrows), MarkerStyle::Letters);

        const auto plainPageBeside = [](const QString& rows) {
            const Puzzle plain{"plain", draftOf(FiveBySeven), mazeOf(FiveBySeven)};
            return Book{{}, {plain, {"level", levelOf(rows), mazeOf(rows)}}}.preview(1, 300);
        };
        QCOMPARE(plainPageBeside("S~E"), plainPageBeside("S:E"));
        QVERIFY(plainPageBeside("S~E") != plainPageBeside("S>E"));
    }

    void aLetterKeepsClearOfTheLines()
    {
        std::mt19937 random(5);
        QPainterPathStroker thickest;
        thickest.setWidth(0.32);
        thickest.setCapStyle(Qt::RoundCap);
        for (int round = 0; round < 60; ++round) {
            if (const std::optional<Maze> maze = validate(randomMap(random, 8)).maze) {
                const QPainterPath ink = thickest.createStroke(wallLinesOf(*maze, {}));
                const qreal side = roomBetweenLines(*maze, maze->exit());
                QRectF badge(0, 0, side, side);
                badge.moveCenter({maze->exit().col + 0.5, maze->exit().row + 0.5});
                QVERIFY(!ink.intersects(badge));
            }
        }
    }

    void printToFileTakesTheChosenPagesInTheChosenOrder()
    {
        // Its key has three pages.
        WindowDriver app("S" + QString(300, '.') + "E");
        const auto chooseRange = [](QDialog& system, int from, int to) {
            system.findChild<QRadioButton*>("printRange")->setChecked(true);
            system.findChild<QSpinBox*>("from")->setValue(from);
            system.findChild<QSpinBox*>("to")->setValue(to);
        };
        const QByteArrayList all = printedPages(app, [](QDialog&) {});
        QCOMPARE(all.size(), 4);
        QVERIFY(printedPages(app, [&](QDialog& system) { chooseRange(system, 1, 1); }) == all.first(1));

        const QByteArrayList last = printedPages(app, [&](QDialog& system) { chooseRange(system, 4, 4); });
        QCOMPARE(last.size(), 1);
        QVERIFY(last != all.first(1));
        const QByteArrayList backwards = printedPages(app, [&](QDialog& system) {
            chooseRange(system, 3, 99);
            system.findChild<QCheckBox*>("reverse")->setChecked(true);
        });
        QCOMPARE(backwards.size(), 2);
        QVERIFY(backwards.first(1) == last);
        VERIFY_CONTAINS(app.statusBar(), "printed.pdf");
    }
};

MAZEWRIGHT_TEST(PaperTest)
#include "paper_test.moc"
