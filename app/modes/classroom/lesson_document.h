#pragma once

#include "core/lessons/lesson_recording.h"
#include "editor/document.h"

namespace mazewright {

/// The lesson in the recorder and its `.lesson` file.
class LessonDocument : public Document {
    Q_OBJECT

public:
    LessonDocument();

    LessonRecording& recording() { return m_recording; }
    const LessonRecording& recording() const { return m_recording; }
    /// Starts a lesson without steps, and asks nothing.
    void begin(const Draft& draft, const Rulebook& rules, std::uint32_t seed);
    /// A sentence, or nothing if a student could take the lesson as it is.
    QString whyNotReady() const;

    DocumentKind kind() const override;
    Writer writer() const override;
    Reader reader(Source source) override;
    bool hasChanges() const override { return m_recording.isModified(); }
    void setHasChanges(bool changed) override { m_recording.setModified(changed); }
    QString prepareToSave() override;
    bool opens(const QString& path) const override;
    QString suggestedName() const override;

private:
    Version versionOf(const Lesson& lesson);

    LessonRecording m_recording;
};

} // namespace mazewright
