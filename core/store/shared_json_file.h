#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonObject>
#include <QJsonValue>
#include <QString>

#include <functional>

namespace mazewright {

/// `mazewright` in the user's data folder.
QString defaultDataFolder();

/// A JSON file with a version number that several windows read and change. Each change is made whole or not
/// at all, under a lock, to what the file holds at that moment. Another thread may use a copy.
class SharedJsonFile {
    Q_DECLARE_TR_FUNCTIONS(SharedJsonFile)

public:
    using Test = bool (*)(const QJsonObject&);

    SharedJsonFile(QString path, int version, Test isWellFormed)
        : m_path(std::move(path)), m_version(version), m_isWellFormed(isWellFormed)
    {
    }

    /// Empty if the file is missing, damaged or of a later version.
    const QJsonObject& content() const;
    /// The same, read again even if the file's date has not changed.
    const QJsonObject& freshContent() const;

    /// Returns a sentence if the user should be told something: that the change could not be kept, or that a
    /// damaged file was set aside. A later version's file is left alone.
    [[nodiscard]] QString change(const std::function<void(QJsonObject&)>& edit);

private:
    enum class Health { Good, Damaged, Unreadable, TooNew };

    Health load() const;
    QString setAside() const;

    QString m_path;
    int m_version;
    Test m_isWellFormed;
    // The file as it was last read.
    mutable QJsonObject m_content;
    mutable QDateTime m_readAt;
};

/// Whether the value is an object whose values all pass the test.
bool isObjectOf(const QJsonValue& value, const std::function<bool(const QJsonValue&)>& isGood);

} // namespace mazewright
