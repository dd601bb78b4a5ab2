#include "core/agents/textbook.h"

#include "core/map/builtin_maps.h"
#include "core/map/level_header.h"

namespace mazewright {

std::optional<TextbookSettings> textbookSettingsOf(const Draft& draft)
{
    const auto isWorld = [&](std::string_view name) {
        const Draft world = Draft::fromText(splitLevelText(findReferenceMap(name)->text)->rows);
        return draft.movement().isWalking() && world.rows() == draft.rows();
    };
    if (isWorld("gridworld-4x3")) {
        return TextbookSettings();
    }
    if (isWorld("cliff")) {
        return TextbookSettings{.learningRate = 0.5, .startsAtS = true, .episodes = 500};
    }
    return std::nullopt;
}

} // namespace mazewright
