#include "core/store/progress.h"

#include "core/rules/stars.h"

namespace mazewright {

namespace {

constexpr int ProgressVersion = 1;

bool holdsStars(const QJsonObject& file)
{
    return isObjectOf(file["stars"], [](const QJsonValue& stars) {
        return stars.toInt() >= 1 && stars.toInt() <= MaxStars;
    });
}

} // namespace

Progress::Progress(const QString& dataFolder)
    : m_bests(dataFolder), m_file(dataFolder + "/progress.json", ProgressVersion, holdsStars)
{
}

int Progress::starsOf(const QString& fingerprint, Cost leastCost) const
{
    const std::optional<Cost> cost = m_bests.leastCost(fingerprint);
    return std::max(m_file.content()["stars"][fingerprint].toInt(), cost ? starsFor(*cost, leastCost) : 0);
}

bool Progress::hasWon(const QString& fingerprint) const
{
    return m_file.content()["stars"][fingerprint].toInt() > 0 || m_bests.leastCost(fingerprint).has_value();
}

QString Progress::addStars(const QString& fingerprint, int stars)
{
    return m_file.change([&](QJsonObject& file) {
        QJsonObject all = file.value("stars").toObject();
        all[fingerprint] = std::max(all.value(fingerprint).toInt(), stars);
        file["stars"] = all;
    });
}

} // namespace mazewright
