#include "app/picture/class_sheets.h"

#include "core/text/words.h"

#include <QCoreApplication>

namespace mazewright {

QStringList studentsIn(const QString& list)
{
    QStringList names;
    for (const QString& line : list.split('\n')) {
        if (const QString name = line.simplified(); !name.isEmpty()) {
            names << Words::printable(name);
        }
    }
    return names;
}

QStringList numberedSheets(int count)
{
    QStringList names;
    while (names.size() < count) {
        names << QCoreApplication::translate("ClassSheets", "Maze %1").arg(names.size() + 1);
    }
    return names;
}

Worksheet classSheets(const QString& title, const QStringList& names, const Recipe& recipe,
                      const std::stop_token& stop)
{
    Worksheet sheets{.title = title, .hasKey = true};
    for (const Draft& draft : generateClassSet(recipe, static_cast<int>(names.size()), stop)) {
        sheets.tasks.push_back({names[std::ssize(sheets.tasks)], draft, *validate(draft).maze});
    }
    return sheets;
}

} // namespace mazewright
