#include "app/gallery/card_model.h"
#include "core/files/map_set.h"
#include "core/files/page_set.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class SetsTest : public QObject {
    Q_OBJECT

    static QString namesIn(const QString& folder)
    {
        QStringList names;
        for (const MapSource& level : folderSet(folder).levels) {
            names << level.name();
        }
        return names.join('|');
    }

    static void press(const QDialog& gallery, const char* name)
    {
        gallery.findChild<QPushButton*>(name)->click();
    }

    /// The steps run outside the driver's answer, so that they can open dialogs of their own.
    static void inGallery(WindowDriver& app, const std::function<void(QDialog&)>& steps)
    {
        app.onDialog([steps](QDialog& gallery) {
            QTimer::singleShot(0, &gallery, [steps, &gallery] {
                steps(gallery);
                if (gallery.isVisible()) {
                    gallery.reject();
                }
            });
        });
        app.keys("Ctrl+L");
    }

private slots:
    void aSetIsMadeArrangedAndEditedLevelByLevel()
    {
        WindowDriver app("S..E");
        const QString folder = app.folder.filePath("mine");
        inGallery(app, [&](QDialog& gallery) {
            app.onDialog([&](QDialog& dialog) {
                dialog.findChild<QLineEdit*>("new-set-title")->setText("First try");
                dialog.findChild<QLineEdit*>("folder")->setText(folder);
                QTimer::singleShot(0, dialog.findChild<QPushButton*>("make"), &QPushButton::click);
            });
            press(gallery, "new-set");
            QCOMPARE(namesIn(folder), "");
            gallery.accept();
            QVERIFY2(gallery.isVisible(), "an empty set has no level to open");
            gallery.findChild<QAction*>("add-new-level")->trigger();
            gallery.findChild<QAction*>("add-open-map")->trigger();
            press(gallery, "level-earlier");
            QCOMPARE(namesIn(folder), "my map.maze|level-1.maze");

            auto* cards = gallery.findChild<QListView*>("cards");
            cards->setCurrentIndex(cards->model()->index(1, 0));
            press(gallery, "duplicate-level");
            // This is what the view asks of its model when a card is dropped.
            QVERIFY(cards->model()->moveRow({}, 0, {}, 3));
            QTRY_COMPARE(namesIn(folder), "level-1.maze|level-1-copy.maze|my map.maze");

            auto* title = gallery.findChild<QLineEdit*>("set-title");
            title->selectAll();
            QTest::keyClicks(title, "<b>Rooms & halls");
            QTest::keyClick(title, Qt::Key_Return);
            QVERIFY(gallery.isVisible());
            const auto* tabs = gallery.findChild<QTabBar*>();
            QCOMPARE(tabs->tabText(tabs->currentIndex()), "<b>Rooms && halls");
            cards->setCurrentIndex(cards->model()->index(0, 0));
            press(gallery, "edit-level");
        });
        QCOMPARE(app.state(), "Editing");
        QTRY_COMPARE(app.label("place-in-set"), "<b>Rooms & halls, 1 of 3");
        QVERIFY(!app.action("previous-in-set").isEnabled());

        app.keys("Ctrl+PgDown");
        QCOMPARE(app.label("level-title"), "Untitled 1 (copy)");
        app.keys("Space");
        app.answer(QMessageBox::Cancel);
        app.click("next-in-set");
        QCOMPARE(app.label("level-title"), "Untitled 1 (copy)");
        app.keys("Z Ctrl+PgDown");
        QCOMPARE(app.draft(), draftOf("S..E"));
        QCOMPARE(app.state(), "Editing");
        app.keys("Ctrl+1");
        QVERIFY(!app.action("explain").isChecked());
    }

    void theWholeCampaignBecomesOnePage()
    {
        WindowDriver app;
        const QString page = app.folder.filePath("campaign.html");
        inGallery(app, [&](QDialog& gallery) {
            app.exportAs("Web page of the whole set", page);
            press(gallery, "export-campaign");
        });
        QCOMPARE(setOfPage(MapSource(page))->levels.size(), levelSet().size());
    }

    void unsavedChangesCountInTheGalleryAndInAnExport()
    {
        WindowDriver app;
        const QDir folder(app.folder.filePath("set"));
        QVERIFY(folder.mkpath("."));
        GalleryFolders(app.settings).add(folder.path());
        app.window.open(MapSource(writeFile(folder.filePath("a.maze"), "S.E\n...\n")));
        app.keys("Ctrl+2 Right #");
        app.exportAs("Web page of the whole set", app.folder.filePath("set.html"));
        app.keys("Ctrl+Shift+E");
        QVERIFY(contentOf(app.folder.filePath("set.html")).contains("\"par\":4"));
        inGallery(app, [&](QDialog& gallery) {
            const QModelIndex card = gallery.findChild<QListView*>("cards")->currentIndex();
            QTRY_COMPARE(card.data(CardModel::BestRole).toString(), "Not saved yet");
            press(gallery, "duplicate-level");
        });
        QCOMPARE(contentOf(folder.filePath("a-copy.maze")), "S#E\n...\n");
        QCOMPARE(contentOf(folder.filePath("a.maze")), "S.E\n...\n");
    }

    void aRemovedLevelCanBePutBackOnALaterVisit()
    {
        WindowDriver app;
        const QDir folder(app.folder.filePath("set"));
        QVERIFY(folder.mkpath("."));
        writeFile(folder.filePath("a.maze"), "S.E\n");
        writeFile(folder.filePath("b.maze"), "SE\n");
        GalleryFolders(app.settings).add(folder.path());
        const auto showSet = [](QDialog& gallery) {
            auto* tabs = gallery.findChild<QTabBar*>();
            tabs->setCurrentIndex(tabs->count() - 1);
        };
        inGallery(app, [&](QDialog& gallery) {
            showSet(gallery);
            press(gallery, "remove-level");
            VERIFY_CONTAINS(gallery.findChild<QLabel*>("total-stars")->text(), "Put back");
        });
        QCOMPARE(namesIn(folder.path()), "b.maze");
        inGallery(app, [&](QDialog& gallery) {
            showSet(gallery);
            gallery.findChild<QPushButton*>("put-back")->menu()->actions().first()->trigger();
            // A title that is still being typed is kept too.
            QTest::keyClicks(gallery.findChild<QLineEdit*>("set-title"), "Half");
        });
        QCOMPARE(namesIn(folder.path()), "a.maze|b.maze");
        QCOMPARE(contentOf(folder.filePath("a.maze")), "S.E\n");
        QCOMPARE(folderSet(folder.path()).title, "Half");
    }
};

MAZEWRIGHT_TEST(SetsTest)
#include "sets_test.moc"
