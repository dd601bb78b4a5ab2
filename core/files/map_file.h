#pragma once

#include "core/formats/read_map.h"
#include "core/text/error.h"

namespace mazewright {

/// Where a map comes from: a path, `-` for standard input, `builtin:NAME`, or bytes that are in no file.
class MapSource {
public:
    explicit MapSource(QString text) : m_text(std::move(text)) {}
    static MapSource builtin(std::string_view name);
    static MapSource unsaved(const QString& name, const QByteArray& bytes);

    bool isUnsaved() const { return m_bytes.has_value(); }

    const QString& text() const { return m_text; }
    /// Empty unless the map is in a file.
    QString path() const;
    /// The name of the file or of the built-in map.
    QString name() const;

    /// Never reads past the size limit, and gives up on a named pipe or a device that stays silent.
    ReadResult load(const ReadOptions& options = {}) const;
    /// The same, for bytes that were read from it before.
    ReadResult read(const QByteArray& bytes, ReadOptions options) const;
    /// The same limits, for any other kind of file.
    Result<QByteArray, ReadError> readBytes() const;

private:
    QString m_text;
    std::optional<QByteArray> m_bytes;
};

/// The name and the file of a map that is open.
struct MapOrigin {
    QString name;
    /// Empty for a new or built-in map.
    QString path;
    /// False if saving must ask for a name.
    bool mayOverwrite = false;
    /// How the file was read, and is read again when it changes.
    ReadOptions options;
    /// What the file held when it was last read or written.
    QByteArray fileBytes;
};

/// Replaces the file all at once, or leaves it as it was. A named pipe or a device is written into.
[[nodiscard]] std::optional<Error> writeAtomically(const QString& path, std::string_view bytes);

} // namespace mazewright
