#include "editor/clipboard.h"

#include "core/formats/read_map.h"
#include "core/text/words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mazewright::clipboard {

void write(const Draft& draft)
{
    QGuiApplication::clipboard()->setText(toQString(draft.toText()));
}

Result<Draft, QString> read()
{
    const auto map = readMap(QGuiApplication::clipboard()->text().toUtf8());
    if (!map) {
        return QCoreApplication::translate("Clipboard", "Nothing was pasted: %1.").arg(map.error().cause);
    }
    if (map->draft.extent().cellCount() == 0) {
        return QCoreApplication::translate("Clipboard", "Nothing was pasted: the clipboard holds no text.");
    }
    return map->draft;
}

} // namespace mazewright::clipboard
