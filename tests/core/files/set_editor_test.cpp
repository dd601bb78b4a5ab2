#include "core/files/map_set.h"
#include "core/files/set_editor.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class SetEditorTest : public QObject {
    Q_OBJECT

    static void fill(const QTemporaryDir& folder, const QStringList& names)
    {
        for (const QString& name : names) {
            writeFile(folder.filePath(name), "S.E\n");
        }
    }

    static void writeSetFile(const QTemporaryDir& folder, QByteArray text)
    {
        writeFile(folder.filePath(SetFile::Name), text.replace('\'', '"'));
    }

    static QString namesIn(const QTemporaryDir& folder)
    {
        QStringList names;
        for (const MapSource& level : folderSet(folder.path()).levels) {
            names << level.name();
        }
        return names.join(' ');
    }

    static SetEditor editorOf(const QTemporaryDir& folder)
    {
        return {folder.path(), namesIn(folder).split(' ', Qt::SkipEmptyParts)};
    }

private slots:
    void filesThatTheOrderLacksComeLastAndNamesThatAreGoneAreIgnored()
    {
        const QTemporaryDir folder;
        fill(folder, {"10.maze", "2.maze", "b.maze", "a.maze"});
        writeSetFile(folder, "{'version': 1, 'title': ' My\\n set ', 'order': ['b.maze', 'gone.maze', "
                             "'../x', 'a.maze', 'b.maze']}");
        QCOMPARE(namesIn(folder), "b.maze a.maze 2.maze 10.maze");
        QCOMPARE(folderSet(folder.path()).title, "My set");
        QCOMPARE(nextValidMap({"b.maze", folder.filePath("b.maze")})->name(), "a.maze");
        FolderScan scan;
        scan.add(folder.path());
        QCOMPARE(scan.maps.front().name(), "b.maze");
        QCOMPARE(scan.skipped, QStringList());
    }

    void aRemovedLevelComesBackWholeAndInItsPlace()
    {
        const QTemporaryDir folder;
        fill(folder, {"a.maze", "b.maze", "c.maze"});
        QVERIFY(editorOf(folder).remove("b.maze"));
        QCOMPARE(namesIn(folder), "a.maze c.maze");
        QVERIFY(editorOf(folder).putBack("b.maze"));
        QCOMPARE(namesIn(folder), "a.maze b.maze c.maze");

        // Neither of two levels with one name may replace the other, on the way out or on the way back.
        QVERIFY(editorOf(folder).remove("b.maze"));
        QVERIFY(editorOf(folder).add(draftOf("S...E"), "b"));
        QVERIFY(editorOf(folder).remove("b.maze"));
        QCOMPARE(editorOf(folder).removed(), QStringList({"b-2.maze", "b.maze"}));
        QVERIFY(editorOf(folder).add(draftOf("SE"), "b"));
        QCOMPARE(contentOf(folder.filePath(*editorOf(folder).putBack("b.maze"))), "S.E\n");
        QCOMPARE(contentOf(folder.filePath(*editorOf(folder).putBack("b-2.maze"))), "S...E\n");
        QCOMPARE(contentOf(folder.filePath("b.maze")), "SE\n");
    }

    void aLevelMovesToEveryPlacePastOneThatWasRemoved()
    {
        for (int from = 0; from < 4; ++from) {
            for (int to = 0; to < 4; ++to) {
                const QTemporaryDir folder;
                QStringList names{"a.maze", "b.maze", "d.maze", "e.maze"};
                fill(folder, names + QStringList{"c.maze"});
                QVERIFY(editorOf(folder).remove("c.maze"));
                QVERIFY(editorOf(folder).move(names[from], to));
                names.move(from, to);
                QCOMPARE(namesIn(folder), names.join(' '));
            }
        }
    }

    void whatALaterVersionAddedIsKept()
    {
        const QTemporaryDir folder;
        writeSetFile(folder, "{'version': 1, 'author': 'me'}");
        QVERIFY(!editorOf(folder).setTitle("T"));
        QCOMPARE(QJsonDocument::fromJson(contentOf(folder.filePath(SetFile::Name)))["author"].toString(),
                 "me");
    }

    void aSetFileThatCannotBeReadIsNamedAndLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("not JSON") << QByteArray("{'version': 1,\n'order': [a]}") << "Line 2";
        QTest::newRow("later") << QByteArray("{'version': 2}") << "later version";
        QTest::newRow("no version") << QByteArray("[]") << "“version”";
        QTest::newRow("title") << QByteArray("{'version': 1, 'title': 7}") << "“title”";
        QTest::newRow("order") << QByteArray("{'version': 1, 'order': ['a.maze', 2]}") << "“order”";
    }

    void aSetFileThatCannotBeReadIsNamedAndLeftAlone()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        fill(folder, {"a.maze"});
        writeSetFile(folder, text);
        const QByteArray before = contentOf(folder.filePath(SetFile::Name));
        const QString message = folderSet(folder.path()).fault.value().text();
        VERIFY_CONTAINS(message, "mazewright.set");
        VERIFY_CONTAINS(message, cause);
        QVERIFY(editorOf(folder).setTitle("T"));
        QVERIFY(!editorOf(folder).addNewLevel());
        QVERIFY(!editorOf(folder).remove("a.maze"));
        QCOMPARE(namesIn(folder), "a.maze");
        QCOMPARE(contentOf(folder.filePath(SetFile::Name)), before);
    }
};

MAZEWRIGHT_TEST(SetEditorTest)
#include "set_editor_test.moc"
