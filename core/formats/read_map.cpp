#include "core/formats/read_map.h"

#include "core/formats/decode.h"
#include "core/formats/native.h"

#include <QCoreApplication>

namespace mazewright {

Result<LoadedMap, ReadError> readMap(QByteArray bytes, const ReadOptions& options)
{
    if (bytes.size() > MaxFileBytes) {
        return fileTooLarge();
    }
    const auto text = decodeText(std::move(bytes));
    if (!text) {
        return text.error();
    }
    auto map = readNative(std::string_view(text->utf8.constData(), text->utf8.size()), options.reading);
    if (map && text->wasUtf16) {
        map->notes.prepend(QCoreApplication::translate("ReadMap", "read as UTF-16"));
        map->mayOverwrite = false;
    }
    return map;
}

ReadError fileTooLarge()
{
    return {ReadError::Code::TooLarge,
            QCoreApplication::translate("ReadMap", "the file is larger than the limit of %1 MiB")
                .arg(MaxFileBytes >> 20)};
}

} // namespace mazewright
