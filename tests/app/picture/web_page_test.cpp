#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/edit/edits.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/map/level_header.h"
#include "core/map/maze.h"
#include "core/rules/game.h"
#include "core/rules/rulebook.h"
#include "core/text/turn_text.h"
#include "tests/app/program.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QByteArray>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QObject>
#include <QProcess>
#include <QStandardPaths>
#include <QString>
#include <QStringList>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

using namespace mazewright;
using namespace mazewright::test;

namespace {

constexpr int StepBack = 4;

/// What player.js saw of the page in a browser that can find no host.
QJsonObject seenInChromium(QByteArray page, const QJsonArray& plays)
{
    const QTemporaryDir folder;
    const QByteArray player = "<script>const plays = " + QJsonDocument(plays).toJson() +
                              ";</script><script>" +
                              contentOf(MAZEWRIGHT_SOURCE "/tests/app/picture/player.js") + "</script>";
    const QString path =
        writeFile(folder.filePath("page.html"), page.insert(page.indexOf("<title>"), player));
    QProcess browser;
    browser.start("chromium",
                  {"--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run",
                   "--disable-background-networking", "--disable-component-update",
                   "--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=" + folder.filePath("profile"),
                   "--virtual-time-budget=5000", "--dump-dom", QUrl::fromLocalFile(path).toString()});
    browser.waitForFinished(200'000);
    const QString seen = QString(browser.readAllStandardOutput()).section("SEEN:", 1).section(":SEEN", 0, 0);
    return QJsonDocument::fromJson(QByteArray::fromPercentEncoding(seen.toUtf8())).object();
}

/// What player.js should see after each action.
QJsonArray playedByTheEngine(const QString& name, const Maze& maze, const QJsonArray& actions)
{
    std::vector<std::pair<GameState, QString>> turns{{newGame(maze, maze.start()), {}}};
    QJsonArray lines;
    for (const QJsonValue action : actions) {
        if (GameState state = turns.back().first; action == StepBack) {
            turns.resize(std::max<std::size_t>(turns.size() - 1, 1));
        } else if (const std::optional<Turn> turn =
                       step(maze, classicRules(), state, Walking[action.toInt()])) {
            turns.emplace_back(state, TurnText::describe(*turn));
        }
        lines << QString("%1 — %2 — Mazewright | %3 | %4")
                     .arg(name, TurnText::status(turns.back().first), QString::number(turns.size() - 1),
                          turns.back().second);
    }
    return lines;
}

} // namespace

class WebPageTest : public QObject {
    Q_OBJECT

private slots:
    void aSetPlaysAsTheEngineDoesAndAsksForNothing()
    {
        if (QStandardPaths::findExecutable("chromium").isEmpty()) {
            QVERIFY2(!qEnvironmentVariableIsSet("CI"),
                     "Chromium is missing, so the web page would go untested.");
            QSKIP("This needs chromium.");
        }
        constexpr int Levels = 14;
        const QString title = "</script><img src=x onerror=alert(1)> $& %1";
        const QTemporaryDir folder;
        std::mt19937 random(6);
        QJsonArray plays;
        QJsonArray expected;
        for (int level = 0; level < Levels;) {
            const Draft draft = (level % 4 == 0 ? randomMap(random, 7) : randomLevel(random, 7))
                                    .withHeader(LevelHeader{{{"title", title.toStdString()}}});
            const std::optional<Maze> maze = validate(draft).maze;
            if (!maze) {
                continue;
            }
            const QString name = QString("level %1.maze").arg(level + 1);
            writeFile(folder.filePath(name), QByteArray::fromStdString(draft.toText()));
            std::array<QJsonArray, 3> games;
            for (int turn = 0; turn < 60; ++turn) {
                games[turn % 2] << between(random, 0, StepBack);
            }
            for (const Action action : bestRoute(*maze)) {
                games[2] << Walking.numberOf(action);
            }
            for (const QJsonArray& actions : games) {
                plays << QJsonObject{{"level", level}, {"actions", actions}};
                expected << playedByTheEngine(name, *maze, actions);
            }
            ++level;
        }
        QCOMPARE(run({"convert", folder.path(), folder.filePath("set.html")}).status, 0);
        QByteArray page = contentOf(folder.filePath("set.html"));

        const QJsonObject seen = seenInChromium(page, plays);
        QCOMPARE(seen["errors"].toArray(), QJsonArray());
        QCOMPARE(seen["games"].toArray(), expected);
        QCOMPARE(seen["focus"].toString(), "board");
        QCOMPARE(seen["levels"].toVariant().toStringList(), QStringList(Levels, title + "✓ Won"));
        QCOMPARE(seen["requests"].toArray(), QJsonArray());
        // A request would have been seen.
        const QJsonObject control =
            seenInChromium(page.replace("<main>", "<main><img src='missing.png'>"), {});
        QVERIFY(!control["requests"].toArray().isEmpty());
    }

    void tooManyStatesAreRefused()
    {
        const QTemporaryDir folder;
        const QString page = folder.filePath("big.html");
        const Outcome outcome =
            run({"convert", "-", page}, QByteArray::fromStdString(newRoom({501, 500}, false).toText()));
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "up to 250,000 states");
        QVERIFY(!QFile::exists(page));
    }
};

MAZEWRIGHT_TEST(WebPageTest)
#include "web_page_test.moc"
