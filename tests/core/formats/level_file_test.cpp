#include "core/edit/fixes.h"
#include "core/edit/patch.h"
#include "core/files/checked_map.h"
#include "core/store/personal_bests.h"
#include "core/store/recovery_slot.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

class LevelFileTest : public QObject {
    Q_OBJECT

    static CheckedMap checked(const QByteArray& bytes, const ReadOptions& options = {})
    {
        return {MapSource::unsaved("level", bytes), options};
    }

private slots:
    void aLevelAsPeopleTypeItIsTheCleanOne_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << QByteArray("mazewright level 1\ntitle: Jardín: two\n\na:SAE\n");
        QTest::newRow("Windows") << QByteArray(
            "\xEF\xBB\xBFmazewright level 1\r\ntitle: Jardín: two\r\n\r\na:SAE");
        QTest::newRow("no blank line") << QByteArray("mazewright level 1\ntitle: Jardín: two\na:SAE\n");
        QTest::newRow("blanks") << QByteArray(
            "\n mazewright level 1 \n\ntitle:  Jardín: two \n\n\na:SAE \n\n");
        QTest::newRow("capitals") << QByteArray("Mazewright Level 1\nTitle:Jardín: two\nnote:\n\na:SAE\n");
        QTest::newRow("two lines") << QByteArray("mazewright level 1\ntitle: Jardín:\ntitle: two\n\na:SAE\n");
    }

    void aLevelAsPeopleTypeItIsTheCleanOne()
    {
        QFETCH(QByteArray, bytes);
        const CheckedMap map = checked(bytes);
        QVERIFY(map.maze());
        QCOMPARE(map.loaded()->draft.toText(), "mazewright level 1\ntitle: Jardín: two\n\na:SAE\n");
    }

    void aMistakeIsNamedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("message");
        const QByteArray first = "mazewright level 1\n";
        QTest::newRow("later") << QByteArray("mazewright level 3\n\nSE") << "unreadable" << 1
                               << "a newer Mazewright";
        QTest::newRow("no version") << QByteArray("\nmazewright level\nSE") << "unreadable" << 2
                                    << "first line must be";
        QTest::newRow("sight") << first + "title: a\nsight: 0\nSE" << "bad-field" << 3 << "from 1 to 99";
        QTest::newRow("rules") << first + "rules: chess\nSE" << "bad-field" << 2
                               << "not one of classic, treasure, notebook";
        QTest::newRow("stray") << first + "note: a\n\nS.E\n.x." << "unknown-symbol" << 5 << "“x” at (2, 2)";
        QTest::newRow("long") << first + "note: " + QByteArray(2001, 'n') << "too-large" << 2
                              << "2,000 characters";
        QTest::newRow("many") << first + QByteArray("x: y\n").repeated(101) << "too-large" << 102
                              << "100 fields";
    }

    void aMistakeIsNamedWithItsLine()
    {
        QFETCH(QByteArray, bytes);
        const Finding finding = checked(bytes).findings().front();
        QTEST(finding.code, "code");
        QTEST(static_cast<int>(finding.place.value().line), "line");
        QFETCH(QString, message);
        VERIFY_CONTAINS(finding.message, message);
    }

    void onlyALevelHasPieces()
    {
        QCOMPARE(codesOf(checked("#####\n#SaE#\n#####\n").report()), "unknown-symbol");
        QCOMPARE(codesOf(checked("#####\n#SaE#\n#####\n", {.hasPieces = true}).report()), "");
        QVERIFY(!checked("Mazewright Level 2\n\n#####\n#S.E#\n#####\n").maze().value().isLevel());

        const Draft plain = draftOf("SaE");
        const Report report = validate(plain);
        const Draft fixed =
            withFix(plain, report, fixesFor(plain, report, report.problems.front(), {}).back());
        QCOMPARE(fixed, levelOf("SaE"));
        QCOMPARE(Patch::between(plain, fixed).reverted(fixed), plain);
    }

    void anUnknownFieldIsNotedAndKept()
    {
        const CheckedMap map = checked("mazewright level 1\nMood: calm\n\nSE\n");
        QCOMPARE(map.notes(), QStringList{"kept the unknown field “Mood”, which has no effect"});
        QCOMPARE(map.loaded()->draft.toText(), "mazewright level 1\nMood: calm\n\nSE\n");
    }

    void aNewTitleKeepsTheBest()
    {
        const Draft level = levelOf("SaAE");
        QCOMPARE(fingerprintOf(level.withHeader(LevelHeader{{{"title", "New"}}})), fingerprintOf(level));
        QCOMPARE_NE(fingerprintOf(levelOf("SbBE")), fingerprintOf(level));
    }

    void aRecoveryCopyKeepsALevelExactly()
    {
        const QTemporaryDir folder;
        const Draft draft = draftOf("/x: y/Sa E").withHeader(LevelHeader{{{"sight", "far"}}});
        RecoverySlot slot(folder.path());
        QVERIFY(!slot.write(QByteArray::fromStdString(draft.toText()), {"level"}));
        QCOMPARE(readMap(slot.read().value().content, {.reading = Reading::Exact})->draft, draft);
    }
};

MAZEWRIGHT_TEST(LevelFileTest)
#include "level_file_test.moc"
