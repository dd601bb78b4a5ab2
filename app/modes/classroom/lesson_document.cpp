#include "app/modes/classroom/lesson_document.h"

#include "core/text/words.h"

#include <QFileInfo>

namespace mazewright {

LessonDocument::LessonDocument()
{
    connect(&m_recording, &LessonRecording::historyChanged, this, &Document::stateChanged);
}

void LessonDocument::begin(const Draft& draft, const Rulebook& rules, std::uint32_t seed)
{
    setOrigin({tr("untitled") + kind().suffix});
    m_recording.begin(draft, rules, seed);
    emit stateChanged();
}

QString LessonDocument::whyNotReady() const
{
    if (const auto& fault = m_recording.fault()) {
        return tr("Step %1 cannot be done: %2 Move it or delete it.")
            .arg(QString::number(fault->step + 1), fault->sentence);
    }
    const auto lesson = m_recording.lesson();
    return lesson ? QString() : tr("The lesson is not ready: %1").arg(lesson.error().text());
}

QString LessonDocument::prepareToSave()
{
    if (m_recording.hasTypedStep()) {
        if (const QString refusal = m_recording.add(m_recording.typedStep()); !refusal.isEmpty()) {
            return tr("The step that you are typing cannot be added yet. %1").arg(refusal);
        }
    }
    return whyNotReady();
}

DocumentKind LessonDocument::kind() const
{
    return {.recoveryFolder = "lessons",
            .suffix = ".lesson",
            .filters = {tr("Lessons (*.lesson)")},
            .saveTitle = tr("Save the Lesson")};
}

Document::Writer LessonDocument::writer() const
{
    return [lesson = m_recording.wholeWithTypedStep()] { return toJson(lesson); };
}

Document::Reader LessonDocument::reader(Source source)
{
    return [this, source](const QByteArray& bytes) -> Result<Version> {
        // The crash may have come while the steps were being rearranged.
        const auto lesson = source == Source::RecoveryCopy ? readUnfinishedLesson(bytes) : readLesson(bytes);
        if (!lesson) {
            return lesson.error();
        }
        return versionOf(*lesson);
    };
}

Document::Version LessonDocument::versionOf(const Lesson& lesson)
{
    const auto open = [this, lesson](MapOrigin file, Content content) {
        setOrigin(std::move(file));
        m_recording.open(lesson);
        m_recording.setModified(content == Content::Unsaved);
        emit stateChanged();
    };
    return {.size = tr("%n step(s)", nullptr, std::ssize(lesson.steps)),
            .isCurrent = [this, lesson] { return toJson(m_recording.whole()) == toJson(lesson); },
            .open = open,
            .reload = [this, lesson] { m_recording.reload(lesson); }};
}

bool LessonDocument::opens(const QString& path) const
{
    // A built-in lesson has no file to change, so it is taken as a student would take it.
    return QFileInfo(path).isNativePath() && isLesson(MapSource(path));
}

QString LessonDocument::suggestedName() const
{
    return m_recording.whole().title;
}

} // namespace mazewright
