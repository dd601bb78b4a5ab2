#include "core/models/standing.h"

#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"
#include "core/files/checked_map.h"
#include "core/text/campaign_text.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <numeric>

namespace mazewright {

QString titleOf(const MapSource& source, const LevelHeader* header)
{
    const QString title = PieceText::field(header, "title");
    if (!title.isEmpty()) {
        return title;
    }
    return worldOf({source.name(), source.path()}) ? CampaignText::titleFromName(source.name())
                                                   : Words::printable(source.name());
}

Standings standingsOf(const MapSet& maps, const Progress& progress, const std::stop_token& stop)
{
    Standings standings;
    for (auto source = maps.begin(); source != maps.end(); ++source) {
        throwIfCancelled(stop);
        if (const CheckedMap map(*source, {}, stop); map.maze()) {
            standings.push_back(
                {*source, titleOf(*source, map.maze()->header()),
                 progress.starsOf(fingerprintOf(map.loaded()->draft), leastCostOf(*map.maze(), stop))});
        }
    }
    return standings;
}

int winsIn(std::span<const Standing> standings)
{
    return static_cast<int>(
        std::ranges::count_if(standings, [](const Standing& each) { return each.stars > 0; }));
}

int starsIn(std::span<const Standing> standings)
{
    return std::accumulate(standings.begin(), standings.end(), 0,
                           [](int sum, const Standing& each) { return sum + each.stars; });
}

std::optional<Standing> nextToPlay(Standings standings, const QString& name)
{
    const auto last =
        std::ranges::find_if(standings, [&](const Standing& each) { return each.source.name() == name; });
    std::ranges::rotate(standings, last == standings.end() ? last : last + 1);
    for (const int enough : {1, MaxStars}) {
        if (const auto next =
                std::ranges::find_if(standings, [&](const Standing& each) { return each.stars < enough; });
            next != standings.end()) {
            return *next;
        }
    }
    return std::nullopt;
}

bool endsCampaign(const MapOrigin& won, bool isFirstWin, const Progress& progress)
{
    if (!worldOf(won)) {
        return false;
    }
    const MapSet levels = levelSet();
    const auto isWon = [&](const MapSource& level) {
        return progress.hasWon(fingerprintOf(level.load()->draft));
    };
    return won.name == levels.back().name() || (isFirstWin && std::ranges::all_of(levels, isWon));
}

} // namespace mazewright
