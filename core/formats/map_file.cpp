#include "core/formats/map_file.h"

#include "core/map/reference_maps.h"
#include "core/text/words.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mazewright {
namespace {

struct MapFile {
    Q_DECLARE_TR_FUNCTIONS(MapFile)
};

constexpr QLatin1StringView BuiltinPrefix("builtin:");
constexpr int SilenceSeconds = 2;
constexpr int WaitForEver = -1;

QString asClause(QString message)
{
    return message.replace(0, 1, message.left(1).toLower());
}

ReadError systemError()
{
    return {.cause = asClause(qt_error_string(errno))};
}

// QFile can neither open a named pipe without blocking nor stop waiting for one.
Result<QByteArray, ReadError> readDescriptor(int descriptor, int timeoutMs)
{
    struct stat status = {};
    if (fstat(descriptor, &status) != 0) {
        return systemError();
    }
    if (S_ISDIR(status.st_mode)) {
        return ReadError{.cause = MapFile::tr("it is a folder, not a map file")};
    }
    if (status.st_size > MaxFileBytes) {
        return fileTooLarge();
    }
    QByteArray bytes;
    bytes.reserve(status.st_size + 1); // one more, for the read that finds the end
    while (true) {
        pollfd waiting{descriptor, POLLIN, 0};
        if (poll(&waiting, 1, timeoutMs) == 0) {
            return ReadError{.cause = MapFile::tr("nothing arrived for %1 seconds; give a slow stream on "
                                                  "standard input, as -")
                                          .arg(SilenceSeconds)};
        }
        constexpr qsizetype Chunk = 1 << 16;
        const qsizetype had = bytes.size();
        bytes.resize(had < status.st_size + 1 ? status.st_size + 1 : had + Chunk);
        const ssize_t count = read(descriptor, bytes.data() + had, bytes.size() - had);
        bytes.resize(had + std::max<ssize_t>(count, 0));
        if (count == 0) {
            return bytes;
        }
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            return systemError();
        }
        if (bytes.size() > MaxFileBytes) {
            return fileTooLarge();
        }
    }
}

Result<QByteArray, ReadError> readBuiltin(const QString& name)
{
    if (const auto map = findReferenceMap(name.toStdString())) {
        return QByteArray(map->text.data(), std::ssize(map->text));
    }
    if (QFile level(LevelFolder + '/' + name + ".maze"); level.open(QIODevice::ReadOnly)) {
        return level.readAll();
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
    return m_text == "-" ? MapFile::tr("standard input") : QFileInfo(m_text).fileName();
}

ReadResult MapSource::load(const ReadOptions& options) const
{
    auto bytes = readBytes();
    if (!bytes) {
        return bytes.error();
    }
    return readMap(std::move(*bytes), options);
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
    if (m_text == "-") {
        return readDescriptor(STDIN_FILENO, WaitForEver);
    }
    const int descriptor = open(QFile::encodeName(m_text).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return systemError();
    }
    const auto closer = qScopeGuard([descriptor] { close(descriptor); });
    return readDescriptor(descriptor, SilenceSeconds * 1000);
}

std::optional<WriteError> writeAtomically(const QString& path, std::string_view bytes)
{
    // Unbuffered, because QSaveFile in Qt 6.4 commits even when its last flush fails on a full disk.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
        file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.commit()) {
        return std::nullopt;
    }
    return WriteError{asClause(file.errorString())};
}

} // namespace mazewright
