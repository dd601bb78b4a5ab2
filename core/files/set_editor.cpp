#include "core/files/set_editor.h"

#include "core/edit/edits.h"
#include "core/text/piece_text.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace mazewright {

namespace {

/// "hall.maze", or else "hall-2.maze" and so on.
QString unusedName(const QString& folder, const QString& wanted)
{
    const QFileInfo file(wanted);
    const QString suffix = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    QString name = wanted;
    for (int number = 2; QFileInfo::exists(QDir(folder).filePath(name)); ++number) {
        name = file.completeBaseName() + '-' + QString::number(number) + suffix;
    }
    return name;
}

} // namespace

Result<SetFile> SetEditor::read() const
{
    const Result<SetFile> stored = SetFile::read(m_folder);
    if (!stored) {
        return stored.error();
    }
    // The name of a removed level stays in the order, which keeps its place for it.
    SetFile file = *stored;
    file.order << m_names;
    file.order.removeDuplicates();
    return file;
}

std::optional<Error> SetEditor::setTitle(const QString& title) const
{
    const Result<SetFile> stored = read();
    if (!stored) {
        return stored.error();
    }
    SetFile file = *stored;
    file.title = title.simplified();
    return file.write(m_folder);
}

std::optional<Error> SetEditor::setNote(const QString& note) const
{
    if (note.trimmed().size() > SetFile::LongestNote) {
        return Error{ErrorCode::TooLarge,
                     {},
                     tr("A task may have up to %n character(s).", nullptr, SetFile::LongestNote)};
    }
    const Result<SetFile> stored = read();
    if (!stored) {
        return stored.error();
    }
    SetFile file = *stored;
    file.note = note.trimmed();
    return file.write(m_folder);
}

Result<QString> SetEditor::move(const QString& name, qsizetype index) const
{
    Q_ASSERT(m_names.contains(name) && index >= 0 && index < m_names.size());
    const Result<SetFile> stored = read();
    if (!stored) {
        return stored.error();
    }
    SetFile file = *stored;
    file.order.move(file.order.indexOf(name), file.order.indexOf(m_names[index]));
    if (const std::optional<Error> error = file.write(m_folder)) {
        return *error;
    }
    return name;
}

/// At the end, if `after` is empty.
Result<QString> SetEditor::insert(const QString& wantedName, const std::string& bytes,
                                  const QString& after) const
{
    const Result<SetFile> stored = read();
    if (!stored) {
        return stored.error();
    }
    const QString name = unusedName(m_folder, wantedName);
    const QString path = QDir(m_folder).filePath(name);
    if (const std::optional<Error> error = writeAtomically(path, bytes)) {
        return error->within(path);
    }
    SetFile file = *stored;
    file.order.removeAll(name);
    file.order.insert(after.isEmpty() ? file.order.size() : file.order.indexOf(after) + 1, name);
    if (const std::optional<Error> error = file.write(m_folder)) {
        return *error;
    }
    return name;
}

Result<QString> SetEditor::add(const Draft& draft, const QString& baseName) const
{
    return insert(baseName + ".maze", draft.toText(), {});
}

Result<QString> SetEditor::addCopyOf(const MapSource& source) const
{
    const ReadResult map = source.load();
    if (!map && map.error().code == ReadError::Code::Ambiguous) {
        return Error{
            ErrorCode::Unreadable, source.text(),
            tr("It can be read in more than one way. Open it to choose, and then add the open map.")};
    }
    if (!map) {
        return map.error().toError().within(source.text());
    }
    const QString baseName = QFileInfo(source.name()).completeBaseName();
    return add(map->draft, baseName.isEmpty() || baseName.startsWith('.') ? tr("level") : baseName);
}

Result<QString> SetEditor::addNewLevel() const
{
    const auto baseName = [](qsizetype number) { return QStringLiteral("level-%1").arg(number); };
    const QStringList taken = m_names + removed();
    qsizetype number = m_names.size() + 1;
    while (taken.contains(baseName(number) + ".maze")) {
        ++number;
    }
    const QString title = tr("Untitled %1").arg(number);
    return add(newRoom(UsualRoomSize, true).withField("title", title.toStdString()), baseName(number));
}

Result<QString> SetEditor::duplicate(const MapSource& source) const
{
    const QString name = source.name();
    const auto bytes = source.readBytes();
    if (!bytes) {
        return bytes.error().toError().within(source.path());
    }
    const QFileInfo file(name);
    const ReadResult map = source.read(*bytes, {});
    const QString title = map ? PieceText::field(map->draft.header().get(), "title") : QString();
    if (title.isEmpty()) {
        const QString suffix = source.isUnsaved() ? "maze" : file.suffix();
        return insert(file.completeBaseName() + "-copy." + suffix, bytes->toStdString(), name);
    }
    // Two cards with one title could not be told apart.
    const Draft copy = map->draft.withField("title", tr("%1 (copy)").arg(title).toStdString());
    return insert(file.completeBaseName() + "-copy.maze", copy.toText(), name);
}

QString SetEditor::removedFolder() const
{
    return QDir(m_folder).filePath(RemovedFolder);
}

QStringList SetEditor::removed() const
{
    return QDir(removedFolder()).entryList(QDir::Files, QDir::Name);
}

QString SetEditor::titleOfRemoved(const QString& name) const
{
    // A list of names is not worth reading a large map for.
    constexpr qint64 MostBytes = 65'536;
    const QFileInfo file(QDir(removedFolder()).absoluteFilePath(name));
    if (file.size() > MostBytes) {
        return name;
    }
    const ReadResult map = MapSource(file.filePath()).load();
    const QString title = map ? PieceText::field(map->draft.header().get(), "title") : QString();
    return title.isEmpty() ? name : title;
}

Result<QString> SetEditor::moveFile(const QString& name, const QString& from, const QString& to) const
{
    // The order is written first, so that a level which has had no place yet keeps the one where it stands.
    const Result<SetFile> file = read();
    if (!file) {
        return file.error();
    }
    if (const std::optional<Error> error = file->write(m_folder)) {
        return *error;
    }
    QDir().mkpath(to);
    const QString newName = unusedName(to, name);
    QFile level(QDir(from).filePath(name));
    if (!level.rename(QDir(to).filePath(newName))) {
        return Error{ErrorCode::Unwritable, level.fileName(),
                     tr("It cannot be moved: %1.").arg(level.errorString())};
    }
    return newName;
}

Result<QString> SetEditor::remove(const QString& name) const
{
    return moveFile(name, m_folder, removedFolder());
}

Result<QString> SetEditor::putBack(const QString& name) const
{
    return moveFile(name, removedFolder(), m_folder);
}

} // namespace mazewright
