#include "core/files/page_set.h"
#include "core/formats/page_content.h"
#include "core/lessons/lesson.h"
#include "tests/app/program.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDialog>
#include <QDir>
#include <QTabBar>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

/// Making pages of sets and lessons, and opening them in the program again.
class PageOpeningTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QDir set(m_folder.filePath("set"));
        QVERIFY(set.mkpath("."));
        writeFile(set.filePath("pond.maze"), m_level);
        writeFile(set.filePath("pond.txt"), "S.E\n");
        writeFile(set.filePath("walk.lesson"), *lessonSet().front().readBytes());
        writeFile(set.filePath("mazewright.set"),
                  json("{'version': 1, 'title': 'Garden', 'order': ['walk.lesson']}").toJson());
        m_page = m_folder.filePath("garden.html");
        QCOMPARE(run({"convert", set.path(), m_page}).status, 0);
    }

    void aLevelComesBackWholeHoweverItsPageWasSaved()
    {
        const QString page = m_folder.filePath("one.html");
        QCOMPARE(run({"convert", "-", page}, m_level).status, 0);
        const QByteArray bytes = contentOf(page);
        for (const QByteArray& saved : {bytes, QByteArray(bytes).replace('\n', "\r\n"),
                                        "\xEF\xBB\xBF<!-- saved from a browser -->\n" + bytes}) {
            QCOMPARE(run({"convert", "-", "-"}, saved).out.toUtf8(), m_level);
        }
        VERIFY_CONTAINS(run({"check", "-"}, bytes.left(bytes.indexOf(m_opening) + 900)).out,
                        "damaged or cut short");
        VERIFY_CONTAINS(run({"check", "-"}, m_opening + "{\"version\": 2}</script>").out, "later version");
    }

    void aSetIsCheckedPrintedAndUnpacked()
    {
        const Outcome checked = run({"check", "--csv", m_page});
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked.out.count("garden.html/"), 3);
        QCOMPARE(run({"book", m_page, "-o", m_folder.filePath("garden.pdf")}).status, 0);
        VERIFY_CONTAINS(run({"solve", m_page}).out, "it is the web page of a set");

        const QString folder = m_folder.filePath("unpacked/");
        QCOMPARE(run({"convert", m_page, folder}).status, 0);
        QCOMPARE(namesIn(folderSet(folder, isLesson)), "Garden: walk.lesson pond.maze pond-2.maze");
        QCOMPARE(contentOf(folder + "pond.maze"), m_level);
        QCOMPARE(fingerprintOf(*loadLesson(MapSource(folder + "walk.lesson"))),
                 fingerprintOf(*loadLesson(lessonSet().front())));
        QCOMPARE(run({"convert", folder, m_folder.filePath("again.html")}).status, 0);
        QCOMPARE(contentOf(m_folder.filePath("again.html")), contentOf(m_page));

        writeFile(folder + "pond.maze", "SE\n");
        VERIFY_CONTAINS(run({"convert", m_page, folder}).err, "has files in it");
        QCOMPARE(contentOf(folder + "pond.maze"), "SE\n");
    }

    void theNamesInAPageStayInsideTheFolder()
    {
        const QJsonDocument data =
            json("{'version': 1, 'title': '../up', 'entries': [{'name': '../a', 'text': 'SE'},"
                 "{'name': ':.-A', 'text': 'SE'}, {'name': '', 'text': 'SE'}]}");
        const QString page =
            writeFile(m_folder.filePath("odd.html"), m_opening + data.toJson() + "</script>");
        const Result<QString> folder = unpackUnder(*setOfPage(MapSource(page)), m_folder.filePath("sets"));
        QCOMPARE(QFileInfo(*folder).path(), m_folder.filePath("sets"));
        QCOMPARE(namesIn(folderSet(*folder)), "../up: -a.maze -A-2.maze untitled.maze");
    }

    void aPageInAFolderIsNoLevelOfIt()
    {
        const QDir set(m_folder.filePath("twice"));
        QVERIFY(set.mkpath("."));
        QCOMPARE(run({"convert", writeFile(set.filePath("a.maze"), "SE\n"), set.filePath("a.html")}).status,
                 0);
        QCOMPARE(namesIn(folderSet(set.path())), "twice: a.maze");
    }

    void aBrokenLessonIsNamedAndNothingIsWritten()
    {
        const QString lesson = writeFile(
            m_folder.filePath("bad.lesson"),
            json("{'version': 2, 'title': 'Bad', 'map': ['SE'], 'steps': [{'say': 'Go.', 'reach': [9, 9]}]}")
                .toJson());
        const Outcome outcome = run({"convert", lesson, m_folder.filePath("bad.html")});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "step 1");
        QVERIFY(!QFile::exists(m_folder.filePath("bad.html")));
    }

    void theWindowOpensASetOnceAndKeepsChangesToIt()
    {
        WindowDriver app;
        const auto openPage = [&] {
            QString tab;
            app.onDialog([&](QDialog& gallery) {
                const auto* tabs = gallery.findChild<QTabBar*>();
                tab = tabs->tabText(tabs->currentIndex());
                gallery.reject();
            });
            app.window.open(MapSource(m_page));
            QCOMPARE(tab, "Garden");
        };
        openPage();
        const QFileInfoList folders =
            QDir(app.dataFolder() + "/sets").entryInfoList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
        QCOMPARE(folders.size(), 1);
        const QString changed = writeFile(folders.first().filePath() + "/pond.maze", "SE\n");
        openPage();
        QCOMPARE(contentOf(changed), "SE\n");
    }

    void theWindowMakesThePageOfALessonAndOpensIt()
    {
        WindowDriver app;
        const QString page = app.folder.filePath("walk.html");
        app.chooseFile(m_folder.filePath("set/walk.lesson"));
        app.exportAs("Web page", page);
        app.action("page-of-lesson").trigger();
        QTRY_VERIFY(QFile::exists(page));
        app.window.open(MapSource(page));
        QCOMPARE(app.label("lesson-title"), loadLesson(lessonSet().front())->title);
    }

private:
    static QString namesIn(const TitledSet& set)
    {
        QStringList names{set.title + ':'};
        for (const MapSource& level : set.levels) {
            names << level.name();
        }
        return names.join(' ');
    }

    const QByteArray m_level =
        "mazewright level 2\ntitle: </script> <!-- é\nmovement: king\nmood: calm\n\nS$_.\n...E\n";
    const QByteArray m_opening{PageContent::Opening.data(), std::ssize(PageContent::Opening)};
    QTemporaryDir m_folder;
    QString m_page;
};

MAZEWRIGHT_TEST(PageOpeningTest)
#include "page_opening_test.moc"
