#pragma once

#include "core/text/status_text.h"

#include <QWidget>

namespace mazewright {

class Banner;
class Editor;
class ProblemList;
class TextPane;
class Demonstration;
class Workspace;

/// The verdict on the draft, above the editor's panels.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    EditPanel(const Workspace& workspace, Editor& editor, const Demonstration& demo,
              const QList<QAction*>& overlays);

    StatusText verdict() const;
    ProblemList* problems() const { return m_problems; }
    TextPane* textPane() const { return m_textPane; }

private:
    StatusText trapStatus() const;

    const Workspace& m_workspace;
    const Editor& m_editor;
    const Demonstration& m_demo;
    Banner* m_banner;
    ProblemList* m_problems;
    TextPane* m_textPane;
};

} // namespace mazewright
