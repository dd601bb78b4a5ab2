#pragma once

#include <QObject>

class QAction;

namespace mazewright {

class Editor;

/// The Edit menu: the undo history, the clipboard and the selection.
class EditActions : public QObject {
    Q_OBJECT

public:
    /// Progress is shown over the window of `panel`.
    EditActions(Editor& editor, QWidget& panel, QObject* parent);

    QList<QAction*> history() const { return {m_undo, m_redo}; }
    QList<QAction*> actions() const
    {
        return {m_undo,      m_redo,  nullptr,           m_cut, m_copy, m_paste, m_erase, nullptr,
                m_selectAll, nullptr, m_transparentFloor};
    }

signals:
    void noted(const QString& message);

private:
    void copy();
    void paste();
    void refresh();

    Editor& m_editor;
    QWidget& m_panel;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_cut;
    QAction* m_copy;
    QAction* m_paste;
    QAction* m_erase;
    QAction* m_selectAll;
    QAction* m_transparentFloor;
};

} // namespace mazewright
