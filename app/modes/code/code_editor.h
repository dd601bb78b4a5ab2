#pragma once

#include "app/picture/theme.h"

#include <QEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QResizeEvent>
#include <QTextCursor>
#include <QTextDocument>
#include <QWidget>

namespace mazewright {

class PythonHighlighter;

/// Python text with line numbers, colours and automatic indentation, and one line that can be lit.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// `text` must have a QPlainTextDocumentLayout, and outlive the editor.
    explicit CodeEditor(QTextDocument& text);

    void setTheme(const Theme& theme);
    /// Lights a line, counted from 1, and scrolls to it. Zero is none.
    void light(int line, bool isFault = false);
    int litLine() const { return m_litLine; }
    void goToLine(int line);
    /// At the cursor, and with `onItsOwnLine` on a new line unless the cursor's is empty.
    void insertCall(const QString& call, bool onItsOwnLine);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    void breakLine(QTextCursor cursor);
    void shiftLines(bool inwards);
    bool eraseIndent();
    void placeGutter();
    void paintGutter();

    QWidget* m_gutter;
    PythonHighlighter* m_highlighter;
    Theme m_theme;
    int m_litLine = 0;
    bool m_isFault = false;
};

} // namespace mazewright
