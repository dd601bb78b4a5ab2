#include "core/agents/trainer.h"
#include "core/analysis/proof/validation.h"
#include "core/map/builtin_maps.h"
#include "tests/benchmarks/benchmarks.h"

#include <cstdio>

namespace {

thread_local std::int64_t allocations = 0;

} // namespace

// Eigen calls malloc itself, so counting in operator new would miss it.
#ifdef __GLIBC__
extern "C" void* __libc_malloc(std::size_t size);

extern "C" void* malloc(std::size_t size)
{
    ++allocations;
    return __libc_malloc(size);
}
#endif

namespace mazewright::bench {

void measureLearner()
{
    constexpr std::uint64_t Seeds = 7;
    const Maze maze = *validate(Draft::fromText(findReferenceMap(TreasureOriginalName)->text)).maze;
    for (const AgentKind& kind : AgentKinds) {
        std::vector<std::int64_t> updates;
        std::int64_t allUpdates = 0;
        std::int64_t inLoop = 0;
        double milliseconds = 0;
        int solved = 0;
        for (std::uint64_t seed = 1; seed <= Seeds; ++seed) {
            Trainer trainer(maze, treasureRules(), kind, {.learningRate = kind.learningRate, .seed = seed});
            milliseconds += timeOf(1, [&] {
                inLoop -= allocations;
                while (!trainer.progress().isFinished()) {
                    trainer.advance();
                }
                inLoop += allocations;
            });
            updates.push_back(trainer.progress().updates);
            allUpdates += updates.back();
            solved += trainer.progress().verdict.isSolved ? 1 : 0;
        }
        std::ranges::sort(updates);
        std::printf("%s on treasure-original: %d of 7 seeds solved, median %s updates, %.2f us an update, %s "
                    "allocations in the loop\n",
                    kind.name.data(), solved, std::to_string(updates[Seeds / 2]).c_str(),
                    milliseconds * 1000 / static_cast<double>(allUpdates),
                    allocations > 0 ? std::to_string(inLoop).c_str() : "uncounted");
    }
}

} // namespace mazewright::bench
