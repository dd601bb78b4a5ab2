#pragma once

#include <QWidget>

namespace mazewright {

class Banner;
class ChecksPanel;
class TextPane;
class Workspace;

/// The verdict on the draft, above the editor's panels.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    explicit EditPanel(Workspace& workspace);

    const Banner& banner() const { return *m_banner; }
    ChecksPanel* checks() const { return m_checks; }
    TextPane* textPane() const { return m_textPane; }

private:
    void showVerdict();

    Workspace& m_workspace;
    Banner* m_banner;
    ChecksPanel* m_checks;
    TextPane* m_textPane;
};

} // namespace mazewright
