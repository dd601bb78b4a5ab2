#pragma once

#include "core/text/status_text.h"

#include <QWidget>

namespace mazewright {

class Banner;
class Editor;
class ProblemList;
class TextPane;
class TrapDemo;
class Workspace;

/// The verdict on the draft, above the editor's panels.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    EditPanel(const Workspace& workspace, Editor& editor, const TrapDemo& demo,
              const QList<QAction*>& overlays);

    StatusText verdict() const;
    ProblemList* problems() const { return m_problems; }
    TextPane* textPane() const { return m_textPane; }

private:
    const Workspace& m_workspace;
    const Editor& m_editor;
    const TrapDemo& m_demo;
    Banner* m_banner;
    ProblemList* m_problems;
    TextPane* m_textPane;
};

} // namespace mazewright
