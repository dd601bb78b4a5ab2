#include "core/files/map_file.h"

#include "core/map/builtin_maps.h"
#include "core/platform/file_input.h"
#include "core/platform/file_names.h"
#include "core/text/words.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace mazewright {
namespace {

struct MapFile {
    Q_DECLARE_TR_FUNCTIONS(MapFile)
};

constexpr QLatin1StringView BuiltinPrefix("builtin:");
constexpr std::chrono::seconds ReadTimeout{2};

QString asClause(QString message)
{
    return message.replace(0, 1, message.left(1).toLower());
}

Error writeErrorOf(const QIODevice& file)
{
    return {ErrorCode::Unwritable, {}, Words::sentence(file.errorString())};
}

ReadError toReadError(const platform::InputError& error)
{
    switch (error.kind) {
    case platform::InputError::Kind::Folder:
        return {.cause = MapFile::tr("it is a folder, not a map file")};
    case platform::InputError::Kind::TooLarge:
        return fileTooLarge();
    case platform::InputError::Kind::Silent:
        return {.cause = MapFile::tr(
                    "nothing arrived for %n second(s); give a slow stream on standard input, as -", nullptr,
                    ReadTimeout.count())};
    case platform::InputError::Kind::System:
        break;
    }
    return {.cause = asClause(error.message)};
}

Result<QByteArray, ReadError> readBuiltin(const QString& name)
{
    if (const auto map = findBuiltinMap(name.toStdString())) {
        return QByteArray(map->text.data(), std::ssize(map->text));
    }

    return ReadError{.cause = MapFile::tr("there is no such built-in map; “mazewright --help” lists them")};
}

} // namespace

MapSource MapSource::builtin(std::string_view name)
{
    return MapSource(BuiltinPrefix + toQString(name));
}

MapSource MapSource::unsaved(const QString& name, const QByteArray& bytes)
{
    MapSource source(name);
    source.m_bytes = bytes;
    return source;
}

QString MapSource::path() const
{
    return m_bytes || m_text == "-" || m_text.startsWith(BuiltinPrefix) ? QString() : m_text;
}

QString MapSource::name() const
{
    if (m_text.startsWith(BuiltinPrefix)) {
        return m_text.sliced(BuiltinPrefix.size());
    }
    return m_text == "-" ? MapFile::tr("standard input") : Words::fileName(QFileInfo(m_text).fileName());
}

ReadResult MapSource::load(const ReadOptions& options) const
{
    auto bytes = readBytes();
    if (!bytes) {
        return bytes.error();
    }
    return read(*bytes, options);
}

ReadResult MapSource::read(const QByteArray& bytes, ReadOptions options) const
{
    options.folder = path().isEmpty() ? QString() : QFileInfo(path()).path();
    return readMap(bytes, options);
}

Result<QByteArray, ReadError> MapSource::readBytes() const
{
    if (m_bytes) {
        return *m_bytes;
    }
    if (m_text.startsWith(BuiltinPrefix)) {
        return readBuiltin(name());
    }
    if (QFile resource(m_text); m_text.startsWith(":/") && resource.open(QIODevice::ReadOnly)) {
        return resource.readAll();
    }
    auto bytes = m_text == "-" ? platform::readStandardInput(MaxFileBytes)
                               : platform::readFile(m_text, MaxFileBytes, ReadTimeout);
    if (!bytes) {
        return toReadError(bytes.error());
    }
    return std::move(*bytes);
}

std::optional<Error> writeAtomically(const QString& path, std::string_view bytes)
{
    if (Words::fileName(path) != path) {
        return Error{ErrorCode::Unwritable, {}, MapFile::tr("Its name is not UTF-8.")};
    }
    if (platform::isStream(path)) {
        QFile stream(path);
        const bool isWritten = stream.open(QIODevice::Append | QIODevice::Unbuffered) &&
                               stream.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
        return isWritten ? std::nullopt : std::optional(writeErrorOf(stream));
    }
    // Unbuffered, because QSaveFile in Qt 6.4 commits even when its last flush fails on a full disk.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
        file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.commit()) {
        return std::nullopt;
    }
    return writeErrorOf(file);
}

} // namespace mazewright
