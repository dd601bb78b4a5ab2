#include "core/public/arguments.h"

#include "core/analysis/proof/validation.h"

#include <stdexcept>

namespace mazewright {
namespace {

constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view Blanks = " \t\r\n";

std::string withLineFeeds(std::string_view text)
{
    std::string result;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (!text.substr(index).starts_with("\r\n")) {
            result += text[index] == '\r' ? '\n' : text[index];
        }
    }
    return result;
}

/// Like every reader, it takes blanks after a row and around the map.
Draft rowsOf(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of(Blanks) + 1);
    std::vector<Row> rows;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = line.substr(0, line.find_last_not_of(Blanks) + 1);
        if (rows.size() == MaxSide || line.size() > MaxSide) {
            throw std::invalid_argument("too-large: a map has at most " + std::to_string(MaxSide) +
                                        " cells a side");
        }
        if (!line.empty() || !rows.empty()) {
            rows.emplace_back(line);
        }
    }
    return Draft(std::move(rows));
}

Draft draftOf(std::string_view given)
{
    const std::string text =
        withLineFeeds(given.substr(given.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0));
    if (!isLevelText(text)) {
        return rowsOf(text);
    }
    const auto level = splitLevelText(text);
    if (!level) {
        // In the order of LevelTextError::Kind.
        constexpr std::array Causes{"a newer Mazewright made this level",
                                    "a level begins with \"mazewright level 1\" or 2",
                                    "the level has too many fields", "the field is too long"};
        throw std::invalid_argument("unreadable: line " + std::to_string(level.error().line) + ": " +
                                    Causes[static_cast<int>(level.error().kind)]);
    }
    return rowsOf(level->rows).withHeader(level->header);
}

} // namespace

Maze mazeOf(std::string_view text, std::string_view afterPlace)
{
    const Report report = validate(draftOf(text));
    if (report.maze) {
        return *report.maze;
    }
    const Problem& problem = report.problems.front();
    std::string message = "the map is not valid: " + std::string(nameOf(problem.code));
    message += problem.field.name.empty() ? "" : " " + problem.field.name;
    if (!problem.cells.empty()) {
        const Position place = toPosition(problem.cells.front());
        message += " at (" + std::to_string(place.row) + ", " + std::to_string(place.col) + ")";
        message += afterPlace;
    }
    throw std::invalid_argument(message);
}

Rulebook rulebookCalled(std::string_view name)
{
    const auto rules = parseRulebook(name);
    if (rules) {
        return *rules;
    }
    const auto& [kind, word] = rules.error();
    if (kind == RulebookError::Kind::UnknownName) {
        throw std::invalid_argument("there is no rulebook called " + word +
                                    "; use classic, treasure, notebook, gridworld, frozenlake or cliff");
    }
    // In the order of the other kinds.
    constexpr std::array Causes{"the keys are slip, move, revisit, invalid, exit and pit",
                                "classic has no rewards, and takes only slip",
                                "a reward is in whole hundredths, from -10000 to 10000",
                                "slip is from 0 to 1"};
    throw std::invalid_argument("the rules cannot take " + word + ": " + Causes[static_cast<int>(kind) - 1]);
}

} // namespace mazewright
