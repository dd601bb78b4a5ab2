#include "app/picture/web/web_page.h"

#include "core/files/checked_map.h"
#include "core/files/map_set.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/browser.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>

namespace mazewright::bench {

namespace {

using test::Browser;

QString writtenPage(const QTemporaryDir& folder, const QString& name, const QByteArray& content)
{
    const QString path = folder.filePath(name);
    if (writeAtomically(path, content.toStdString())) {
        qFatal("The page cannot be written.");
    }
    return path;
}

/// From the beginning of the navigation until two frames after the board is shown. It is the median of nine.
double timeToPlay(Browser& browser, const QString& page)
{
    std::vector<double> times;
    while (times.size() < 9) {
        browser.clearStorage();
        browser.open(page);
        times.push_back(browser.evaluate("performance.now()").toDouble());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

void measureWebPage()
{
    if (!Browser::isInstalled()) {
        std::puts("chromium is not installed");
        return;
    }
    const QTemporaryDir folder;
    std::vector<PageEntry> levels;
    for (const MapSource& source : levelSet()) {
        const CheckedMap map(source, {});
        levels.emplace_back(Puzzle{source.name(), map.loaded()->draft, *map.maze()});
    }
    const Draft maze = mapOf(Terrain::Maze, 701);
    const QString campaign = writtenPage(folder, "campaign.html", webPageOf("Campaign", levels));
    const QString large = writtenPage(folder, "701x701.html",
                                      webPageOf("Large", {Puzzle{"large", maze, *validate(maze).maze}}));
    const QString empty =
        writtenPage(folder, "empty.html", "<meta charset=utf-8><title>— Mazewright</title>");
    const QString timers = *MapSource(MAZEWRIGHT_SOURCE "/tests/benchmarks/web_page.js").readBytes();

    Browser browser;
    for (const Browser::Device device : {Browser::Device::Laptop, Browser::Device::Phone}) {
        const char* name = device == Browser::Device::Phone ? "360x640" : "1280x720";
        browser.emulate(device);
        for (const QString& page : {empty, campaign, large}) {
            std::printf("%s at %s: %lld bytes, shown in %.0f ms\n", qPrintable(QFileInfo(page).fileName()),
                        name, QFileInfo(page).size(), timeToPlay(browser, page));
        }
        browser.evaluate(timers);
        std::printf("a move on 701x701 at %s: %s\n", name,
                    qPrintable(browser.evaluate("timeMoves(1000)").toString()));
    }
    browser.open(campaign);
    browser.evaluate(timers);
    std::printf("hints in the campaign: %s\n", qPrintable(browser.evaluate("timeHints(10)").toString()));
    for (const QString& fault : browser.takeFaults()) {
        std::puts(qPrintable(fault));
    }
}

} // namespace mazewright::bench
