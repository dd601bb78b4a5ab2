#pragma once

#include "app/window/board_link.h"
#include "app/window/file_actions.h"
#include "app/window/mode_actions.h"
#include "app/window/view_actions.h"
#include "app/workspace.h"

#include <QMainWindow>

#include <map>

class QLabel;
class QSplitter;
class QStackedWidget;

namespace mazewright {

/// Lays out the board and the current activity.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window.
    MainWindow(Workspace& workspace, QSettings& settings);
    ~MainWindow() override;

    void open(const MapSource& source) { m_files.open(source); }
    Activity& activity() const { return *m_activities.at(m_workspace.mode()); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addActivity(Mode mode, std::unique_ptr<Activity> activity);
    void addMenus();
    void addToolBars();
    void addStatusBar();
    void showActivity();
    void showTitle();
    void showHoveredCell();
    void showNote(const QString& message);
    void showKeys();
    void showAbout();
    void arrange();

    Workspace& m_workspace;
    Board* m_board;
    QStackedWidget* m_panels;
    QSplitter* m_splitter;
    QMenu* m_activityMenu = nullptr;
    QToolBar* m_activityBar = nullptr;
    QLabel* m_hoveredCell = nullptr;
    std::map<Mode, std::unique_ptr<Activity>> m_activities;
    BoardLink m_link;
    FileActions m_files;
    ModeActions m_modes;
    ViewActions m_view;
};

} // namespace mazewright
