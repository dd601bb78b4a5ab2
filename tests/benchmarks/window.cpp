#include "tests/benchmarks/bench_window.h"
#include "tests/benchmarks/benchmarks.h"

#include <QScrollBar>

#include <cstdio>

namespace mazewright::bench {
namespace {

constexpr int WindowRuns = 41;

void measureBrush(const char* name, const Draft& draft)
{
    const int side = draft.extent().rows;
    Bench bench(draft);
    bench.workspace.setMode(Mode::Edit);
    QPointF place = bench.board.centreOf({side / 2, side / 4});
    bench.point(QEvent::MouseButtonPress, place);
    int events = 0;
    const auto stroke = [&] {
        // Every event must paint a new cell, so on a small map the stroke goes to and fro.
        const int turn = ++events / (side / 2);
        const int along = turn % 2 == 0 ? events % (side / 2) : side / 2 - 1 - events % (side / 2);
        place = bench.board.cellSide() < 4 ? place + QPointF(4, 1)
                                           : bench.board.centreOf({side / 2 + turn, side / 4 + along});
        bench.point(QEvent::MouseMove, place);
        Bench::repaint();
    };
    const double event = timeOf(WindowRuns, stroke);
    const double verdict = timeOf(WindowRuns / 4, [&] {
        stroke();
        bench.awaitVerdict();
    });
    std::printf("brush at %dx%d, %s: %.1f ms an event, %.1f ms to the repainted verdict\n", side, side, name,
                event, verdict);
}

void measureView(Terrain terrain)
{
    Bench bench(mapOf(terrain, MaxSide));
    GameModel& game = bench.workspace.game();
    int count = 0;
    const auto frameAfter = [&](const std::function<void(bool)>& change) {
        return timeOf(WindowRuns, [&] {
            change(++count % 2 == 0);
            Bench::repaint();
        });
    };
    const Action way = validActions(*game.maze(), game.state().here).front();
    const auto move = [&](bool) {
        game.play({game.state().here.cell == game.origin() ? way : opposite(way)});
    };
    const auto zoom = [&](bool inwards) { inwards ? bench.board.zoomIn() : bench.board.zoomOut(); };
    const auto pan = [&](bool forwards) {
        bench.board.horizontalScrollBar()->setValue(bench.board.horizontalScrollBar()->value() +
                                                    (forwards ? 40 : -40));
    };
    std::printf("view at %dx%d, %s: a move close up %.1f ms", MaxSide, MaxSide, nameOf(terrain),
                frameAfter(move));
    bench.board.fit();
    std::printf("; when fitted %.1f", frameAfter(move));
    for (const qreal side : {0.3, 4.0, 32.0}) {
        while (bench.board.cellSide() < side) {
            bench.board.zoomIn();
        }
        bench.board.centerOn(MaxSide / 2.0, MaxSide / 2.0);
        const double panning = frameAfter(pan);
        const double zooming = frameAfter(zoom);
        std::printf("; near %g px a cell pan %.1f, zoom %.1f, move %.1f", side, panning, zooming,
                    frameAfter(move));
    }
    std::printf("\n");
}

} // namespace

void measureWindow()
{
    QApplication::setStyle("Fusion");
    for (const Terrain terrain : AllTerrains) {
        measureBrush(nameOf(terrain), mapOf(terrain, 1024));
        measureBrush(nameOf(terrain), mapOf(terrain, MaxSide));
        measureView(terrain);
    }
    for (const int side : {32, 64, 256}) {
        measureBrush("four keys and four gems", levelOf(side, 4, 4));
    }
    measureBrush("arrows and ice", levelOf(4096, 0, 0));
}

} // namespace mazewright::bench
