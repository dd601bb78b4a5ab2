#include "app/modes/code/starters.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>

namespace mazewright {

std::vector<Starter> starters()
{
    std::vector<Starter> all;
    for (const QFileInfo& entry : QDir(":/starters").entryInfoList(QDir::Files, QDir::Name)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
            const QString source = QString::fromUtf8(file.readAll());
            all.push_back({entry.fileName().section('-', 1), source.section('\n', 0, 0).sliced(2), source});
        }
    }
    return all;
}

} // namespace mazewright
