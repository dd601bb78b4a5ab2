#include "core/analysis/proof/validation.h"
#include "core/base/random.h"
#include "core/edit/edits.h"
#include "core/generate/generator.h"
#include "core/text/plurals.h"
#include "tests/benchmarks/benchmarks.h"

#include <QApplication>

#include <cstdio>

namespace mazewright::bench {

const char* nameOf(Terrain terrain)
{
    return std::array{"maze", "random", "field"}[static_cast<int>(terrain)];
}

Draft mapOf(Terrain terrain, int side, std::uint64_t seed)
{
    constexpr int WallPercent = 30;
    if (terrain == Terrain::Maze) {
        return generate({*findMazeKind("backtracker"), {side, side}, seed})->draft;
    }
    Random random(seed);
    while (true) {
        const Draft draft = newRoom({side, side}, false).rewritten([&](int, auto& cells) {
            for (auto& cell : cells) {
                cell =
                    terrain == Terrain::RandomWalls && random.chance(WallPercent) && cell == '.' ? '#' : cell;
            }
        });
        if (validate(draft).isValid()) {
            return draft;
        }
    }
}

Draft levelOf(int side, int keys, int gems, std::uint64_t seed)
{
    constexpr std::string_view Ground = "<^>v~~~~~~~~##################";
    Random random(seed);
    while (true) {
        Draft draft = newRoom({side, side}, false).asLevel().rewritten([&](int, auto& cells) {
            for (auto& cell : cells) {
                const std::size_t roll = random.below(100);
                cell = cell == '.' && roll < Ground.size() ? Ground[roll] : cell;
            }
        });
        const std::string pieces =
            std::string("aAbBcCdD").substr(0, std::size_t{2} * keys) + std::string(gems, '*');
        for (std::size_t placed = 0; placed < pieces.size();) {
            if (const Cell cell{static_cast<int>(random.below(side)), static_cast<int>(random.below(side))};
                draft.at(cell) == symbols::Floor) {
                draft = painted(draft, {cell}, pieces[placed++]);
            }
        }
        if (validate(draft).isValid()) {
            return draft;
        }
    }
}

double timeOf(int runs, const std::function<void()>& work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const auto began = std::chrono::steady_clock::now();
        work();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace mazewright::bench

int main(int argc, char** argv)
{
    using namespace mazewright::bench;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    mazewright::installEnglishPlurals();
    const QStringList words = QApplication::arguments();
    if (words.value(1) == "map" && words.size() == 5) {
        std::fputs(
            mapOf(AllTerrains.at(words[2].toInt()), words[3].toInt(), words[4].toInt()).toText().c_str(),
            stdout);
    } else if (words.value(1) == "level" && words.size() == 6) {
        std::fputs(
            levelOf(words[2].toInt(), words[3].toInt(), words[4].toInt(), words[5].toInt()).toText().c_str(),
            stdout);
    } else if (words.value(1) == "campaign") {
        measureCampaign();
    } else if (words.value(1) == "levels") {
        measureLevels();
    } else if (words.value(1) == "making") {
        measureMaking();
    } else if (words.value(1) == "microban") {
        measureMicroban();
    } else if (words.value(1) == "movement") {
        measureMovement();
    } else if (words.value(1) == "planner") {
        measurePlanner();
    } else if (words.value(1) == "searches") {
        measureSearches();
    } else if (words.value(1) == "engine") {
        measureEngine();
    } else if (words.value(1) == "learner") {
        measureLearner();
    } else if (words.value(1) == "waiting") {
        measureWaiting();
    } else if (words.value(1) == "page") {
        measureWebPage();
    } else if (words.value(1) == "window") {
        measureWindow();
    } else {
        std::fputs("Usage: benchmarks campaign | engine | learner | levels | making | microban | movement | "
                   "page | planner | searches | waiting | window | map TERRAIN SIDE SEED | level SIDE KEYS "
                   "GEMS SEED\n",
                   stderr);
        return 2;
    }
    return 0;
}
