#include "app/modes/code/code_editor.h"
#include "app/window/board_splitter.h"
#include "core/lessons/answers.h"
#include "core/models/standing.h"
#include "core/store/values_file.h"
#include "core/text/words.h"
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

QString releasedFile(const QString& name)
{
    return MAZEWRIGHT_SOURCE "/tests/released/" + name;
}

void putInPlace(const QString& name, const QString& path)
{
    QVERIFY(QDir().mkpath(QFileInfo(path).path()));
    writeFile(path, contentOf(releasedFile(name)));
}

/// What a recovery copy holds after its first line.
QByteArray recoveredText(const QString& name)
{
    const QByteArray copy = contentOf(releasedFile(name));
    return copy.sliced(copy.indexOf('\n') + 1);
}

} // namespace

/// What each release printed and stored is in tests/released, in a folder named after its commit.
class ReleasedTest : public QObject {
    Q_OBJECT

private slots:
    void commandsPrintWhatTheyDid_data()
    {
        QTest::addColumn<QString>("release");
        for (const QFileInfo& folder :
             QDir(MAZEWRIGHT_SOURCE "/tests/released").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
        }
    }

    void commandsPrintWhatTheyDid()
    {
        QFETCH(QString, release);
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

    void theBestsAndTheDraftOfA57e42aOpen()
    {
        WindowDriver app;
        putInPlace("a57e42a/bests.json", app.bestsPath());
        putInPlace("a57e42a/draft.recovery", app.recoveryFolder() + "/left.recovery");
        app.keys("Right");
        VERIFY_CONTAINS(app.label("best"), "Your best: 8 moves");
        app.answer(QMessageBox::Open);
        app.window.offerRecovery();
        QCOMPARE(app.workspace.document().origin().name, "01-first-steps");
        QCOMPARE(app.draft(), draftOf("#########/#S....###/#####.###/.####..E#/#########"));
    }

    void theGamesAndTheStarsOfEd07487Open()
    {
        const QTemporaryDir data;
        for (const QString name : {"bests.json", "games.json", "progress.json"}) {
            putInPlace("ed07487/" + name, data.filePath(name));
        }
        WindowDriver app(QDir(data.path()));
        const auto routeSoFar = [&] { return toQString(toLetters(app.workspace.game().turns().actions())); };
        QCOMPARE(routeSoFar(), "RDUR");
        QCOMPARE(app.workspace.records().time().count(), 761);
        int stars = 0;
        for (const Standing& level : standingsOf(levelSet(), app.workspace.records().progress())) {
            stars += level.stars;
        }
        QCOMPARE(stars, 3);
    }

    void aGameOfEd07487WaitsWhileOtherLevelsArePlayed()
    {
        WindowDriver app;
        putInPlace("ed07487/games.json", app.dataFolder() + "/games.json");
        app.window.open(MapSource::builtin("01-first-steps"));
        app.keys("Right");
        app.window.open(MapSource::builtin("29-the-marsh"));
        QCOMPARE(toLetters(app.workspace.game().turns().actions()), "RDUR");
    }

    void theRecoveryCopiesOfEd07487Open()
    {
        WindowDriver app;
        putInPlace("ed07487/draft.recovery", app.recoveryFolder() + "/left.recovery");
        putInPlace("ed07487/program.recovery", app.recoveryFolder() + "/programs/left.recovery");
        app.answer(QMessageBox::Open);
        app.answer(QMessageBox::Open);
        app.window.offerRecovery();
        QCOMPARE(app.draft().toText(), recoveredText("ed07487/draft.recovery").toStdString());
        QCOMPARE(app.find<CodeEditor>("code-editor").toPlainText(),
                 recoveredText("ed07487/program.recovery"));
    }

    void theSavedFilesOfEd07487Open()
    {
        for (const auto& [name, level] :
             {std::pair("ed07487/level.tmx", "21-the-vault"), {"ed07487/level.png", "13-under-the-mat"}}) {
            QCOMPARE(MapSource(releasedFile(name)).load()->draft, MapSource::builtin(level).load()->draft);
        }
        const QString ownFields = releasedFile("ed07487/own-fields.maze");
        QCOMPARE(MapSource(ownFields).load()->draft.toText(), contentOf(ownFields).toStdString());
        QVERIFY(loadLesson(MapSource(releasedFile("ed07487/recorded.lesson"))));
        QVERIFY(loadValues(MapSource(releasedFile("ed07487/values.json"))));
        const Answers answers = *Answers::load(MapSource(releasedFile("ed07487/student.answers")));
        QCOMPARE(answers.lesson, "Paredes y caminos");
        QCOMPARE(answers.byStep.begin()->second.given, "(2, 4)");
        QCOMPARE(std::next(answers.byStep.begin())->second.given, "3");
    }

    void theSettingsOfA57e42aRestoreTheWindow()
    {
        WindowDriver app;
        QSettings settings(
            writeFile(app.folder.filePath("old.ini"), contentOf(releasedFile("a57e42a/mazewright.ini"))),
            QSettings::IniFormat);
        const MainWindow window(app.workspace, settings, app.recoveryFolder());
        QCOMPARE(window.findChild<BoardSplitter*>()->panelWidth(), 410);
    }
};

MAZEWRIGHT_TEST(ReleasedTest)
#include "core/lessons/lesson.h"
#include "released_test.moc"
