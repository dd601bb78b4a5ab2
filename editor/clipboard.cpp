#include "editor/clipboard.h"

#include "core/files/map_file.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace mazewright::clipboard {

void write(const Draft& draft)
{
    QGuiApplication::clipboard()->setText(toQString(draft.toText()));
}

QByteArray bytesOf(const QMimeData* data)
{
    if (!data) {
        return {};
    }
    // Qt offers the address of a picture or a file as text too, while a spreadsheet offers its cells as a
    // picture too.
    const QString text = data->text().trimmed();
    const QUrl address(text.contains('\n') ? QString() : text);
    const bool isAddress = data->hasUrls() ||
                           QStringList{"file", "http", "https"}.contains(address.scheme()) ||
                           (data->hasImage() && text.startsWith('/'));
    if (data->hasImage() && (text.isEmpty() || isAddress)) {
        QBuffer buffer;
        data->imageData().value<QImage>().save(&buffer, "PNG");
        return buffer.data();
    }
    if (!isAddress) {
        return data->text().toUtf8();
    }
    // Some viewers, and every file manager, copy only the address.
    const QString path = data->urls().value(0, address).toLocalFile();
    if (!QFileInfo(path).isFile()) {
        return {};
    }
    const auto bytes = MapSource(path).readBytes();
    return bytes ? *bytes : QByteArray();
}

Result<LoadedMap> read(const QByteArray& bytes)
{
    const ReadResult map = readMap(bytes);
    if (!map && map.error().code == ReadError::Code::Ambiguous) {
        return Error{
            ErrorCode::Unreadable,
            {},
            QCoreApplication::translate(
                "Clipboard", "Nothing was pasted: %1. Ctrl+Shift+V asks how to read it as a new map.")
                .arg(map.error().cause)};
    }
    if (!map) {
        return Error{
            ErrorCode::Unreadable,
            {},
            QCoreApplication::translate("Clipboard", "Nothing was pasted: %1.").arg(map.error().cause)};
    }
    if (map->draft.extent().cellCount() == 0) {
        return Error{
            ErrorCode::Unreadable,
            {},
            QCoreApplication::translate("Clipboard", "Nothing was pasted: the clipboard holds no text.")};
    }
    return *map;
}

} // namespace mazewright::clipboard
