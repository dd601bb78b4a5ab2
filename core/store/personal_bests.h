#pragma once

#include "core/formats/map_file.h"
#include "core/rules/rulebook.h"
#include "core/rules/score.h"

#include <QDateTime>
#include <QJsonObject>

#include <chrono>

namespace mazewright {

/// The SHA-256 of the rows' text, in hex. A best belongs to them, whatever the file or the title.
QString fingerprintOf(const Draft& draft);

/// The file of personal bests, by map and rulebook. Several windows may share it.
class PersonalBests {
public:
    /// `mazewright/bests.json` in the user's data folder.
    static QString defaultPath();

    explicit PersonalBests(QString path) : m_path(std::move(path)) {}

    std::optional<Score> find(const QString& fingerprint, const Rulebook& rules) const;
    /// Keeps whatever in `score` is better than before. Returns a sentence if the user should be told
    /// something: that it could not be kept, or that a damaged file was set aside.
    [[nodiscard]] QString add(const QString& fingerprint, const Rulebook& rules, const Score& score);

private:
    enum class Health { Good, Damaged, Unreadable, TooNew };

    Health load() const;
    QString setAside() const;

    QString m_path;
    // The file as it was last read.
    mutable QJsonObject m_file;
    mutable QDateTime m_readVersion;
};

} // namespace mazewright
