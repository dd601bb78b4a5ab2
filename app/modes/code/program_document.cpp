#include "app/modes/code/program_document.h"

#include "app/modes/code/starters.h"
#include "core/formats/decode.h"
#include "core/lessons/lesson_progress.h"
#include "core/runner/launch.h"
#include "core/text/words.h"

#include <QDir>
#include <QFileInfo>
#include <QPlainTextDocumentLayout>
#include <QSettings>
#include <QTextCursor>

namespace mazewright {

namespace {

constexpr QLatin1StringView LastProgramKey("program/file");

} // namespace

ProgramDocument::ProgramDocument(QSettings& settings, QString dataFolder)
    : m_settings(settings), m_dataFolder(std::move(dataFolder))
{
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    replace(starters().front().source, {starters().front().fileName});
    connect(&m_text, &QTextDocument::contentsChanged, this, &Document::stateChanged);
    connect(&m_text, &QTextDocument::modificationChanged, this, &Document::stateChanged);
    connect(this, &Document::saved, this, [this] {
        rememberPath();
        if (origin().name == "fox.py") {
            emit noted(
                tr("Saved fox.py. Outside this editor that name hides the fox module, so choose another."));
        }
    });
}

ProgramDocument::~ProgramDocument()
{
    m_text.disconnect(this); // It signals as it is destroyed.
}

// Qt's plain text would turn a no-break space in a string into an ordinary one.
QString ProgramDocument::source() const
{
    return m_text.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

QString ProgramDocument::path() const
{
    return origin().path.isEmpty() ? QDir(folder()).filePath(origin().name) : origin().path;
}

std::optional<QString> ProgramDocument::lastPath() const
{
    const QFileInfo last(m_settings.value(LastProgramKey).toString());
    if (!last.isFile() || !last.isReadable() || last.size() > Launch::LargestSource) {
        return std::nullopt;
    }
    return last.filePath();
}

QString ProgramDocument::folder() const
{
    const QString known =
        origin().path.isEmpty() ? m_settings.value(LastProgramKey).toString() : origin().path;
    return known.isEmpty() || !QFileInfo(known).dir().exists() ? QDir::currentPath()
                                                               : QFileInfo(known).path();
}

void ProgramDocument::replace(const QString& source, MapOrigin origin, Content content)
{
    m_text.setPlainText(source);
    m_text.setModified(content == Content::Unsaved);
    setOrigin(std::move(origin));
    rememberPath();
    emit stateChanged();
    emit replaced();
}

void ProgramDocument::rememberPath()
{
    if (!origin().path.isEmpty()) {
        m_settings.setValue(LastProgramKey, origin().path);
    }
}

// Marking tells whose a program is by its file's name, so that begins with the name that the student has
// given.
QString ProgramDocument::suggestedName() const
{
    const QString student = origin().path.isEmpty() ? LessonProgress(m_dataFolder).lastStudent() : QString();
    return student.isEmpty() ? Document::suggestedName() : student + " - " + Document::suggestedName();
}

DocumentKind ProgramDocument::kind() const
{
    return {.recoveryFolder = "programs",
            .suffix = ".py",
            .filters = {tr("Python programs (*.py)")},
            .saveTitle = tr("Save Program")};
}

Document::Writer ProgramDocument::writer() const
{
    return [program = source()] { return program.toUtf8(); };
}

Document::Reader ProgramDocument::reader(Source from)
{
    return [this, from](const QByteArray& bytes) -> Result<Version> {
        if (from == Source::RecoveryCopy) {
            return versionOf(QString::fromUtf8(bytes), true);
        }
        if (bytes.size() > Launch::LargestSource) {
            return Error{ErrorCode::TooLarge,
                         {},
                         tr("The editor takes up to %1 KiB; Run a Command can run it.")
                             .arg(Launch::LargestSource >> 10)};
        }
        const auto decoded = decodeText(bytes);
        if (!decoded) {
            return Error{ErrorCode::Unreadable, {}, tr("It is binary data, not Python text.")};
        }
        return versionOf(QString::fromUtf8(decoded->utf8), decoded->wasUtf8);
    };
}

Document::Version ProgramDocument::versionOf(const QString& program, bool isUtf8)
{
    const auto open = [this, program, isUtf8](MapOrigin file, Content content) {
        replace(program, std::move(file), content);
        if (!isUtf8) {
            emit noted(tr("“%1” is not in UTF-8, so check its accented letters. Save will ask for a name.")
                           .arg(origin().name));
        }
    };
    const auto retype = [this, program] {
        QTextCursor all(&m_text);
        all.select(QTextCursor::Document);
        all.insertText(program);
    };
    return {.size = tr("%n line(s)", nullptr, program.trimmed().count('\n') + 1),
            .mayOverwrite = isUtf8,
            .isCurrent = [this, program] { return source() == program; },
            .open = open,
            .reload = retype};
}

} // namespace mazewright
