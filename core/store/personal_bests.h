#pragma once

#include "core/map/draft.h"
#include "core/rules/rulebook.h"
#include "core/rules/score.h"
#include "core/store/shared_json_file.h"

namespace mazewright {

/// The SHA-256 of the rows' text and of any movement but walking, in hex. A best belongs to them, whatever
/// the file or the title.
QString fingerprintOf(const Draft& draft);

/// The file of personal bests, by map, rulebook and sight. A sight of zero is a game without fog.
class PersonalBests {
public:
    explicit PersonalBests(const QString& dataFolder);

    std::optional<Score> find(const QString& fingerprint, const Rulebook& rules, int sight = 0) const;
    /// Under any rules, in fog or not.
    std::optional<Cost> leastCost(const QString& fingerprint) const;

    /// Keeps whatever in `score` is better than before. Returns what `SharedJsonFile::change` does.
    [[nodiscard]] QString add(const QString& fingerprint, const Rulebook& rules, const Score& score,
                              int sight = 0);

private:
    SharedJsonFile m_file;
};

} // namespace mazewright
