#pragma once

#include "editor/document.h"

#include <QTextDocument>

class QSettings;

namespace mazewright {

/// The program in the editor and its `.py` file. Nothing here runs it.
class ProgramDocument : public Document {
    Q_OBJECT

public:
    /// Begins with the first starter program.
    ProgramDocument(QSettings& settings, QString dataFolder);
    ~ProgramDocument() override;

    QTextDocument& text() { return m_text; }
    QString source() const;
    /// Where it is, or would be saved.
    QString path() const;
    /// The file that was open last, if it is still there.
    std::optional<QString> lastPath() const;

    /// Starts afresh, with no history and no question.
    void replace(const QString& source, MapOrigin origin, Content content = Content::Kept);

    DocumentKind kind() const override;
    QString suggestedName() const override;
    Writer writer() const override;
    Reader reader(Source from) override;
    bool hasChanges() const override { return m_text.isModified(); }
    void setHasChanges(bool changed) override { m_text.setModified(changed); }
    bool opens(const QString& file) const override { return file.endsWith(".py", Qt::CaseInsensitive); }
    QString folder() const override;

signals:
    /// Another program has taken its place.
    void replaced();

private:
    Version versionOf(const QString& program, bool isUtf8);
    void rememberPath();

    QSettings& m_settings;
    QString m_dataFolder;
    QTextDocument m_text;
};

} // namespace mazewright
