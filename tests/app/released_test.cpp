#include "app/window/board_splitter.h"
#include "tests/app/program.h"
#include "tests/app/window_driver.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QSplitter>
#include <QTest>

using namespace mazewright;
using namespace mazewright::test;

namespace {

/// `actual` without the keys that `released` lacks, at any depth: a later version may add keys.
QJsonValue withoutAddedKeys(const QJsonValue& actual, const QJsonValue& released)
{
    if (actual.isObject() && released.isObject()) {
        QJsonObject kept;
        for (const QString& key : released.toObject().keys()) {
            kept[key] = withoutAddedKeys(actual[key], released[key]);
        }
        return kept;
    }
    if (actual.isArray()) {
        QJsonArray kept;
        for (qsizetype index = 0; index < actual.toArray().size(); ++index) {
            kept << withoutAddedKeys(actual[index], released[index]);
        }
        return kept;
    }
    return actual;
}

} // namespace

/// What each release printed and stored is in tests/released, in a folder named after its commit.
class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("release");
        for (const QFileInfo& folder :
             QDir(MAZEWRIGHT_SOURCE "/tests/released").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
        }
    }

    void commandsPrintWhatTheyDid()
    {
        QFETCH_GLOBAL(QString, release);
        const QByteArrayList lines = contentOf(release + "/commands.jsonl").trimmed().split('\n');
        QCOMPARE_GT(lines.size(), 1);
        for (const QByteArray& line : lines) {
            const QJsonObject call = QJsonDocument::fromJson(line).object();
            const Outcome outcome =
                run(call["args"].toVariant().toStringList(), call["stdin"].toString().toUtf8());
            QCOMPARE(outcome.status, call["status"].toInt());
            if (call.contains("json")) {
                QCOMPARE(withoutAddedKeys(outcome.json().object(), call["json"]), call["json"]);
            } else {
                QCOMPARE(outcome.out, call["text"].toString());
            }
        }
    }

    void storedFilesOpenWhole()
    {
        QFETCH_GLOBAL(QString, release);
        WindowDriver app;
        QVERIFY(QDir().mkpath(app.recoveryFolder()));
        QVERIFY(QDir().mkpath(QFileInfo(app.bestsPath()).path()));
        writeFile(app.bestsPath(), contentOf(release + "/bests.json"));
        writeFile(app.recoveryFolder() + "/left.recovery", contentOf(release + "/draft.recovery"));
        app.keys("Right");
        VERIFY_CONTAINS(app.label("best"), "Your best: 8 moves");
        app.answer(QMessageBox::Open);
        app.window.offerRecovery();
        QCOMPARE(app.workspace.document().origin().name, "01-first-steps");
        QCOMPARE(app.draft(), draftOf("#########/#S....###/#####.###/.####..E#/#########"));
    }

    void settingsRestoreTheWindow()
    {
        QFETCH_GLOBAL(QString, release);
        WindowDriver app;
        QSettings settings(writeFile(app.folder.filePath("old.ini"), contentOf(release + "/mazewright.ini")),
                           QSettings::IniFormat);
        const MainWindow window(app.workspace, settings, app.recoveryFolder());
        QCOMPARE(window.findChild<BoardSplitter*>()->panelWidth(), 410);
    }
};

MAZEWRIGHT_TEST(ReleasedTest)
#include "released_test.moc"
