#include "core/store/personal_bests.h"

#include "core/text/words.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QStandardPaths>

namespace mazewright {
namespace {

struct Bests {
    Q_DECLARE_TR_FUNCTIONS(Bests)
};

constexpr int BestsVersion = 1;
constexpr int LockWaitMs = 1000;

std::optional<Score> toScore(const QJsonValue& entry)
{
    if (entry["moves"].toInt() <= 0 || entry["milliseconds"].toInteger(-1) < 0) {
        return std::nullopt;
    }
    const QJsonValue total = entry["total_hundredths"];
    return Score{entry["moves"].toInt(), std::chrono::milliseconds(entry["milliseconds"].toInteger()),
                 total.isDouble() ? std::optional<Hundredths>(total.toInteger()) : std::nullopt,
                 entry["cost"].isDouble() ? std::optional<std::int64_t>(entry["cost"].toInteger())
                                          : std::nullopt};
}

QJsonObject toJson(const Score& score)
{
    QJsonObject entry{{"moves", score.moves}, {"milliseconds", qint64{score.time.count()}}};
    if (score.total) {
        entry["total_hundredths"] = qint64{*score.total};
    }
    if (score.cost) {
        entry["cost"] = qint64{*score.cost};
    }
    return entry;
}

bool isWellFormed(const QJsonObject& file)
{
    const auto isObjectOf = [](const QJsonValue& value, auto isGood) {
        const QJsonObject object = value.toObject();
        return value.isObject() && std::all_of(object.begin(), object.end(), isGood);
    };
    return file["version"].toInt() == BestsVersion && isObjectOf(file["maps"], [&](const QJsonValue& map) {
               return isObjectOf(map, [](const QJsonValue& entry) { return toScore(entry).has_value(); });
           });
}

} // namespace

QString fingerprintOf(const Draft& draft)
{
    return QCryptographicHash::hash(draft.rowsText(), QCryptographicHash::Sha256).toHex();
}

QString PersonalBests::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mazewright/bests.json";
}

PersonalBests::Health PersonalBests::load() const
{
    m_file = {};
    m_readVersion = QFileInfo(m_path).lastModified();
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        return file.exists() ? Health::Unreadable : Health::Good;
    }
    const QJsonObject content = QJsonDocument::fromJson(file.readAll()).object();
    if (!isWellFormed(content)) {
        return content["version"].toInt() > BestsVersion ? Health::TooNew : Health::Damaged;
    }
    m_file = content;
    return Health::Good;
}

std::optional<Score> PersonalBests::find(const QString& fingerprint, const Rulebook& rules) const
{
    if (QFileInfo(m_path).lastModified() != m_readVersion) {
        load();
    }
    return toScore(m_file.value("maps")[fingerprint][toQString(rules.name)]);
}

/// Its new name, or nothing if it could not be moved.
QString PersonalBests::setAside() const
{
    QString aside = m_path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number) {
        aside = m_path + ".damaged-" + QString::number(number);
    }
    return QFile::rename(m_path, aside) ? aside : QString();
}

QString PersonalBests::add(const QString& fingerprint, const Rulebook& rules, const Score& score)
{
    const QString notKept = Bests::tr("Your best was not kept in %1: %2.");
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(LockWaitMs)) {
        return notKept.arg(m_path,
                           Bests::tr("its folder cannot be written, or another window is busy with it"));
    }
    const Health health = load();
    const QString aside = health == Health::Damaged ? setAside() : QString();
    if (health != Health::Good && aside.isEmpty()) {
        return notKept.arg(m_path, health == Health::TooNew ? Bests::tr("a later version wrote it")
                                                            : Bests::tr("it cannot be read"));
    }

    const Score old = find(fingerprint, rules).value_or(score);
    QJsonObject maps = m_file.value("maps").toObject();
    QJsonObject map = maps.value(fingerprint).toObject();
    map[toQString(rules.name)] =
        toJson({std::min(old.moves, score.moves), std::min(old.time, score.time),
                std::max(old.total, score.total), old.cost ? std::min(old.cost, score.cost) : score.cost});
    maps[fingerprint] = map;
    const QJsonObject file{{"version", BestsVersion}, {"maps", maps}};
    if (const auto error = writeAtomically(m_path, QJsonDocument(file).toJson().toStdString())) {
        return notKept.arg(m_path, error->cause);
    }
    load();
    return aside.isEmpty() ? QString()
                           : Bests::tr("The file of personal bests was damaged, and is now %1.").arg(aside);
}

} // namespace mazewright
