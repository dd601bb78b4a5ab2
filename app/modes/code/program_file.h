#pragma once

#include "app/session/own_file.h"
#include "core/formats/decode.h"
#include "core/formats/map_file.h"
#include "editor/file_watch.h"

#include <QTextDocument>
#include <Qt>

class QSettings;
class QWidget;

namespace mazewright {

/// The program in the editor and its `.py` file. Nothing here runs it.
class ProgramFile : public QObject, public OwnFile {
    Q_OBJECT

public:
    /// A larger file would hold up the editor.
    static constexpr qsizetype MaxBytes = qsizetype{128} << 10;

    /// Begins with the first starter program.
    ProgramFile(QWidget& window, QSettings& settings);

    QTextDocument& text() { return m_text; }
    QString source() const;
    const MapOrigin& origin() const { return m_origin; }
    /// Where it is, or would be saved.
    QString path() const;

    /// Starts afresh, with no history and no question.
    void replace(const QString& source, const MapOrigin& origin, bool isUnsaved = false);
    /// Takes the file that was open last time, if it can still be read.
    void reopenLast();

    QString name() const override { return m_origin.name; }
    bool isModified() const override { return m_text.isModified(); }
    QString folder() const override;
    QString filter() const override { return tr("Python programs (*.py)"); }
    bool takes(const QString& path) const override { return path.endsWith(".py", Qt::CaseInsensitive); }
    void create() override;
    void open(const QString& path) override;
    bool save() override;
    bool saveAs() override;
    bool mayReplace() override;

signals:
    /// The text, the name or the modified mark.
    void changed();
    /// Another program has taken its place.
    void replaced();
    /// For the status bar.
    void noted(const QString& message);

private:
    void take(const QString& path, const DecodedText& content);
    void setOrigin(const MapOrigin& origin);
    bool saveTo(const QString& path);
    void followFile();

    QWidget& m_window;
    QSettings& m_settings;
    QTextDocument m_text;
    MapOrigin m_origin;
    /// As it was last read or written.
    QString m_inFile;
    FileWatch m_watch;
};

} // namespace mazewright
