#include "core/analysis/proof/validation.h"
#include "core/edit/edits.h"
#include "core/generate/generator.h"
#include "core/generate/grow.h"
#include "core/generate/shape.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "tests/benchmarks/benchmarks.h"

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <utility>

namespace mazewright::bench {

namespace {

/// A disc of floor in solid wall.
Draft discOf(int side)
{
    const int radius = side / 2 - 1;
    return newRoom({side, side}, false).rewritten([&](int row, auto& cells) {
        for (int col = 0; col < side; ++col) {
            cells[col] = std::hypot(row - side / 2, col - side / 2) <= radius ? '.' : '#';
        }
    });
}

} // namespace

void measureMaking()
{
    for (const auto& [name, into] :
         {std::pair("floor", GrowInto::Floor), std::pair("walls", GrowInto::Walls)}) {
        double before = 0;
        for (const int side : {201, 635, 2009}) {
            const Draft line = painted(replaced(cleared(discOf(side)), symbols::Floor, symbols::Wall),
                                       lineOfCells({1, 1}, {side - 2, side / 2}), symbols::Floor);
            const Draft drawn = into == GrowInto::Floor ? discOf(side) : line;
            std::uint64_t seed = 0;
            const double time = timeOf(7, [&] {
                const Draft shape = readyToGrow(drawn, Area::of(drawn.extent()));
                static_cast<void>(grow(shape, validate(shape), {into, ++seed}));
            });
            std::printf("growing into %s at %dx%d: %.1f ms", name, side, side, time);
            if (before > 0) {
                std::printf(", %.1f times as long", time / before);
            }
            std::printf("\n");
            before = time;
        }
    }
    for (const int side : {201, 635, 2009}) {
        const Recipe recipe{*findMazeKind("prim"), {side, side}, 1, 0, 0, routeLengthsFor({side, side}).most};
        std::printf("the longest route in prim at %dx%d: %.0f ms\n", side, side,
                    timeOf(3, [&] { generate(recipe); }));
    }
}

} // namespace mazewright::bench
