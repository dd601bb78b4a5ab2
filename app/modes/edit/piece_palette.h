#pragma once

#include "app/picture/theme.h"

#include <QFrame>

class QLabel;
class QListWidget;

namespace mazewright {

class Editor;

/// The pieces that the editor's tools can paint, with the rule of the chosen one.
class PiecePalette : public QFrame {
    Q_OBJECT

public:
    PiecePalette(Editor& editor, QAction* levelProperties, QWidget* parent);

    void setTheme(const Theme& theme);
    /// Only the pieces, two in a row.
    void setCompact(bool compact);

signals:
    /// A piece was chosen by a click, by its symbol or with Enter, so the board should get the keys.
    void chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addEntry(const Tile& tile);
    void followEditor();

    Editor& m_editor;
    QListWidget* m_list;
    QLabel* m_name;
    QLabel* m_rule;
    QWidget* m_properties;
};

} // namespace mazewright
