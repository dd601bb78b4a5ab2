#pragma once

#include "core/map/cell.h"

#include <QAction>
#include <QElapsedTimer>
#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace mazewright {

class MapDocument;

/// The draft's rows as text, editable both ways. It has no undo history of its own, but shares the
/// document's.
class TextPane : public QPlainTextEdit {
    Q_OBJECT

public:
    static constexpr std::int64_t MaxCells = 250'000;

    explicit TextPane(MapDocument& document, QWidget* parent = nullptr);

    /// Checkable. While it is on, typing replaces cells and the rows keep their width.
    QAction* overwriteAction() const { return m_overwrite; }

signals:
    void caretMoved(mazewright::Cell cell);
    /// The text could not become a draft, and was put back.
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QString exactText() const;
    void showDraft();
    void takeText();
    void reportCaret();

    MapDocument& m_document;
    QSyntaxHighlighter* m_highlighter;
    QAction* m_overwrite;
    bool m_isLevel = false;
    bool m_isSyncing = false;
    QElapsedTimer m_sinceTyping;
};

} // namespace mazewright
