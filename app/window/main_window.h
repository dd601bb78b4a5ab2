#pragma once

#include "app/files/export_actions.h"
#include "app/gallery/gallery_actions.h"
#include "app/window/activity_bars.h"
#include "app/window/board_link.h"
#include "app/files/file_actions.h"
#include "app/window/mode_actions.h"
#include "app/window/safeguards.h"
#include "app/window/view_actions.h"
#include "app/workspace.h"

#include <QMainWindow>

#include <map>

class QWidget;
class QLabel;
class QStackedWidget;

namespace mazewright {

class BoardSplitter;

/// Lays out the board and the current activity.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace and the settings must outlive the window.
    MainWindow(Workspace& workspace, QSettings& settings, const QString& recoveryFolder);
    ~MainWindow() override;

    /// A folder opens in the gallery.
    void open(const MapSource& source);
    void offerRecovery() { m_safeguards.offerRecovery(); }
    Activity& activity() const { return *m_activities.at(m_workspace.mode()); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addActivity(Mode mode, std::unique_ptr<Activity> activity);
    void addMenus();
    void addMainToolBar();
    void addStatusBar();
    void showActivity();
    void showTitle();
    void showHoveredCell();
    void showNote(const QString& message);
    void showKeys();
    void showAbout();

    Workspace& m_workspace;
    QSettings& m_settings;
    Board* m_board;
    /// The board, under the bars that speak of it.
    QWidget* m_stage;
    QStackedWidget* m_panels;
    BoardSplitter* m_splitter;
    QList<QAction*> m_commonMenus;
    std::optional<ActivityBars> m_activityBars;
    QLabel* m_hoveredCell = nullptr;
    std::map<Mode, std::unique_ptr<Activity>> m_activities;
    BoardLink m_link;
    FileActions m_files;
    ExportActions m_exports;
    GalleryActions m_gallery;
    ModeActions m_modes;
    ViewActions m_view;
    Safeguards m_safeguards;
};

} // namespace mazewright
