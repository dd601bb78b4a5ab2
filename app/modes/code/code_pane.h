#pragma once

#include "core/runner/launch.h"
#include "core/text/error.h"

#include <QAction>
#include <QSplitter>
#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;
class QSettings;
class QStackedWidget;
class QTextDocument;
class QTextEdit;

namespace mazewright {

class CodeEditor;

/// What is to be run, above what it printed: the editor, or in its place the form for any other command.
class CodePane : public QSplitter {
    Q_OBJECT

public:
    /// `toEditor` is the action that leaves the form.
    CodePane(QTextDocument& program, QSettings& settings, QAction* toEditor);

    CodeEditor& editor() const { return *m_editor; }
    void setShowsCommand(bool shows);
    bool showsCommand() const;
    /// Gives the focus to the editor or the form.
    void takeFocus();

    /// The command, which is then remembered.
    Result<Launch> takeCommand();
    bool wantsObservations() const;
    void setOutput(const QString& text);
    /// It stands above the editor, unless it is empty.
    void setStatement(const QString& title, const QString& statement);

signals:
    void runRequested();

private:
    QWidget* newCommandForm(QAction* toEditor);
    void chooseFile();
    void setFonts();

    QSettings& m_settings;
    QTextEdit* m_statement;
    QString m_shownStatement;
    CodeEditor* m_editor;
    QStackedWidget* m_pages;
    QLineEdit* m_command;
    QCheckBox* m_observe;
    QPlainTextEdit* m_output;
    QString m_shownOutput;
};

} // namespace mazewright
