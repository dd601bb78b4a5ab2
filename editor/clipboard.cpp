#include "editor/clipboard.h"

#include "core/text/words.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace mazewright::clipboard {

void write(const Draft& draft)
{
    QGuiApplication::clipboard()->setText(toQString(draft.toText()));
}

QByteArray bytesOf(const QMimeData* data)
{
    // A spreadsheet offers its cells as a picture too.
    if (!data || data->hasText() || !data->hasImage()) {
        return data ? data->text().toUtf8() : QByteArray();
    }
    QBuffer buffer;
    data->imageData().value<QImage>().save(&buffer, "PNG");
    return buffer.data();
}

Result<LoadedMap, QString> read(const QByteArray& bytes)
{
    const ReadResult map = readMap(bytes);
    if (!map && !map.error().readings.empty()) {
        return QCoreApplication::translate(
            "Clipboard", "Nothing was pasted: 0 or 1 could be wall. Ctrl+Shift+V shows both as new maps.");
    }
    if (!map) {
        return QCoreApplication::translate("Clipboard", "Nothing was pasted: %1.").arg(map.error().cause);
    }
    if (map->draft.extent().cellCount() == 0) {
        return QCoreApplication::translate("Clipboard", "Nothing was pasted: the clipboard holds no text.");
    }
    return *map;
}

} // namespace mazewright::clipboard
