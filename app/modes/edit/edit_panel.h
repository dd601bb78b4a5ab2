#pragma once

#include <QWidget>

namespace mazewright {

class Banner;
class Editor;
class ProblemList;
class TextPane;
class Workspace;

/// The verdict on the draft, above the editor's panels.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    EditPanel(const Workspace& workspace, Editor& editor, const QList<QAction*>& overlays);

    const Banner& banner() const { return *m_banner; }
    ProblemList* problems() const { return m_problems; }
    TextPane* textPane() const { return m_textPane; }

private:
    void showVerdict();

    const Workspace& m_workspace;
    const Editor& m_editor;
    Banner* m_banner;
    ProblemList* m_problems;
    TextPane* m_textPane;
};

} // namespace mazewright
