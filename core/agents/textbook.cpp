#include "core/agents/textbook.h"

#include "core/map/builtin_maps.h"

namespace mazewright {

std::optional<TextbookSettings> textbookSettingsOf(const Draft& draft)
{
    const auto isWorld = [&](std::string_view name) {
        return draft.movement().isWalking() &&
               Draft::fromText(findReferenceMap(name)->text).rows() == draft.rows();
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
