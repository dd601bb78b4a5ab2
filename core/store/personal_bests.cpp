#include "core/store/personal_bests.h"

#include "core/text/words.h"

#include <QCryptographicHash>

namespace mazewright {
namespace {

constexpr int BestsVersion = 1;
/// No game costs more, and a damaged file must not overflow a Cost.
constexpr double LargestCost = 1e9;

QString entryName(const Rulebook& rules, int sight)
{
    return toQString(toText(rules)) + (sight > 0 ? "+sight" + QString::number(sight) : QString());
}

std::optional<Score> toScore(const QJsonValue& entry)
{
    if (entry["moves"].toInt() <= 0 || entry["milliseconds"].toInteger(-1) < 0) {
        return std::nullopt;
    }
    const QJsonValue total = entry["total_hundredths"];
    return Score{entry["moves"].toInt(), std::chrono::milliseconds(entry["milliseconds"].toInteger()),
                 total.isDouble() ? std::optional<Hundredths>(total.toInteger()) : std::nullopt,
                 entry["cost"].isDouble()
                     ? std::optional(Cost::nearest(std::clamp(entry["cost"].toDouble(), 0.0, LargestCost)))
                     : std::nullopt};
}

QJsonObject toJson(const Score& score)
{
    QJsonObject entry{{"moves", score.moves}, {"milliseconds", qint64{score.time.count()}}};
    if (score.total) {
        entry["total_hundredths"] = qint64{*score.total};
    }
    if (score.cost) {
        entry["cost"] = score.cost->toReal();
    }
    return entry;
}

bool holdsBests(const QJsonObject& file)
{
    return isObjectOf(file["maps"], [&](const QJsonValue& map) {
        return isObjectOf(map, [](const QJsonValue& entry) { return toScore(entry).has_value(); });
    });
}

} // namespace

QString fingerprintOf(const Draft& draft)
{
    const Movement movement = draft.movement();
    const std::string text = draft.rowsText() + (movement.isWalking() ? std::string() : movement.toText());
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

PersonalBests::PersonalBests(const QString& dataFolder)
    : m_file(dataFolder + "/bests.json", BestsVersion, holdsBests)
{
}

std::optional<Score> PersonalBests::find(const QString& fingerprint, const Rulebook& rules, int sight) const
{
    return toScore(m_file.content()["maps"][fingerprint][entryName(rules, sight)]);
}

std::optional<Cost> PersonalBests::leastCost(const QString& fingerprint) const
{
    std::optional<Cost> least;
    const QJsonObject entries = m_file.content()["maps"][fingerprint].toObject();
    for (const QJsonValue entry : entries) {
        const Score score = *toScore(entry);
        const Cost cost = score.cost.value_or(score.moves);
        least = std::min(least.value_or(cost), cost);
    }
    return least;
}

QString PersonalBests::add(const QString& fingerprint, const Rulebook& rules, const Score& score, int sight)
{
    return m_file.change([&](QJsonObject& file) {
        QJsonObject maps = file.value("maps").toObject();
        QJsonObject map = maps.value(fingerprint).toObject();
        const Score old = toScore(map.value(entryName(rules, sight))).value_or(score);
        map[entryName(rules, sight)] = toJson(
            {std::min(old.moves, score.moves), std::min(old.time, score.time),
             std::max(old.total, score.total), old.cost ? std::min(old.cost, score.cost) : score.cost});
        maps[fingerprint] = map;
        file["maps"] = maps;
    });
}

} // namespace mazewright
