#include "app/cli/backup.h"

#include "core/files/map_file.h"
#include "core/platform/file_names.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QMimeDatabase>

#include <algorithm>
#include <optional>

namespace mazewright::cli {

namespace {

struct Backup {
    Q_DECLARE_TR_FUNCTIONS(Backup)
};

/// What a command can make again from a map.
enum class ExportKind { Png, Pdf, Svg, WebPage, Values };

/// Drawings, pages and JSON are text that a person may have written, so they count only in the form that
/// Mazewright gives them.
std::optional<ExportKind> exportKindOf(const QByteArray& bytes)
{
    if (bytes.startsWith("<!DOCTYPE html>") && bytes.contains("<title>Mazewright</title>")) {
        return ExportKind::WebPage;
    }
    if (bytes.startsWith("<?xml") && bytes.contains("<desc>Mazewright</desc>")) {
        return ExportKind::Svg;
    }
    if (bytes.startsWith("{\"map\":[") && bytes.contains("],\"q\":[")) {
        return ExportKind::Values;
    }
    if (QMimeDatabase().mimeTypeForData(bytes).inherits("image/png")) {
        return ExportKind::Png;
    }
    // A PDF's signature counts anywhere in the first kilobyte, where a text may merely mention it.
    if (bytes.startsWith("%PDF-")) {
        return ExportKind::Pdf;
    }
    return std::nullopt;
}

} // namespace

bool needsBackup(const QString& path, const QByteArray& content, const QStringList& inputs)
{
    const QFileInfo file(path);
    if (!file.isFile() || file.size() == 0 || platform::isStream(path)) {
        return false;
    }
    const auto old = MapSource(file.absoluteFilePath()).readBytes();
    if (!old) {
        return true; // nothing is known about it
    }
    if (*old == content) {
        return false;
    }
    const bool isInput =
        std::ranges::any_of(inputs, [&](const QString& input) { return platform::isSameFile(input, path); });
    const std::optional<ExportKind> kind = exportKindOf(*old);
    return isInput || !kind || kind != exportKindOf(content);
}

Result<QString> makeBackup(const QString& path)
{
    QString copy = path + '~';
    for (int number = 2; QFileInfo::exists(copy) || QFileInfo(copy).isSymLink(); ++number) {
        copy = path + ".~" + QString::number(number) + '~';
    }
    // It never replaces a file, even one that has appeared just now.
    QFile file(path);
    if (!file.copy(copy)) {
        return Error{ErrorCode::Unwritable,
                     {},
                     Backup::tr("It cannot be kept as %1: %2.").arg(copy, file.errorString())};
    }
    return copy;
}

} // namespace mazewright::cli
