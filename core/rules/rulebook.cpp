#include "core/rules/rulebook.h"

#include "core/base/ascii.h"

#include <charconv>
#include <cmath>
#include <set>

namespace mazewright {
namespace {

constexpr Scoring treasureScoring(Hundredths invalid)
{
    return {.exit = 100, .invalid = invalid, .revisit = -25, .move = -4, .pit = -100, .minimumPerCell = -50};
}

constexpr Scoring textbookScoring(Hundredths move, Hundredths exit, Hundredths pit)
{
    return {.exit = exit, .invalid = move, .revisit = move, .move = move, .pit = pit};
}

// Treasure Hunt documents -0.75 for walking into a wall. Most copies of its course notebook test "visited"
// first and so give -0.25, which students need in order to match the numbers of their own code.
constexpr std::array Rulebooks{
    Rulebook{"classic", std::nullopt},
    Rulebook{"treasure", treasureScoring(-75)},
    Rulebook{"notebook", treasureScoring(-25)},
    Rulebook{"gridworld", textbookScoring(-4, 100, -100), 0.2},
    Rulebook{"frozenlake", textbookScoring(0, 100, 0), 2.0 / 3},
    Rulebook{"cliff", textbookScoring(-100, -100, -10'000), 0, true},
};

/// In lower case and without blanks, which mean nothing in a rulebook's text.
std::string squeezed(std::string_view text)
{
    std::string result = ascii::lowerCase(text);
    std::erase_if(result, [](char letter) { return letter == ' ' || letter == '\t'; });
    return result;
}

std::optional<double> decimalIn(std::string_view text)
{
    constexpr std::string_view TypesetMinus = "−";
    const std::string plain = text.starts_with(TypesetMinus)
                                  ? '-' + std::string(text.substr(TypesetMinus.size()))
                                  : std::string(text.substr(text.starts_with('+') ? 1 : 0));
    double number = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
    return error == std::errc() && end == plain.data() + plain.size() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

std::string decimalText(double number)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string changeText(const RewardKey& key, Hundredths reward)
{
    return ',' + std::string(key.name) + '=' + decimalText(static_cast<double>(reward) / 100);
}

std::optional<Hundredths> rewardIn(std::string_view text)
{
    const std::optional<double> number = decimalIn(text);
    if (!number || std::abs(*number) * 100 > MaxReward ||
        std::abs(*number * 100 - std::round(*number * 100)) > 1e-6) {
        return std::nullopt;
    }
    return std::llround(*number * 100);
}

/// Without a minimum, as in the textbooks, these earn what a move does unless they are set.
bool followsMove(const Rulebook& rules, const RewardKey& key)
{
    return !rules.hasMinimum() && (key.member == &Scoring::revisit || key.member == &Scoring::invalid);
}

} // namespace

const Rulebook& classicRules()
{
    return Rulebooks.front();
}

const Rulebook& treasureRules()
{
    return Rulebooks[1];
}

const Rulebook& notebookRules()
{
    return Rulebooks[2];
}

const Rulebook& gridworldRules()
{
    return Rulebooks[3];
}

std::span<const Rulebook> rulebooks()
{
    return Rulebooks;
}

std::span<const Rulebook> gameRulebooks()
{
    return rulebooks().first(3);
}

std::optional<double> parseChance(std::string_view text)
{
    const std::size_t stroke = text.find('/');
    const std::optional<double> above = decimalIn(text.substr(0, stroke));
    const std::optional<double> below = stroke == text.npos ? 1.0 : decimalIn(text.substr(stroke + 1));
    return above && below > 0 && *above >= 0 && above <= below ? std::optional(std::abs(*above) / *below)
                                                               : std::nullopt;
}

std::string slipText(double slip)
{
    constexpr std::size_t LongestDecimal = 6;
    constexpr int LargestDenominator = 100;
    const std::string decimal = decimalText(slip);
    for (int below = 3; decimal.size() > LongestDecimal && below <= LargestDenominator; ++below) {
        if (const double above = std::round(slip * below); above / below == slip) {
            return decimalText(above) + '/' + std::to_string(below);
        }
    }
    return decimal;
}

Result<Rulebook, RulebookError> parseRulebook(std::string_view text)
{
    using enum RulebookError::Kind;
    const auto takeWord = [&text] {
        const std::string_view word = text.substr(0, text.find_first_of(",;"));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        return std::string(word);
    };
    const std::string name = takeWord();
    const auto* const base = std::ranges::find(Rulebooks, squeezed(name), &Rulebook::name);
    if (base == Rulebooks.end()) {
        return RulebookError{UnknownName, name};
    }
    Rulebook rules = *base;
    std::set<std::string_view> changed;
    while (!text.empty()) {
        const std::string word = takeWord();
        const std::string change = squeezed(word);
        const std::string keyName = change.substr(0, change.find('='));
        const std::string value = change.substr(std::min(keyName.size() + 1, change.size()));
        const auto* const key = std::ranges::find(RewardKeys, keyName, &RewardKey::name);
        if (keyName == "slip" && parseChance(value)) {
            rules.slip = *parseChance(value);
        } else if (key != RewardKeys.end() && rules.scoring && rewardIn(value)) {
            (*rules.scoring).*key->member = *rewardIn(value);
            changed.insert(key->name);
        } else if (!change.empty()) {
            return RulebookError{keyName == "slip"         ? BadSlip
                                 : key == RewardKeys.end() ? UnknownKey
                                 : rules.scoring           ? BadReward
                                                           : NoRewards,
                                 word};
        }
    }
    for (const RewardKey& key : RewardKeys) {
        if (rules.scoring && followsMove(rules, key) && !changed.contains(key.name)) {
            (*rules.scoring).*key.member = rules.scoring->move;
        }
    }
    return rules;
}

std::optional<Rulebook> findRulebook(std::string_view text)
{
    const auto rules = parseRulebook(text);
    return rules ? std::optional(*rules) : std::nullopt;
}

Rulebook withReward(const Rulebook& rules, const RewardKey& key, Hundredths reward)
{
    return findRulebook(toText(rules) + changeText(key, reward)).value_or(rules);
}

std::string toText(const Rulebook& rules)
{
    const Rulebook& base = *std::ranges::find(Rulebooks, rules.name, &Rulebook::name);
    std::string text(rules.name);
    if (rules.slip != base.slip) {
        text += ",slip=" + slipText(rules.slip);
    }
    for (const RewardKey& key : std::span(RewardKeys).first(rules.scoring ? RewardKeys.size() : 0)) {
        const Hundredths reward = (*rules.scoring).*key.member;
        if (reward != (followsMove(rules, key) ? rules.scoring->move : (*base.scoring).*key.member)) {
            text += changeText(key, reward);
        }
    }
    return text;
}

std::optional<Rulebook> rulebookOf(const LevelHeader* header)
{
    return header ? findRulebook(header->rulesName()) : std::nullopt;
}

std::optional<Rulebook> scoringRulesOf(const LevelHeader* header)
{
    const std::optional<Rulebook> rules = rulebookOf(header);
    return rules && rules->scoring ? rules : std::nullopt;
}

} // namespace mazewright
