#include "core/files/page_set.h"

#include "core/files/set_file.h"
#include "core/formats/decode.h"
#include "core/formats/format_table.h"
#include "core/formats/page_content.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSet>
#include <QTemporaryDir>

namespace mazewright {

namespace {

struct PageSet {
    Q_DECLARE_TR_FUNCTIONS(PageSet)
};

/// A page may come from anyone, so its names must neither lead out of a folder nor replace each other.
QString unusedFileName(const PageContent::File& file, const QSet<QString>& taken)
{
    const QString given = Words::asFileName(file.name);
    const QString stem = given.isEmpty() ? PageSet::tr("untitled") : given;
    const QString suffix = file.isLesson ? ".lesson" : ".maze";
    QString name = stem + suffix;
    for (qsizetype number = taken.size() + 1; taken.contains(name.toLower()); ++number) {
        name = stem + '-' + QString::number(number) + suffix;
    }
    return name;
}

Error cannotMake(const QString& folder)
{
    return {ErrorCode::Unwritable, folder, PageSet::tr("The folder cannot be made.")};
}

} // namespace

bool isWebPage(const MapSource& source)
{
    const Format* format = readFormatOf(source.path());
    return format && format->kind == Format::Kind::WebPage && QFileInfo(source.path()).isFile();
}

std::optional<TitledSet> setOfPage(const MapSource& source)
{
    if (!isWebPage(source)) {
        return std::nullopt;
    }
    const auto bytes = source.readBytes();
    const auto text = bytes ? decodeText(*bytes) : bytes.error();
    const auto page = text ? pageContentOf(text->utf8.toStdString()) : std::nullopt;
    if (!page || !*page || (*page)->isOneLevel()) {
        return std::nullopt;
    }
    TitledSet set{.title = Words::printable((*page)->title)};
    QSet<QString> taken;
    for (const PageContent::File& file : (*page)->files) {
        const QString name = unusedFileName(file, taken);
        taken.insert(name.toLower());
        set.levels.push_back(MapSource::unsaved(source.text() + '/' + name, file.text));
    }
    return set;
}

std::optional<Error> unpack(const TitledSet& set, const QString& folder)
{
    if (!QDir().mkpath(folder)) {
        return cannotMake(folder);
    }
    if (!QDir(folder).isEmpty()) {
        return Error{ErrorCode::Unwritable, folder,
                     PageSet::tr("The folder has files in it; give a new one.")};
    }
    SetFile file{.title = set.title};
    for (const MapSource& source : set.levels) {
        const QString path = QDir(folder).filePath(source.name());
        if (const std::optional<Error> error = writeAtomically(path, source.readBytes()->toStdString())) {
            return error->within(path);
        }
        file.order << source.name();
    }
    return file.write(folder);
}

Result<QString> unpackUnder(const TitledSet& set, const QString& parent)
{
    constexpr int DigitsOfHash = 8;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const MapSource& source : set.levels) {
        hash.addData(source.name().toUtf8());
        hash.addData(*source.readBytes());
    }
    const QString folder =
        QDir(parent).filePath(Words::asFileName(set.title) + '-' + hash.result().toHex().left(DigitsOfHash));
    if (QFileInfo::exists(folder)) {
        return folder;
    }
    // The folder gets its name last, so that half a set is never taken for the whole.
    if (!QDir().mkpath(parent)) {
        return cannotMake(parent);
    }
    const QTemporaryDir unfinished(QDir(parent).filePath(".unpacking-XXXXXX"));
    if (!unfinished.isValid()) {
        return cannotMake(folder);
    }
    if (const std::optional<Error> error = unpack(set, unfinished.path())) {
        return *error;
    }
    if (!QDir().rename(unfinished.path(), folder)) {
        return cannotMake(folder);
    }
    return folder;
}

} // namespace mazewright
