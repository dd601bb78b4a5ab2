#include "app/modes/code/program_file.h"

#include "app/files/file_dialogs.h"
#include "app/files/questions.h"
#include "app/modes/code/starters.h"
#include "core/platform/file_input.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QLatin1StringView>
#include <QPlainTextDocumentLayout>
#include <QSettings>
#include <QTextCursor>

namespace mazewright {

namespace {

constexpr QLatin1StringView LastProgramKey("program/file");

/// The error is a clause.
Result<DecodedText, QString> readProgram(const QString& path)
{
    using Kind = platform::InputError::Kind;
    const auto bytes = platform::readFile(path, ProgramFile::MaxBytes, std::chrono::milliseconds(50));
    if (!bytes) {
        const Kind kind = bytes.error().kind;
        return kind == Kind::System ? bytes.error().message
               : kind == Kind::TooLarge
                   ? ProgramFile::tr("the editor takes up to %1 KiB; Run a Command can run it")
                         .arg(ProgramFile::MaxBytes >> 10)
                   : ProgramFile::tr("it is not an ordinary file");
    }
    if (const auto text = decodeText(*bytes)) {
        return *text;
    }
    return ProgramFile::tr("it is binary data, not Python text");
}

} // namespace

ProgramFile::ProgramFile(QWidget& window, QSettings& settings) : m_window(window), m_settings(settings)
{
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    replace(starters().front().source, {starters().front().fileName});
    connect(&m_text, &QTextDocument::contentsChanged, this, &ProgramFile::changed);
    connect(&m_text, &QTextDocument::modificationChanged, this, &ProgramFile::changed);
    connect(&m_watch, &FileWatch::touched, this, &ProgramFile::followFile);
}

// Qt's plain text would turn a no-break space in a string into an ordinary one.
QString ProgramFile::source() const
{
    return m_text.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

QString ProgramFile::path() const
{
    return m_origin.path.isEmpty() ? QDir(folder()).filePath(m_origin.name) : m_origin.path;
}

QString ProgramFile::folder() const
{
    const QString known =
        m_origin.path.isEmpty() ? m_settings.value(LastProgramKey).toString() : m_origin.path;
    return known.isEmpty() || !QFileInfo(known).dir().exists() ? QDir::currentPath()
                                                               : QFileInfo(known).path();
}

void ProgramFile::replace(const QString& source, const MapOrigin& origin, bool isUnsaved)
{
    m_text.setPlainText(source);
    m_text.setModified(isUnsaved);
    m_inFile = isUnsaved ? QString() : this->source();
    setOrigin(origin);
    emit replaced();
}

void ProgramFile::setOrigin(const MapOrigin& origin)
{
    m_origin = origin;
    m_watch.watch(origin.path);
    if (!origin.path.isEmpty()) {
        m_settings.setValue(LastProgramKey, origin.path);
    }
    emit changed();
}

void ProgramFile::take(const QString& path, const DecodedText& content)
{
    const QFileInfo file(path);
    // Saving would change the encoding, so it asks for a name.
    replace(QString::fromUtf8(content.utf8), {file.fileName(), file.absoluteFilePath(), content.wasUtf8});
    if (!content.wasUtf8) {
        emit noted(
            tr("“%1” is not in UTF-8, so check its accented letters. Save will ask for a name.").arg(name()));
    }
}

void ProgramFile::reopenLast()
{
    const QString last = m_settings.value(LastProgramKey).toString();
    if (const auto content = readProgram(last)) {
        take(last, *content);
    }
}

void ProgramFile::create()
{
    if (mayReplace()) {
        replace("from fox import *\n\n", {tr("untitled") + ".py"});
    }
}

void ProgramFile::open(const QString& path)
{
    if (!mayReplace()) {
        return;
    }
    if (const auto content = readProgram(path)) {
        take(path, *content);
    } else {
        tellOfFailure(m_window, tr("Cannot Open"), tr("Cannot open “%1”: %2.").arg(path, content.error()));
    }
}

bool ProgramFile::mayReplace()
{
    const auto answer = isModified() ? Questions::save(m_window, name()) : Questions::Answer::Discard;
    return answer == Questions::Answer::Discard || (answer == Questions::Answer::Keep && save());
}

bool ProgramFile::save()
{
    return m_origin.mayOverwrite ? saveTo(m_origin.path) : saveAs();
}

bool ProgramFile::saveAs()
{
    const QDir place(folder());
    QString offered = name();
    // Where Save may not overwrite, neither does the name that is offered.
    for (int copy = 2; !m_origin.mayOverwrite && place.exists(offered); ++copy) {
        offered = QStringLiteral("%1-%2.py").arg(QFileInfo(name()).completeBaseName(), QString::number(copy));
    }
    const QString chosen = askSavePath(m_window, tr("Save Program"), place.filePath(offered), {filter()});
    return !chosen.isEmpty() && saveTo(chosen);
}

bool ProgramFile::saveTo(const QString& path)
{
    if (!writeOrTell(m_window, path, source().toUtf8())) {
        return false;
    }
    m_inFile = source();
    m_text.setModified(false);
    setOrigin({QFileInfo(path).fileName(), QFileInfo(path).absoluteFilePath(), true});
    emit noted(
        name() == "fox.py"
            ? tr("Saved fox.py. Outside this editor that name hides the fox module, so choose another.")
            : tr("Saved %1").arg(name()));
    return true;
}

void ProgramFile::followFile()
{
    // Whatever a dialog is about must not change under it.
    if (QApplication::activeModalWidget()) {
        m_watch.postpone();
        return;
    }
    const auto content = readProgram(m_origin.path);
    if (!content) {
        m_text.setModified(true);
        emit noted(
            tr("“%1” can no longer be read: %2. Save to keep the program.").arg(name(), content.error()));
        return;
    }
    const QString theirs = QString::fromUtf8(content->utf8);
    const QString known = std::exchange(m_inFile, theirs);
    m_origin.mayOverwrite = m_origin.mayOverwrite && content->wasUtf8;
    if (theirs == source()) {
        m_text.setModified(false);
    } else if (theirs != known && (source() == known || Questions::reload(m_window, name()))) {
        QTextCursor all(&m_text);
        all.select(QTextCursor::Document);
        all.insertText(theirs);
        m_text.setModified(false);
        emit noted(tr("Reloaded “%1”, which another program has changed.").arg(name()));
    } else {
        m_text.setModified(true);
    }
}

} // namespace mazewright
