#pragma once

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace mazewright::platform {

// A file's name is any bytes, and Qt passes over those that are not UTF-8. Here each such byte is kept in a
// QString as a lone surrogate from U+DC80 up, as Python does.

QString decodedName(std::string_view bytes);
std::string encodedName(const QString& name);

struct FolderEntry {
    QString name;
    /// For a link, both say what it leads to.
    bool isFolder = false;
    bool isFile = false;
    bool isLink = false;
};

/// Sorted by name. Nothing if the folder cannot be read.
std::optional<std::vector<FolderEntry>> entriesOf(const QString& folder);
bool isFolder(const QString& path);
/// Whether both exist and are one file, by whatever links.
bool isSameFile(const QString& path, const QString& otherPath);
/// A named pipe, a device or the like, which is written into rather than replaced.
bool isStream(const QString& path);

} // namespace mazewright::platform
