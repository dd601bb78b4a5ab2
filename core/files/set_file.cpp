#include "core/files/set_file.h"

#include "core/files/json_file.h"
#include "core/files/map_file.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace mazewright {

namespace {

constexpr int SetVersion = 1;

Result<SetFile> toSetFile(const QJsonObject& object)
{
    if (object["version"].toInt() > SetVersion) {
        return Error{
            ErrorCode::LaterVersion, {}, SetFile::tr("It was written by a later version of Mazewright.")};
    }
    if (object["version"] != SetVersion) {
        return Error{ErrorCode::Invalid, {}, SetFile::tr("Its “version” must be 1.")};
    }
    if (object.contains("title") && !object["title"].isString()) {
        return Error{ErrorCode::Invalid, {}, SetFile::tr("Its “title” must be a text.")};
    }
    if (object.contains("note") && !object["note"].isString()) {
        return Error{ErrorCode::Invalid, {}, SetFile::tr("Its “note” must be a text.")};
    }
    if (object["note"].toString().size() > SetFile::LongestNote) {
        return Error{
            ErrorCode::TooLarge,
            {},
            SetFile::tr("Its “note” may have up to %n character(s).", nullptr, SetFile::LongestNote)};
    }
    const QJsonArray names = object["order"].toArray();
    const bool areTexts =
        std::all_of(names.begin(), names.end(), [](const QJsonValue& name) { return name.isString(); });
    if (object.contains("order") && (!object["order"].isArray() || !areTexts)) {
        return Error{
            ErrorCode::Invalid, {}, SetFile::tr("Its “order” must be a list of the names of files.")};
    }
    return SetFile{object["title"].toString().simplified(), object["order"].toVariant().toStringList(),
                   object["note"].toString().trimmed(), object};
}

Result<SetFile> readSetFile(const QString& path)
{
    const auto bytes = MapSource(path).readBytes();
    if (!bytes) {
        return bytes.error().toError();
    }
    const Result<QJsonObject> object = parseJsonObject(*bytes);
    return object ? toSetFile(*object) : object.error();
}

} // namespace

bool SetFile::existsIn(const QString& folder)
{
    return QFileInfo(QDir(folder).filePath(Name)).isFile();
}

Result<SetFile> SetFile::read(const QString& folder)
{
    if (!existsIn(folder)) {
        return SetFile();
    }
    const QString path = QDir(folder).absoluteFilePath(Name);
    Result<SetFile> file = readSetFile(path);
    if (!file) {
        return file.error().within(path);
    }
    return file;
}

std::optional<Error> SetFile::write(const QString& folder) const
{
    QJsonObject object = stored;
    object["version"] = SetVersion;
    object["title"] = title;
    object["note"] = note.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(note);
    object["order"] = QJsonArray::fromStringList(order);
    const QString path = QDir(folder).absoluteFilePath(Name);
    const std::optional<Error> error = writeAtomically(path, QJsonDocument(object).toJson().toStdString());
    return error ? std::optional(error->within(path)) : std::nullopt;
}

QStringList SetFile::arranged(QStringList names) const
{
    QHash<QString, qsizetype> places;
    for (qsizetype place = 0; place < order.size(); ++place) {
        places.insert(order[place], places.value(order[place], place));
    }
    std::ranges::stable_sort(names, {},
                             [&](const QString& name) { return places.value(name, order.size()); });
    return names;
}

} // namespace mazewright
