#include "core/analysis/routes/guide.h"
#include "core/files/map_set.h"
#include "core/models/standing.h"
#include "tests/benchmarks/benchmarks.h"

#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace mazewright::bench {

void measureCampaign()
{
    constexpr int Runs = 9;
    std::pair<double, QString> slowestProof;
    std::pair<double, QString> slowestGuide;
    for (const MapSource& level : levelSet()) {
        const Draft draft = level.load()->draft;
        Report report;
        slowestProof =
            std::max(slowestProof, {timeOf(Runs, [&] { report = validate(draft); }), level.name()});
        slowestGuide =
            std::max(slowestGuide, {timeOf(Runs, [&] { const Guide guide(*report.maze); }), level.name()});
    }
    std::printf("the slowest proof of the campaign: %.1f ms, for %s\n", slowestProof.first,
                qPrintable(slowestProof.second));
    std::printf("the slowest first hint: %.1f ms, for %s\n", slowestGuide.first,
                qPrintable(slowestGuide.second));
    const QTemporaryDir data;
    const Progress progress(data.path());
    std::printf("adding up the stars: %.1f ms\n", timeOf(Runs, [&] { standingsOf(levelSet(), progress); }));
}

} // namespace mazewright::bench
