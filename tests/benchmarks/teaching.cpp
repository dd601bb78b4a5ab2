#include "tests/benchmarks/bench_window.h"
#include "tests/benchmarks/benchmarks.h"

#include <QComboBox>
#include <QSlider>

#include <cstdio>

namespace mazewright::bench {

namespace {

void measureSearchSteps(Terrain terrain, const char* first, const char* second)
{
    Bench bench(mapOf(terrain, 256));
    bench.window.findChild<QAction*>("searches")->trigger();
    bench.window.findChild<QComboBox*>("first-search")->setCurrentText(first);
    bench.window.findChild<QComboBox*>("second-search")->setCurrentText(second);
    auto* slider = bench.window.findChild<QSlider*>("search-slider");
    slider->setValue(slider->maximum() * 3 / 4);
    std::printf("a step of %s %s at 256x256, %s:", first, second, nameOf(terrain));
    for (const char* name : {"search-next", "search-previous"}) {
        QAction* action = bench.window.findChild<QAction*>(name);
        std::printf(" %s %.1f ms", name, timeOf(41, [&] {
                        action->trigger();
                        Bench::repaint();
                    }));
    }
    std::printf("\n");
}

} // namespace

void measureSearches()
{
    for (const Terrain terrain : AllTerrains) {
        measureSearchSteps(terrain, "Breadth first", "");
        measureSearchSteps(terrain, "Depth first", "A*");
    }
}

} // namespace mazewright::bench
