#include "core/analysis/figures/insight.h"
#include "core/analysis/plain/regions.h"
#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/edit/edits.h"
#include "core/edit/reshape.h"
#include "core/files/map_set.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/models/marks.h"
#include "core/models/report_marks.h"
#include "core/rules/names.h"
#include "core/store/gallery_folders.h"
#include "core/text/words.h"
#include "editor/tools.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QGuiApplication>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QObject>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>
#include <QString>
#include <QStringList>
#include <QTabBar>
#include <QTest>
#include <QTimer>
#include <Qt>

#include <vector>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QString textOfRows(const Draft& draft)
{
    return toQString(draft.rowsText()).trimmed().replace('\n', '/');
}

void keepGrown(QDialog& dialog)
{
    auto* keep = dialog.findChild<QPushButton*>("keep");
    QTRY_VERIFY2(keep->isEnabled(), qPrintable(dialog.findChild<QLabel*>("caption")->text()));
    keep->click();
}

} // namespace

class DesigningTest : public QObject {
    Q_OBJECT

private slots:
    void aWordBecomesOneMazeInOneStep()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QRadioButton*>("from-word")->click();
            dialog.findChild<QComboBox*>("word")->setEditText("H i");
            keepGrown(dialog);
        });
        app.keys("Ctrl+2 G");
        const Report report = validate(app.draft());
        QCOMPARE(codesOf(report), "");
        QCOMPARE(report.size.rows, 51);
        QCOMPARE(statisticsOf(report)->branching->loops, 0);
        QCOMPARE_GT(report.exit->col - report.start->col, report.size.cols / 2);
        app.keys("Ctrl+Z");
        QCOMPARE(app.draft(), draftOf(FiveBySeven));
    }

    void aLineDrawnInWallBecomesTheSolution()
    {
        WindowDriver app(textOfRows(newRoom({9, 13}, true)));
        app.keys("Ctrl+2");
        app.stroke({at(2, 2), at(8, 2), at(8, 7), at(2, 7), at(2, 12), at(8, 12)});
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QRadioButton*>("from-solution")->click();
            dialog.findChild<QSpinBox*>("enlargement")->setValue(2);
            keepGrown(dialog);
        });
        app.keys("G");
        const Report report = validate(app.draft());
        QCOMPARE(toQString(toLetters(bestRoute(*report.maze))), QString(12, 'D') + QString(10, 'R') +
                                                                    QString(12, 'U') + QString(10, 'R') +
                                                                    QString(12, 'D'));
        QCOMPARE_GT(statisticsOf(report)->branching->deadEndCount, 1);
    }

    void aSilhouetteBecomesAMazeOfItsShape()
    {
        WindowDriver app;
        QImage picture(200, 120, QImage::Format_RGB32);
        picture.fill(Qt::darkBlue);
        QPainter(&picture).fillRect(20, 20, 160, 30, Qt::white);
        QPainter(&picture).fillRect(20, 20, 40, 80, Qt::white);
        picture.save(app.folder.filePath("shape.png"));
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QRadioButton*>("from-picture")->click();
            QTimer::singleShot(0, &dialog, [&dialog] {
                dialog.findChild<QPushButton*>("choose-picture")->click();
                keepGrown(dialog);
            });
        });
        app.chooseFile(app.folder.filePath("shape.png"));
        app.keys("Ctrl+2 G");
        QCOMPARE(app.draft().extent(), (Size{51, 101}));
        QCOMPARE(codesOf(validate(app.draft())), "");
        QCOMPARE(openCellsOf(cropped(app.draft(), {22, 30, 51, 101})).count(), 0);
    }

    void aShapeThatCannotHoldAMazeSaysWhy()
    {
        WindowDriver app("#######/#S...E#/#######");
        app.onDialog([](QDialog& dialog) {
            QTRY_VERIFY(dialog.findChild<QLabel*>("caption")->text().contains("at least 3 cells"));
            QVERIFY(!dialog.findChild<QPushButton*>("keep")->isEnabled());
            dialog.reject();
        });
        app.keys("Ctrl+2 G");
        QCOMPARE(textOfRows(app.draft()), "#######/#S...E#/#######");
    }

    void strokesPassOverTheMarkersButTypingReplacesThem()
    {
        WindowDriver app("#S#E#/.....");
        app.keys("Ctrl+2");
        app.stroke({at(1, 1), at(1, 5)}, Qt::RightButton);
        QCOMPARE(textOfRows(app.draft()), ".S.E./.....");
        app.keys("Left .");
        QCOMPARE(textOfRows(app.draft()), ".S.../.....");
    }

    void strokesAreMirroredAndArrowsWithThem()
    {
        WindowDriver app("S..../...../...../....E");
        app.keys("Ctrl+2 Shift+X");
        app.stroke({at(2, 1), at(2, 2)});
        QCOMPARE(textOfRows(app.draft()), "S..../##.##/...../....E");
        app.keys("Ctrl+Z Shift+Y");
        app.stroke({at(1, 1), at(1, 2)});
        QCOMPARE(textOfRows(app.draft()), "S#.##/...../...../##.#E");
        const Draft blank = levelOf(".../...");
        QCOMPARE(textOfRows(draftFor({.ink = '>', .mirrors = {true, true}}, blank, blank)), ">.</>.<");
    }

    void scalingKeepsOneOfWhatMustBeAlone()
    {
        WindowDriver app("S#/.E");
        app.onDialog([](QDialog& dialog) { dialog.accept(); });
        app.keys("Ctrl+2");
        app.action("scale-up").trigger();
        QCOMPARE(textOfRows(app.draft()), "S.##/..##/..E./....");
        QCOMPARE(textOfRows(scaledUp(levelOf("aA1"), 3)), "...AAA.../.a.AAA.1./...AAA...");
    }

    void resizingKeepsTheBorderAndSaysWhatWouldBeLost()
    {
        WindowDriver app("#####/#S.E#/#####");
        app.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("columns")->setValue(4);
            QTRY_VERIFY(dialog.findChild<QLabel*>("caption")->text().contains("no exit"));
            dialog.findChild<QSpinBox*>("columns")->setValue(6);
            dialog.findChild<QSpinBox*>("rows")->setValue(4);
            dialog.accept();
        });
        app.keys("Ctrl+2 Ctrl+E");
        QCOMPARE(textOfRows(app.draft()), "######/#S.E.#/#....#/######");
    }

    void pastedFloorCanBeTransparent()
    {
        WindowDriver app("S#../...E");
        QGuiApplication::clipboard()->setText("..#\n");
        app.keys("Ctrl+2 Ctrl+V");
        QCOMPARE(textOfRows(app.draft()), "..#./...E");
        app.keys("T Return");
        QCOMPARE(textOfRows(app.draft()), "S##./...E");
    }

    void theTextCanBeOverwritten()
    {
        WindowDriver app("S../..E");
        app.keys("Ctrl+2");
        auto& pane = app.find<QPlainTextEdit>("text-pane");
        pane.setFocus();
        app.keys("Ctrl+Home Right Ins");
        QTest::keyClicks(&pane, "##");
        QCOMPARE(textOfRows(app.draft()), "S##/..E");
    }

    void wholeBranchesAreShadedOverTheDistances()
    {
        WindowDriver app("S...E/#.###/#...#/##.##");
        app.keys("Ctrl+2 2 3");
        QCOMPARE(app.marked(MarkRole::DeadEnd),
                 (std::vector{at(2, 2), at(3, 2), at(3, 3), at(3, 4), at(4, 3)}));
        const Marks marks = marksFor(*insightOf(validate(app.draft())),
                                     {MarkRole::DeadEnd, MarkRole::Distance, MarkRole::ShortestRoute});
        QVERIFY(std::holds_alternative<FieldMark>(marks.front()));
    }

    void aNewSetStaysInTheGalleryAndBecomesABookAndAPage()
    {
        WindowDriver app;
        const QString folder = app.folder.filePath("My set");
        app.onDialog([](QDialog& gallery) {
            QTimer::singleShot(0, &gallery, [&gallery] {
                gallery.findChild<QPushButton*>("new-set")->click();
                gallery.findChild<QPushButton*>("export-set")->click();
                gallery.findChild<QPushButton*>("export-set")->click();
                gallery.reject();
            });
        });
        app.onDialog([&](QDialog& dialog) {
            dialog.findChild<QCheckBox*>("with-mazes")->click();
            dialog.findChild<QSpinBox*>("count")->setValue(3);
            dialog.findChild<QLineEdit*>("folder")->setText(folder);
            QTimer::singleShot(0, dialog.findChild<QPushButton*>("make"), &QPushButton::click);
        });
        app.exportAs("Book of the whole set (PDF)", app.folder.filePath("book.pdf"));
        app.exportAs("Web page of the whole set", app.folder.filePath("set.html"));
        app.keys("Ctrl+L");
        QCOMPARE(contentOf(app.folder.filePath("book.pdf")).count("/MediaBox"), 1 + 3 + 1);
        QCOMPARE(contentOf(app.folder.filePath("set.html")).count("\"par\":"), 3);

        app.onDialog([](QDialog& gallery) {
            auto* tabs = gallery.findChild<QTabBar*>();
            QCOMPARE(tabs->tabText(tabs->count() - 1), "My set");
            tabs->setCurrentIndex(tabs->count() - 1);
            gallery.findChild<QPushButton*>("close-set")->click();
            gallery.reject();
        });
        app.keys("Ctrl+L");
        QCOMPARE(GalleryFolders(app.settings).paths(), QStringList());
        QCOMPARE(folderSet(folder).levels.size(), 3U);
    }

    void theDailyPuzzleIsTakenUpWhereItWasLeft()
    {
        WindowDriver app;
        app.action("daily").trigger();
        QTRY_VERIFY(app.workspace.game().maze());
        app.keys("Left Up Right");
        app.action("random").trigger();
        app.action("daily").trigger();
        QTRY_COMPARE(app.workspace.game().turns().size(), 3U);
    }
};

MAZEWRIGHT_TEST(DesigningTest)
#include "designing_test.moc"
