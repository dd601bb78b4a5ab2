#include "app/picture/web/web_level.h"
#include "core/analysis/routes/solution.h"
#include "core/edit/edits.h"
#include "core/files/map_file.h"
#include "core/map/board_now.h"
#include "core/models/game_model.h"
#include "core/models/landings.h"
#include "core/rules/observation.h"
#include "core/rules/runs.h"
#include "core/text/campaign_text.h"
#include "core/text/phrases.h"
#include "core/text/piece_text.h"
#include "core/text/problem_text.h"
#include "core/text/rule_text.h"
#include "core/text/score_text.h"
#include "core/text/surroundings_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"
#include "tests/app/picture/web/page_fixture.h"
#include "tests/support/maps.h"
#include "tests/support/test_main.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>
#include <QTest>

#include <memory>

using namespace mazewright;
using namespace mazewright::test;

namespace {

QString spelled(const Route& route)
{
    return toQString(toLetters(route));
}

Cell anyCellOf(std::mt19937& random, Size size)
{
    return {between(random, 0, size.rows - 1), between(random, 0, size.cols - 1)};
}

/// It may or may not be won.
Draft anyKindOfLevel(std::mt19937& random)
{
    switch (between(random, 0, 5)) {
    case 0:
        return randomMap(random, 6);
    case 1:
        return randomLevel(random, 6);
    case 2:
        return randomLevel(random, 6).asLevel().withMovement(randomMovement(random));
    default:
        return randomChangingLevel(random);
    }
}

std::pair<Draft, Maze> anyValidLevel(std::mt19937& random, const std::string& sight = {})
{
    for (;;) {
        const Draft draft = anyKindOfLevel(random).withField("sight", sight);
        if (const std::optional<Maze> maze = validateBriefly(draft, 3000, {}).maze) {
            return {draft, *maze};
        }
    }
}

/// Mostly one that is not refused, so that games get somewhere.
Action anyActionFor(std::mt19937& random, const GameModel& game)
{
    const Route valid = validActions(*game.maze(), game.state().here);
    return valid.empty() || between(random, 0, 2) == 0 ? anyOf(random, game.maze()->actions())
                                                       : anyOf(random, valid);
}

void addTurnTo(QJsonObject& seen, const GameModel& game)
{
    QStringList rows;
    seen["turn"] = "";
    if (!game.turns().empty()) {
        const Turn& turn = game.turns().back();
        seen["turn"] =
            TurnText::describe(turn, game.hiddenCells()) + " | " + ScoreText::rewardWithReason(turn);
        for (const TableRow& row : RuleText::decision(*game.maze(), turn, game.rules(), game.hiddenCells())) {
            rows << row.fields.join(": ");
        }
    }
    seen["decision"] = rows.join(" | ");
}

void addOffersTo(QJsonObject& seen, const GameModel& game, Cell finger)
{
    const Maze& maze = *game.maze();
    const State here = game.state().here;
    QStringList landings;
    for (const auto [step, cell] : landingsOf(game)) {
        landings << toQString(lettersOf(step)) + Words::cell(cell);
    }
    QStringList runs;
    for (const Action side : game.isRunning() ? Walking : ActionList()) {
        runs << spelled(corridorRun(maze, here, side));
    }
    seen["landings"] = landings.join(' ');
    seen["runs"] = runs.join(' ');
    seen["walks"] =
        game.isRunning() && maze.movement().isWalking()
            ? spelled(straightWalk(maze, here, finger)) + ' ' + spelled(walkTowards(maze, here, finger))
            : "";
    seen["walksBack"] =
        game.isRunning() && walkOver(maze, here, finger, [&](Cell cell) { return game.hasBeenOn(cell); });
}

/// What `describeGame` of compared.js should give.
QJsonObject describedByTheEngine(const Draft& draft, const GameModel& game, Cell finger)
{
    const Maze& maze = *game.maze();
    const GameState& state = game.state();
    const auto pads = static_cast<int>(maze.layout().pads.size());
    const QString inventory = (maze.heldBits() > 0 ? PieceText::inventory(maze, state.here.held) : "") + ' ' +
                              PieceText::pads(pads - BoardNow(maze, state.here).emptyPads(), pads);
    const Observation observation(maze, state.here);
    QStringList cells;
    for (int place = 0; place < observation.size(); ++place) {
        cells << (game.isInFog(maze.size().cellAt(place)) ? "?" : observation.spelledAt(place));
    }
    const QStringList standing{toQString(nameOf(state.mode)), toQString(nameOf(state.status)),
                               QString::number(state.moves), Words::cost(state.cost),
                               QString::number(state.total)};
    QJsonObject seen{
        {"state", webStateOf(maze, state.here)},
        {"standing", standing.join(' ')},
        {"status", TurnText::status(state)},
        {"loss", state.status == Status::Lose ? TurnText::whyLost(maze, game.rules(), state) : ""},
        {"inventory", inventory.trimmed()},
        {"surroundings",
         SurroundingsText::describe(draftNow(draft, maze, state.here), state.here.cell, game.hiddenCells())},
        {"cells", cells.join(' ')}};
    addTurnTo(seen, game);
    addOffersTo(seen, game, finger);
    return seen;
}

/// The first entry that differs, or nothing.
QString firstDifference(const QJsonObject& page, const QJsonObject& engine)
{
    for (const QString& key : engine.keys()) {
        if (page[key] != engine[key]) {
            return QJsonDocument(QJsonObject{{"page", page[key]}, {"engine", engine[key]}, {"key", key}})
                .toJson();
        }
    }
    return {};
}

/// What the games of a test have met, so that it cannot pass by meeting little.
struct Coverage {
    QSet<Obstacle> obstacles;
    QSet<RewardRule> rewardRules;
    QSet<TileKind> tiles;
    QSet<MovementOption> options;
    int turns = 0;
    int slips = 0;
    int pushes = 0;
    int fallsBack = 0;

    void add(const Maze& maze, const Turn& turn)
    {
        obstacles << turn.obstacle;
        rewardRules << turn.rule;
        for (const Cell cell : turn.path()) {
            tiles << tileOf(maze.symbolAt(cell))->kind;
        }
        for (const MovementOption option : AllMovementOptions) {
            if (maze.movement().has(option)) {
                options << option;
            }
        }
        ++turns;
        slips += int{turn.slipped()};
        pushes += int{turn.events.pushed()};
        fallsBack += int{turn.fell() && turn.jumped()};
    }
};

} // namespace

/// Holds the page's copy of the rules to the engine.
class WebRulesTest : public QObject, PageFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_CHROMIUM()
        m_browser = std::make_unique<Browser>();
        openForComparing();
    }

    void cleanup() { QCOMPARE(m_browser->takeFaults(), QStringList()); }
    void cleanupTestCase() { m_browser.reset(); }

    void everyTurnIsTheEngines()
    {
        const QStringList changes{"", "", ",slip=0.3", ",slip=1"};
        std::mt19937 random(28);
        Coverage met;
        for (int number = 0; number < 420; ++number) {
            const auto [draft, maze] = anyValidLevel(random, number % 4 == 0 ? "1" : "");
            const Rulebook& base = rulebooks()[number % rulebooks().size()];
            const QString rewards = base.scoring && number % 5 == 0 ? ",move=-0.37,revisit=0.11" : "";
            const Rulebook rules =
                *findRulebook(std::string(base.name) + (anyOf(random, changes) + rewards).toStdString());
            GameModel game;
            game.setSeed(random());
            game.start(maze, rules);
            QJsonArray steps;
            QJsonArray expected;
            while (steps.size() < 24) {
                const Cell finger = anyCellOf(random, maze.size());
                QJsonObject step{{"finger", webCellOf(finger)}};
                if (!game.isRunning() || between(random, 0, 19) == 0) {
                    step["keep"] = between(random, 0, std::max(static_cast<int>(game.turns().size()) - 1, 0));
                    game.rewindTo(step["keep"].toInt());
                } else {
                    const Action action = anyActionFor(random, game);
                    step["action"] = toQString(lettersOf(action));
                    game.play({action});
                    met.add(maze, game.turns().back());
                }
                steps << step;
                expected << describedByTheEngine(draft, game, finger);
            }
            const QJsonValue seen = m_browser->apply(
                "playSteps", {webLevelOf(draft, maze, rules), static_cast<qint64>(game.seed()), steps});
            for (int index = 0; index < expected.size(); ++index) {
                const QString difference =
                    firstDifference(seen[index].toObject(), expected[index].toObject());
                QVERIFY2(difference.isEmpty(),
                         qPrintable(toQString(draft.toText() + toText(rules)) + '\n' +
                                    expected[index].toObject()["turn"].toString() + difference));
            }
        }
        QCOMPARE(met.obstacles.size(), static_cast<int>(Obstacle::Crate) + 1);
        QCOMPARE(met.rewardRules.size(), static_cast<int>(RewardRule::Pit) + 1);
        QCOMPARE(met.tiles.size(), static_cast<int>(Tiles.back().kind)); // Each but the wall was entered.
        QCOMPARE(met.options.size(), std::ssize(AllMovementOptions));
        QCOMPARE_GT(met.turns, 8000);
        QCOMPARE_GT(std::min({met.slips, met.pushes, met.fallsBack}), 10);
    }

    void theVerdictIsTheEngines()
    {
        const QStringList checks{"shape", "symbols", "start", "exit", "reachable"};
        std::mt19937 random(29);
        QSet<QString> met;
        for (int number = 0; number < 500; ++number) {
            Draft draft = anyKindOfLevel(random);
            if (number % 3 == 0) {
                std::string text = draft.toText();
                const std::size_t place = text.size() - 2 - between(random, 0, draft.extent().cols - 1);
                text.replace(place, 1, anyOf(random, std::array{"S", "E", "#", "x", ""}));
                draft = MapSource::unsaved({}, QByteArray::fromStdString(text))
                            .load({.reading = Reading::Exact})
                            ->draft;
            }
            const Report report = validateBriefly(draft, 3000, {});
            const Problem* problem = report.isValid() ? nullptr : &report.problems.front();
            // The page has only the five checks, as the engine never gives it a level that it cannot prove.
            if (problem &&
                (problem->code == ProblemCode::TooComplex || problem->code == ProblemCode::UnpairedPortal)) {
                continue;
            }
            const QString failed = checks.value(
                std::ranges::find(report.verdicts, Verdict::Failed) - report.verdicts.begin(), "none");
            const QJsonValue seen =
                m_browser->apply("verdictOn", {webLevelOf(draft, report.maze, classicRules())});
            QVERIFY2(seen["check"] == failed, draft.toText().c_str());
            if (failed == "symbols" || failed == "start" || failed == "exit") {
                QCOMPARE(seen["text"].toString(), ProblemText::describe(*problem));
            }
            met << failed;
        }
        QCOMPARE(met.size(), checks.size() + 1);
    }

    void aLargeLevelIsCheckedByItsRoute()
    {
        const Draft draft = levelOf("S......./.$.$.$../......../._._._../.......E");
        QJsonObject level = webLevelOf(draft, validate(draft).maze, classicRules());
        QCOMPARE(m_browser->apply("verdictOn", {level})["check"], "none");
        level["route"] = level["route"].toString().chopped(1);
        QCOMPARE(m_browser->apply("verdictOn", {level})["check"], "reachable");
        // A small level has no route that a player could read in the page's source.
        const Draft small = levelOf("S$_./...E");
        QVERIFY(!webLevelOf(small, validate(small).maze, classicRules()).contains("route"));
    }

    void hintsLeadToABestWinOrOutOfTheTrap()
    {
        std::mt19937 random(30);
        int traps = 0;
        for (int number = 0; number < 200; ++number) {
            const auto [draft, maze] = anyValidLevel(random);
            GameModel game;
            game.start(maze, classicRules());
            for (int turn = 0; turn < 8; ++turn) {
                const Action action = anyActionFor(random, game);
                if (transition(maze, game.state().here, action).ending == Ending::None) {
                    game.play({action});
                }
            }
            QTRY_VERIFY(game.prepareHint());
            const std::optional<Cost> cost = game.guide()->costFrom(game.state().here);
            traps += cost ? 0 : 1;
            const QJsonValue seen = m_browser->apply(
                "followHints", {webLevelOf(draft, maze, classicRules()), spelled(game.turns().actions())});
            QCOMPARE(seen.toString(), cost ? "win at " + Words::cost(*cost)
                                           : "keep " + QString::number(*game.lastWinnableTurn()));
        }
        QCOMPARE_GT(traps, 10);
    }

    void aWinEarnsTheEnginesStars()
    {
        std::mt19937 random(31);
        QSet<int> met;
        for (int number = 0; number < 200; ++number) {
            const auto [draft, maze] = anyValidLevel(random);
            GameModel game;
            game.start(maze, classicRules());
            game.play({anyActionFor(random, game)});
            QTRY_VERIFY(game.prepareHint());
            if (!game.guide()->canWinFrom(game.state().here)) {
                continue;
            }
            game.play(game.guide()->routeFrom(game.state().here));
            const Help help{number % 7 == 0};
            const Cost par = leastCostOf(maze);
            const int stars = starsFor(game.state().cost, par, help);
            const QStringList expected{CampaignText::starRow(stars),
                                       TurnText::comparison(maze, game.state().cost, par),
                                       CampaignText::nextStar(maze, stars, par, help)};
            const QJsonArray arguments{webLevelOf(draft, maze, classicRules()),
                                       spelled(game.turns().actions()), help.wasShownTheWay};
            QCOMPARE(m_browser->apply("judgeWin", arguments).toString(), expected.join(' '));
            met << stars;
        }
        QCOMPARE(met.size(), MaxStars);
    }

    void thePageAndTheEngineKnowTheSamePhrases()
    {
        QString scripts;
        for (QDirIterator files(MAZEWRIGHT_SOURCE "/resources/web", {"*.js"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            scripts += contentOf(files.next());
        }
        QStringList names;
        QStringList namesWithCount;
        for (const Phrase& each : Phrases) {
            names << toQString(each.name);
            if (each.hasCount()) {
                namesWithCount << names.last();
            }
            QVERIFY2(scripts.contains('"' + names.last() + '"'),
                     qPrintable(names.last() + " is not used by the page"));
        }
        QCOMPARE(names.removeDuplicates(), 0);
        // A name is the first argument of `say` or `sayCounted`, or either side of a choice that stands
        // there.
        const QRegularExpression Asked(
            "\\bsay(?:Counted)?\\(\\s*(?:[^(),]*\\?\\s*\"([\\w-]+)\"\\s*:\\s*)?\"([\\w-]+)\"");
        for (const QRegularExpressionMatch& match : Asked.globalMatch(scripts)) {
            for (const QString& name : match.capturedTexts().sliced(1)) {
                QVERIFY2(name.isEmpty() || names.contains(name), qPrintable(name + " is no phrase"));
                const bool isGivenCount = match.captured().startsWith("sayCounted");
                QVERIFY2(name.isEmpty() || namesWithCount.contains(name) == isGivenCount,
                         qPrintable(name + " is said with the wrong function"));
            }
        }
    }
};

MAZEWRIGHT_TEST(WebRulesTest)
#include "web_rules_test.moc"
