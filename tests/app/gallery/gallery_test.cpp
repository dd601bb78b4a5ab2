#include "app/gallery/card_model.h"
#include "core/analysis/routes/solution.h"
#include "tests/app/program.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QDate>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>
#include <QStringList>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// Each card's lines, once all are filled in.
QStringList cardsOf(QDialog& gallery)
{
    QAbstractItemModel* model = gallery.findChild<QListView*>("cards")->model();
    const QAbstractItemModelTester tester(model);
    const auto text = [&](int row, int role) { return model->index(row, 0).data(role).toString(); };
    QStringList cards;
    if (QTest::qWaitFor([&] { return text(model->rowCount() - 1, CardModel::VerdictRole) != "Checking…"; })) {
        for (int row = 0; row < model->rowCount(); ++row) {
            cards << text(row, Qt::DisplayRole) + '|' + text(row, CardModel::VerdictRole) + '|' +
                         text(row, CardModel::StarsRole) + text(row, CardModel::BestRole);
        }
    }
    return cards;
}

Draft outputOf(const QString& command)
{
    return readMap(run(command.section(' ', 1)).out.toUtf8())->draft;
}

} // namespace

class GalleryTest : public QObject {
    Q_OBJECT

private slots:
    void aWorldIsPlayedInARowUnderTheSameRulesAndEndsInASummary()
    {
        WindowDriver app;
        app.action("animate").trigger();
        app.onDialog([](QDialog& gallery) { QTest::keyClick(gallery.focusWidget(), Qt::Key_Return); });
        app.keys("Ctrl+L");
        app.action("rules-notebook").trigger();
        QString tally;
        const MapSet hedges = campaignWorlds().front().levels;
        for (const MapSource& level : hedges) {
            QCOMPARE(app.workspace.document().origin().name, level.name());
            QCOMPARE(app.workspace.game().rules().name, "notebook");
            app.win();
            QVERIFY(app.state().startsWith("Won"));
            if (level.name() == hedges.back().name()) {
                app.onDialog([&](QDialog& summary) {
                    tally = summary.findChild<QLabel*>("tally")->text();
                    summary.findChild<QPushButton*>("onward")->click();
                });
            }
            app.click("next-level");
        }
        QCOMPARE(tally, "You have won 3 of 3, with 9 of 9 stars.");
        QCOMPARE(app.label("level-title"), "Under the mat");

        QStringList cards;
        app.onDialog([&](QDialog& gallery) {
            gallery.findChild<QListWidget*>("worlds")->setCurrentRow(0);
            cards = cardsOf(gallery);
            gallery.reject();
        });
        app.keys("Ctrl+L");
        QCOMPARE(cards.first(), "First steps|8 moves ●○○○○|★★★8 moves · +0.72 · under 0.1 s");
        QCOMPARE(cards.filter("★★★").size(), 3);
    }

    void theLastLevelLeadsToTheEnding()
    {
        WindowDriver app;
        app.window.open(levelSet().back());
        app.win();
        QCOMPARE(app.action("next-level").text(), "See the ending");
        app.onDialog([](QDialog& ending) {
            QCOMPARE(ending.findChild<QLabel*>("headline")->text(), "You have won the last level!");
            VERIFY_CONTAINS(ending.findChild<QLabel*>("tally")->text(),
                            "1 of 98 levels, with 3 of 294 stars");
            const Board* board = ending.findChild<Board*>();
            const QPointF start = board->playerPose()->place;
            QCOMPARE(board->playerPose()->status, Status::NotOver);
            QTRY_VERIFY(board->playerPose()->place != start);
            ending.findChild<QPushButton*>("onward")->click();
        });
        app.keys("Return");
        QCOMPARE(app.label("level-title"), "First steps");
    }

    void theLastLevelThatWasLeftLeadsToTheEndingAndOnToTheEditor()
    {
        const QTemporaryDir data;
        Progress earlier(data.path());
        for (const MapSource& level : levelSet()) {
            if (level.name() != "02-the-fork") {
                QCOMPARE(earlier.addStars(fingerprintOf(level.load()->draft), MaxStars), "");
            }
        }
        WindowDriver app(QDir(data.path()));
        app.action("animate").trigger();
        app.window.open(MapSource::builtin("02-the-fork"));
        app.win();
        app.onDialog([](QDialog& ending) {
            QCOMPARE(ending.findChild<QLabel*>("headline")->text(), "Every level, and every star!");
            QCOMPARE(ending.findChild<Board*>()->playerPose()->status, Status::Win);
            VERIFY_CONTAINS(ending.findChild<QLabel*>("story")->text(), "Thank you for playing.");
            QVERIFY(!ending.findChild<QPushButton*>("onward"));
            ending.findChild<QPushButton*>("make-level")->click();
        });
        app.onDialog([](QDialog& newMap) { newMap.accept(); });
        app.keys("Return");
        QCOMPARE(app.state(), "Editing");

        app.window.open(MapSource::builtin("02-the-fork"));
        app.keys("Ctrl+1");
        app.win();
        QCOMPARE(app.action("next-level").text(), "Next level");
    }

    void aReleasedBestGivesItsStars()
    {
        WindowDriver app;
        QVERIFY(QDir().mkpath(app.dataFolder()));
        writeFile(app.bestsPath(), contentOf(MAZEWRIGHT_SOURCE "/tests/released/a57e42a/bests.json"));
        app.onDialog([&](QDialog& gallery) {
            QCOMPARE(gallery.findChild<QLabel*>("total-stars")->text(), "3 of 294 stars in the campaign");
            QCOMPARE(gallery.findChild<QPushButton*>("continue")->text(), "&Continue: The fork");
            gallery.reject();
        });
        app.keys("Ctrl+L");
    }

    void theDailyPuzzleComesFromTheDate()
    {
        WindowDriver app;
        const QDate before = QDate::currentDate();
        app.onDialog([](QDialog& gallery) { gallery.findChild<QPushButton*>("daily")->click(); });
        app.keys("Ctrl+L @copy-recipe");
        const QDate day = QDate::fromString(app.workspace.document().origin().name, "'daily-'yyyy-MM-dd");
        QVERIFY(day == before || day == QDate::currentDate());
        VERIFY_CONTAINS(app.label("level-title"), "Daily puzzle, ");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), day.toString("'--seed 'yyyyMMdd"));
        QCOMPARE(outputOf(QGuiApplication::clipboard()->text()), app.draft());
    }

    void aRandomMazeStartsFromPlainChoices()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) {
            for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                QVERIFY(!label->isVisible() || !label->text().contains("mazewright"));
            }
            QVERIFY(!dialog.findChild<QSpinBox*>("rows")->isVisible());
            dialog.findChildren<QRadioButton*>().last()->click();
            dialog.findChild<QComboBox*>("kind")->setCurrentText("Ice");
            auto* play = dialog.findChild<QPushButton*>("play");
            QTRY_VERIFY_WITH_TIMEOUT(play->isEnabled(), 30'000);
            play->click();
        });
        app.keys("Ctrl+Shift+G");
        QCOMPARE(app.draft().extent(), (Size{17, 23}));
        QVERIFY(app.workspace.game().maze()->has(TileKind::Ice));
    }

    void aFolderIsALevelSet()
    {
        WindowDriver app;
        const QDir folder(app.folder.filePath("class"));
        QVERIFY(folder.mkpath("."));
        writeFile(folder.filePath("2.maze"), "S.E\n");
        writeFile(folder.filePath("3.maze"), "S#E\n");
        writeFile(folder.filePath("4.maze"), QByteArray(3, '\0'));
        writeFile(folder.filePath("10.maze"), "SE\n");
        QStringList cards;
        app.onDialog([&](QDialog& gallery) {
            cards = cardsOf(gallery);
            gallery.accept();
        });
        app.window.open(MapSource(folder.path()));
        QCOMPARE(cards, (QStringList{"2.maze|2 moves ●○○○○|☆☆☆Not won yet",
                                     "3.maze|The exit (1, 3) cannot be reached.|",
                                     "4.maze|The file is binary data, not text in UTF-8.|",
                                     "10.maze|1 move ●○○○○|☆☆☆Not won yet"}));
        app.keys("Right Right Return");
        QCOMPARE(app.draft(), draftOf("SE"));
        app.onDialog([](QDialog& summary) {
            QCOMPARE(summary.findChild<QLabel*>("headline")->text(), "class: all won!");
            QCOMPARE(columnOf(*summary.findChild<QTreeView*>()->model(), 0),
                     (QStringList{"2.maze", "10.maze"}));
            summary.reject();
        });
        app.keys("Right Return");
    }

    void everyWayToAnotherMapAsksOverUnsavedWork()
    {
        WindowDriver app("S.E/...");
        writeFile(app.folder.filePath("next.maze"), "SE\n");
        app.keys("Ctrl+2 Down Space Ctrl+1 Right Right");
        app.answer(QMessageBox::Cancel);
        app.window.open(MapSource(app.folder.filePath("next.maze")));
        QVERIFY(!app.action("next-level").isVisible());
        app.answer(QMessageBox::Cancel);
        app.keys("Ctrl+G");
        app.onDialog([](QDialog& gallery) { gallery.accept(); });
        app.answer(QMessageBox::Cancel);
        app.keys("Ctrl+L");
        QCOMPARE(app.draft(), draftOf("S.E/#.."));
    }

    void aRandomMazeIsWorthPlayingAndItsRecipeMakesItAgain()
    {
        WindowDriver app;
        app.keys("Ctrl+G @copy-recipe");
        QCOMPARE(app.workspace.game().rules().name, "treasure");
        QVERIFY(app.workspace.game().leastCost() > 14);
        const QString command = QGuiApplication::clipboard()->text();
        for (const QLabel* label : app.window.findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("generate"));
        }
        QCOMPARE(outputOf(command), app.draft());
        app.keys("Ctrl+2 Space");
        QVERIFY(!app.workspace.recipe());
    }

    void theDialogPreviewsARecipeToEdit()
    {
        WindowDriver app;
        app.onDialog([](QDialog& dialog) {
            const auto* caption = dialog.findChild<QLabel*>("caption");
            auto* edit = dialog.findChild<QPushButton*>("edit");
            dialog.findChild<QToolButton*>("recipe-fold")->click();
            dialog.findChild<QSpinBox*>("min-route")->setValue(60);
            QTRY_VERIFY(caption->text().endsWith("; this is treasure-original instead."));
            dialog.findChild<QSpinBox*>("columns")->setValue(9);
            dialog.findChild<QSpinBox*>("min-route")->setValue(60);
            QTRY_VERIFY(caption->text().startsWith("70 attempts"));
            QTRY_VERIFY(!edit->isEnabled());

            dialog.findChild<QComboBox*>("kind")->setCurrentIndex(3);
            dialog.findChild<QSpinBox*>("rows")->setValue(21);
            dialog.findChild<QSpinBox*>("columns")->setValue(30);
            dialog.findChild<QSpinBox*>("loops")->setValue(20);
            dialog.findChild<QLineEdit*>("seed")->setText("77");
            QTRY_VERIFY(edit->isEnabled());
            edit->click();
        });
        app.keys("Ctrl+Shift+G");
        QCOMPARE(app.state(), "Editing");
        QCOMPARE(app.draft(),
                 outputOf("mazewright generate --kind wilson --size 21x30 --seed 77 --loops 20"));
    }
};

MAZEWRIGHT_TEST(GalleryTest)
#include "gallery_test.moc"
