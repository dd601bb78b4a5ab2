#include "core/analysis/figures/difficulty.h"
#include "core/analysis/figures/idle_pieces.h"
#include "core/analysis/proof/solution_verdict.h"
#include "core/analysis/routes/guide.h"
#include "core/analysis/routes/solution.h"
#include "core/files/map_set.h"
#include "core/models/standing.h"
#include "core/text/words.h"
#include "tests/support/maps.h"
#include "tests/support/oracle.h"
#include "tests/support/test_main.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTest>

#include <map>
#include <set>

using namespace mazewright;
using namespace mazewright::test;

class CampaignTest : public QObject {
    Q_OBJECT

    static int difficultyOf(const MapSource& level)
    {
        const Report report = validate(level.load()->draft);
        return difficultyFor(difficultyPointsOf(report, bestRoute(*report.maze)));
    }

    static bool isBeyondWalking(const Draft& draft)
    {
        return draft.changesBoard() || !draft.movement().isWalking();
    }

private slots:
    void everyReferenceMapButOneIsValid()
    {
        for (const MapSource& source : referenceSet()) {
            QCOMPARE(validate(source.load()->draft).isValid(), source.name() != "isolated-exit");
        }
    }

    void theReleasedLevelsKeepTheirNamesAndTheFingerprintsOfTheirStars()
    {
        QStringList levels;
        for (const MapSource& level : levelSet()) {
            levels << level.name() + ' ' + fingerprintOf(level.load()->draft);
        }
        levels.sort();
        // The hash was taken of the files of ed07487.
        const QByteArray released = levels.first(52).join('\n').toUtf8();
        QCOMPARE(QCryptographicHash::hash(released, QCryptographicHash::Sha256).toHex(),
                 "24a6405d4760e5637981e18d3d1b3ef92ed87d08f2eb883a78ac48cef20a77a0");
    }

    void plainMazesGetLonger()
    {
        std::size_t last = 0;
        for (const MapSource& source : levelSet()) {
            if (const Draft draft = source.load()->draft; !draft.isLevel()) {
                const Report report = validate(draft);
                QVERIFY2(report.problems.empty(), qPrintable(source.name()));
                const std::size_t moves = bestRoute(*report.maze).size();
                QVERIFY2(std::exchange(last, moves) < moves, qPrintable(source.name()));
            }
        }
        QVERIFY(last > 0);
    }

    void everyLevelCanBeWonAndItsPiecesMatter()
    {
        QStringList withTraps;
        std::map<TileKind, int> levelsWith;
        for (const MapSource& source : levelSet()) {
            const QString name = source.name();
            const Draft draft = source.load()->draft;
            if (!draft.isLevel()) {
                continue;
            }
            const Report report = validate(draft);
            QCOMPARE(name.section('-', 1),
                     toQString(draft.header()->value("title")).toLower().replace(' ', '-'));
            QVERIFY2(report.isValid(), qPrintable(name));

            for (const Tile& tile : Tiles) {
                levelsWith[tile.kind] +=
                    tile.isPiece() && tile.number == 0 && report.maze->has(tile.kind) ? 1 : 0;
            }
            // The oracle would take long over these, and they have a solution to be checked against.
            if (isBeyondWalking(draft)) {
                continue;
            }
            const Oracle oracle(draft);
            QCOMPARE(leastCostOf(*report.maze).toReal(), oracle.cheapest().cost);
            QVERIFY2(oracle.stranded().empty(), qPrintable(name));
            const Draft bare =
                draft.rewritten([](int, auto& cells) { std::ranges::replace_if(cells, isPiece, '.'); });
            QVERIFY2(Oracle(bare).cheapest().cost != oracle.cheapest().cost, qPrintable(name));
            if (report.traps.count > 0) {
                withTraps << name;
            }
        }
        QCOMPARE(withTraps, (QStringList{"26-the-terraces", "41-safety-catch"}));
        for (const Tile& tile : Tiles) {
            QVERIFY2(!tile.isPiece() || tile.symbol == '&' || levelsWith[tile.kind] >= 5,
                     std::string(tile.name).c_str());
        }
    }

    void aLevelBeyondWalkingHasItsSolutionNoIdlePieceAndInstantHints()
    {
        int count = 0;
        int hardest = 0;
        for (const MapSource& source : levelSet()) {
            const Draft draft = source.load()->draft;
            if (!isBeyondWalking(draft)) {
                continue;
            }
            const QByteArray name = source.name().toUtf8();
            const std::optional<Report> report = validateWithinAFrame(draft);
            QVERIFY2(report && report->problems.empty(), name);
            QVERIFY2(verdictOnSolution(draft, *report) == SolutionVerdict::Holds, name);
            QVERIFY2(idlePiecesOf(*report->maze).value().empty(), name);
            QVERIFY2(Guide::ofAllStatesUpTo(2 * StatesInAFrame, *report->maze).has_value(), name);
            ++count;
            hardest += difficultyOf(source) == MaxDifficulty ? 1 : 0;
        }
        QCOMPARE_GE(count, 36);
        QCOMPARE_GE(hardest, 8);
    }

    void aPieceComesEarlyAndNoWorldIsEasierThanTheOneBefore()
    {
        QVERIFY(levelSet().at(3).load()->draft.hasPieces());
        double last = 0;
        for (const TitledSet& world : campaignWorlds()) {
            double sum = 0;
            for (const MapSource& level : world.levels) {
                sum += difficultyOf(level);
            }
            const double mean = sum / static_cast<double>(world.levels.size());
            QVERIFY2(std::exchange(last, mean) <= mean, qPrintable(world.title));
        }
    }

    void aPieceIsFirstMetInAnEasyLevel()
    {
        std::set<TileKind> met;
        for (const MapSource& level : levelSet()) {
            const Maze maze = validate(level.load()->draft).maze.value();
            for (const Tile& tile : Tiles) {
                // A crate on a pad is two pieces that are known by then.
                const bool isNew = tile.isPiece() && tile.symbol != '&' && maze.has(tile.kind) &&
                                   met.insert(tile.kind).second;
                QVERIFY2(!isNew || difficultyOf(level) <= 2, qPrintable(level.name()));
            }
        }
    }

    void theLastLevelOrTheLastOneLeftEndsTheCampaign()
    {
        const QTemporaryDir data;
        Progress progress(data.path());
        const MapSet levels = levelSet();
        const MapOrigin first{levels.front().name()};
        QVERIFY(endsCampaign({levels.back().name()}, false, progress));
        QVERIFY(!endsCampaign({levels.back().name(), data.filePath("copy")}, true, progress));
        for (const MapSource& level : levels) {
            QVERIFY(!endsCampaign(first, true, progress));
            QCOMPARE(progress.addStars(fingerprintOf(level.load()->draft), 1), "");
        }
        QVERIFY(endsCampaign(first, true, progress));
        QVERIFY(!endsCampaign(first, false, progress));
    }
};

MAZEWRIGHT_TEST(CampaignTest)
#include "campaign_test.moc"
