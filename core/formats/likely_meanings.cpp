#include "core/formats/likely_meanings.h"

namespace mazewright {

std::vector<Interpretation> likelyMeanings(const FileSymbols& symbols, const QString& corner)
{
    const auto has = [&](Symbol meaning) {
        return std::ranges::count(symbols, meaning, &FileSymbol::meaning) > 0;
    };
    std::u32string missingEnds{symbols::Start, symbols::Exit};
    std::erase_if(missingEnds, has);
    QStringList areas;
    QStringList ends;
    for (const FileSymbol& symbol : symbols) {
        if (!symbol.meaning && symbol.count == 1) {
            ends << symbol.text;
        } else if (!symbol.meaning) {
            areas << symbol.text;
        }
    }
    if (ends.size() != std::ssize(missingEnds)) {
        areas += ends;
        ends.clear();
    }
    // Custom and the corner only put the readings in order.
    if (ends.size() == 2 &&
        (QStringLiteral("s@PpAaMm").contains(ends[1]) || QStringLiteral("$eGgXx").contains(ends[0]))) {
        std::ranges::reverse(ends);
    }
    if (areas.size() == 2 && areas[1] == corner) {
        std::ranges::reverse(areas);
    }
    std::vector<std::u32string> meaningsOfAreas{U""};
    if (areas.size() > 2) {
        return {};
    }
    if (areas.size() == 2) {
        meaningsOfAreas = {U"#.", U".#"};
    } else if (areas.size() == 1 && has(symbols::Wall) != has(symbols::Floor)) {
        meaningsOfAreas = {has(symbols::Wall) ? U"." : U"#"};
    } else if (areas.size() == 1) {
        meaningsOfAreas = {U"#", U"."};
    }
    std::vector<Interpretation> readings;
    for (const std::u32string& ofAreas : meaningsOfAreas) {
        for (const std::u32string& ofEnds :
             ends.size() == 2 ? std::vector<std::u32string>{U"SE", U"ES"} : std::vector{missingEnds}) {
            Assignments& assigned = readings.emplace_back().assigned;
            for (const QString& text : areas + ends) {
                assigned.push_back({text, (ofAreas + ofEnds)[assigned.size()]});
            }
        }
    }
    return readings;
}

} // namespace mazewright
